// Whatever a table can hold goes into a file and comes out again.
import { expect, test } from 'vitest';
import { RULES } from '../../src/content/conditions/index.ts';
import { MOST_BYTES } from '../../src/files/text-file.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { plainFight, TestTable } from '../support/table.ts';

const exported = (table: TestTable): string => table.say('/combat export').reply?.file?.text ?? '';
const withoutIds = (view: unknown) => JSON.stringify(view, (field, value) => (field === 'id' ? undefined : value));

function expectRoundTrip(table: TestTable) {
  const far = new TestTable({ fallback: () => 2 });
  expect(far.upload('dm', 'combat import', exported(table)).text).toMatch(/imports a fight/);
  expect(withoutIds(far.view())).toBe(withoutIds(table.view()));
  return far;
}

function crowd(): TestTable {
  const table = plainFight();
  for (const name of 'ABCD') table.say(`/add Kobold ${name} count:50 hp:9000`);
  table.say('/add Rat count:47 hp:9000');
  return table;
}

/** Changes the table as no command would. */
function store(table: TestTable, change: (table) => void) {
  const { tables } = table.app.services.store;
  const loaded = tables.load(table.guild, table.channel);
  for (const creature of loaded.table.creatures) creature.sheet = structuredClone(creature.sheet);
  change(loaded.table);
  tables.write(tables.takeChanges(loaded, 'test'));
  tables.saveChannel({ ...loaded.channel, state: JSON.stringify({ ...loaded.table, creatures: undefined }) });
}

test('a character that had left comes back to the imported fight as it would have to the first', () => {
  const table = plainFight('admin: /condition define Hexed', '/apply wounded 5 on Bob', '/damage 3 to Bob');
  table.say('/apply hexed on Bob source:Orc concentration:true', 'ann: /leave');
  const file = exported(table);
  expect(JSON.parse(file).conditions).toMatchObject([{ id: 'hexed' }]);
  table.channel = 'cave';
  table.upload('dm', 'combat import', file);
  table.say('ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ wounded: 5, fatigue: 0, hexed: 1 });
  table.say('/clear concentration from Orc');
  expect(table.condition('Bob', 'hexed')).toBeUndefined();
});

test('the pace, the lock and whose a character is stay behind', () => {
  const table = plainFight('/pace deadline:2 days', '/combat settings locked:true', '/add Dan hp:9 player:dan');
  expect(table.stored()).toMatch(/passAfter.*locked.*unaccepted/);
  expect(exported(table)).not.toMatch(/passAfter|locked|unaccepted|"copy"/);
});

test('a crowd under every condition that it can have', () => {
  const table = crowd();
  for (const id of RULES.keys()) if (id !== 'downed') table.try(`/apply ${id} on everyone`);
  expect(table.view().combatants.flatMap(({ conditions }) => conditions).length).toBeGreaterThan(5000);
  expectRoundTrip(table);
});

test('thousands of seats that were left in one round', () => {
  const table = plainFight();
  for (let batch = 0; batch < 42; batch++) table.say('/add Rat count:50 hp:1', '/remove Rat');
  expect(JSON.parse(table.stored()).fight.vacated.length).toBeGreaterThan(2000);
  expectRoundTrip(table);
});

test('hundreds of conditions that the server has defined and deleted', () => {
  const table = plainFight();
  const letter = (index: number) => String.fromCharCode(97 + (Math.floor(index) % 26));
  for (let index = 0; index < 250; index++) {
    const name = `odd${letter(index / 26)}${letter(index)}`;
    table.say(`admin: /condition define ${name}`, `/apply ${name} on Orc`, `admin: /condition delete ${name}`);
  }
  expectRoundTrip(table);
});

test('a fight that indentation makes many times as large', () => {
  const table = plainFight();
  const modifiers = Array(8).fill({ on: Array(60).fill(['str']), effect: 'advantage' });
  const file = JSON.parse(exported(table));
  file.conditions = Array.from({ length: 220 }, (_, n) => ({ id: `c${n}`, name: `C${n}`, emoji: '🔸', modifiers }));
  file.creatures[1].applications = file.conditions.map(({ id }) => ({ condition: id }));
  expect(JSON.stringify(file, null, 2).length).toBeGreaterThan(MOST_BYTES / 2);
  table.channel = 'cave';
  table.upload('dm', 'combat import', JSON.stringify(file));
  expectRoundTrip(table);
});

test('a number above 99,999, as version 1 stored it', () => {
  const table = plainFight('/apply burning 9 on Orc');
  store(table, ({ creatures: [, orc] }) => {
    orc.applications[0].amount = '1d6+199998';
    orc.sheet.attacks = [{ name: 'Bite', bonus: 1, damage: [{ dice: '199998' }] }];
  });
  expect(expectRoundTrip(table).stored()).toMatch(/"199998".*"1d6\+199998"/);
});

test.each([
  { reminder: '' },
  { forbids: Array(21).fill('action') },
  { modifiers: [{ on: [Array(11).fill('str')], effect: 'advantage' }] },
  { modifiers: [{ on: Array(70).fill(['str']), effect: 'advantage' }] },
])('a definition as version 1 stored it: %#', (terms) => {
  const table = plainFight();
  table.app.services.store.guilds.define(table.guild, 'odd', { id: 'odd', name: 'Odd', emoji: '🔸', ...terms });
  table.say('/apply odd on Orc');
  expectRoundTrip(table);
});

test('a table that is full, of characters that arrive unaccepted', () => {
  const table = crowd();
  store(table, ({ creatures }) => {
    for (const [index, creature] of creatures.entries()) creature.owner = `user${index}`;
  });
  const room = Math.floor((LIMITS.tableSize - table.stored().length) / 250) - '"notes":[],'.length;
  store(table, ({ creatures }) => {
    for (const { sheet } of creatures) sheet.notes = Array(10).fill('x'.repeat(room / 10 - 3));
  });
  expect(table.stored().length).toBeLessThan(LIMITS.tableSize);
  expect(expectRoundTrip(table).stored().length).toBeGreaterThan(LIMITS.tableSize);
});

test('a character grows no larger than a file can hold', () => {
  const table = plainFight();
  store(table, ({ creatures: [bob] }) => {
    bob.sheet.notes = [''];
    bob.sheet.notes = ['x'.repeat(LIMITS.characterSize - JSON.stringify(bob).length)];
  });
  expect(table.refused('/apply wet on Bob')).toMatch(/100 kB/);
});
