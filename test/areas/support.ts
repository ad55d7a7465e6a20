import { areasOn } from '../../src/engine/areas/lasting.ts';
import { PanelTable } from '../panel/panel.ts';

const PEOPLE = [
  'ann: /join name:Mira class:wizard 17 abilities:8 14 14 18 18 10 hp:200 ac:12 initiative:30',
  'cy: /join name:Grog hp:200 ac:15 initiative:25 attacks:Greataxe +7 9 slashing; Longbow +4 6 piercing; Handaxe +7 5 slashing',
  '/add name:Dummy count:3 hp:900 ac:10 initiative:20 attacks:Club +4 3 bludgeoning saves:fort -20, reflex -20, will -20',
];

/** Mira (ann's), Grog (cy's) and three Dummies that fail every save, on 80×30 squares. Mira is up. A d20 shows 10, and other dice 2. */
export function onMap(places: Record<string, string>, ...lines: string[]): PanelTable {
  const table = new PanelTable({ srd: true, fallback: (sides) => (sides === 20 ? 10 : 2) });
  const all = { Mira: 'B2', Grog: 'A30', 'Dummy 1': 'BX30', 'Dummy 2': 'BY30', 'Dummy 3': 'BZ30', ...places };
  table.say(
    '/combat start',
    '/combat settings tokens:false track:false',
    ...lines.filter((line) => line.includes('edition')),
    ...PEOPLE,
    '/map new 80x30',
    ...lines.filter((line) => !line.includes('edition')),
    ...Object.entries(all).flatMap(([name, at]) => (at ? `/map place target:${name} at:${at}` : [])),
    '/next',
  );
  return table;
}

/** The HP that each of the Dummies has lost. */
export const lost = (table: PanelTable) => [1, 2, 3].map((number) => 900 - table.who(`Dummy ${number}`).hp);

/** The squares of each lasting area, by its name. */
export const areasOf = (table: PanelTable) =>
  Object.fromEntries(
    areasOn(table.app.services.store.tables.load(table.guild, table.channel).table, () => true).map(
      ({ name, squares }) => [name, squares],
    ),
  );
