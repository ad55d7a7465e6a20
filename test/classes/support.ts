import { TestTable } from '../support/table.ts';

/** Ann's Hero is up, with a Dummy that every attack hits and that fails every save. Unchosen dice show 2. */
export function withHero(options: string, edition = '2014') {
  const table = new TestTable({ fallback: () => 2, srd: true });
  table.say(
    '/combat start',
    `/combat settings tokens:false track:false edition:${edition}`,
    `ann: /join name:Hero initiative:20 ${options}`,
    '/add name:Dummy hp:900 ac:5 initiative:1 saves:fort -20, reflex -20, will -20',
    '/next',
  );
  return table;
}

export const sheetOf = (table: TestTable, name = 'Hero') =>
  JSON.parse(table.stored()).creatures.find((one: { name: string }) => one.name === name).sheet;

export const left = (table: TestTable, name = 'Hero') =>
  Object.fromEntries((table.who(name).resources ?? []).map((one) => [one.id, one.left]));
