import { ACTION } from '../../src/model/action.ts';
import { SHEET } from '../../src/model/sheet.ts';
import { plainFight, type TestTable } from './table.ts';

/** Writes fields onto a sheet, as an import would. */
export function give(table: TestTable, name: string, fields: object): TestTable {
  const { db, tables } = table.app.services.store;
  const creature = JSON.parse(table.stored()).creatures.find((one) => one.name === name);
  const sheet = SHEET.parse({ ...creature.sheet, ...fields });
  db.$client
    .prepare('update creatures set body = ? where id = ?')
    .run(JSON.stringify({ ...creature, sheet }), creature.id);
  tables.clearCache();
  return table;
}

/** The plain fight with no tokens. Bob has a mace, a rapier and a longbow, each +5 for 1d8+3. */
export function armedFight(...lines: string[]): TestTable {
  return plainFight(
    '/combat settings tokens:false',
    '/edit Bob attacks:Mace +5 1d8+3 bludgeoning, Rapier +5 1d8+3 piercing, Longbow +5 1d8+3 piercing',
    ...lines,
  );
}

export const withTrait = (name: string, trait: object, fields = {}): TestTable =>
  give(armedFight(), name, { traits: [{ name: 'Knack', ...trait }], ...fields });

/** Bob's Hex is free to use, and puts this lasting effect on its target. */
export const withLasting = (effect: object): TestTable =>
  give(armedFight(), 'Bob', {
    actions: [
      ACTION.parse({
        name: 'Hex',
        kind: 'other',
        targets: 1,
        effects: [{ type: 'lasting', effect: { name: 'Hex', ...effect } }],
      }),
    ],
  });

export const damage = (dice: string, type?: string) => ({ type: 'damage', amounts: [{ dice, type }] });
