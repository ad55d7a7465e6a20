import { expect, test } from 'vitest';
import { plainFight, type TestTable } from '../support/table.ts';

const at = (table: TestTable, channel: string) => Object.assign(table, { channel });
const hexed = (amount: string, more = {}) => ({
  ...{ id: 'hexed', name: 'Hexed', emoji: '🔸', persistent: true, ongoing: { amount, when: 'turn-start' } },
  ...more,
});

/** A character who has the first of these conditions. */
const fileOf = (name: string, conditions, fields = {}) =>
  JSON.stringify({
    ...{ format: 'turniquet-character', version: 1, conditions },
    creatures: [
      {
        ...{ id: 'a', name, owner: 'x', side: 'party', arrival: 0, sheet: { maxHp: 50 }, hp: 50, tempHp: 0 },
        ...{ life: 'up', track: 0, applications: [{ condition: conditions[0].id }], ...fields },
      },
    ],
  });

function bring(table: TestTable, name: string, conditions, fields = {}) {
  expect(table.upload('eve', 'character import', fileOf(name, conditions, fields)).text).toMatch(/Imported/);
  return table.try(`eve: /join ${name} initiative:1`);
}

test('imports use up none of the names of the server', () => {
  const table = plainFight();
  for (const name of ['Al', 'Di', 'Flo'])
    bring(
      table,
      name,
      Array.from({ length: 200 }, (_, n) => hexed('1', { id: `${name}${n}` })),
    );
  expect(table.app.services.store.guilds.patches('guild')).toBeUndefined();
  expect(table.order).toHaveLength(6);
});

test('a character carries a condition, and all that it names, for as long as it has it', () => {
  const table = plainFight();
  const dim = { id: 'dim', name: 'Dim', emoji: '🔸', ac: -2 };
  bring(table, 'Al', [hexed('3', { implies: ['dim'], cancels: ['glad'] }), dim, { ...dim, id: 'glad', name: 'Glad' }]);
  table.say('eve: /leave');
  table.submit(table.say('eve: /character edit'), { rename: 'Al', maxhp: '40', ac: '10' });
  expect(table.say('eve: /character list').text).toMatch(/Al 40\/40 HP · Hexed 3/);
  expect(table.say('eve: /character show').text).toMatch(/AC 8.*Hexed.*Glad.*Dim/s);
  at(table, 'cave').say('/combat start', 'eve: /join Al', '/next', '/endcombat', '/rest short');
  expect(table.who('Al')).toMatchObject({ hp: 37, ac: 8, hexed: 1 });
  const file = table.say('eve: /character export').reply?.file?.text ?? '';
  table.say('/clear hexed from Al');
  expect(table.stored()).not.toMatch(/Hexed|Dim|Glad/);
  table.say('/undo');
  expect(table.who('Al').ac).toBe(8);
  Object.assign(table, { guild: 'far', channel: 'den' });
  expect(table.upload('eve', 'character import', file).text).toMatch(/AC 8.*Hexed/s);
});

test('one gained in an imported fight goes along with a character who came from outside', () => {
  const table = plainFight('admin: /condition define Hexed ac:-3 persistent:true', '/apply hexed on Orc');
  const file = table.say('/combat export').reply?.file?.text ?? '';
  Object.assign(table, { guild: 'far', channel: 'cave' }).upload('dm', 'combat import', file);
  table.say('eve: /join Al hp:9 ac:15', '/apply hexed on Al', 'eve: /leave');
  at(table, 'den').say('/combat start', 'eve: /join Al');
  expect(table.who('Al').ac).toBe(12);
  // Another import sends it away, under the rules of a file that has no Hexed.
  table.say('/endcombat');
  table.upload('dm', 'combat import', file.replaceAll('exed', 'exxed'));
  expect(table.say('eve: /character show').text).toMatch(/AC 12.*Hexed/s);
});

test("it is given to nobody else, and overrides neither the server's nor the built-in ones", () => {
  const table = plainFight('admin: /condition define Dim ac:-1', '/apply dim on Bob', '/apply wet on Bob');
  bring(table, 'Al', [hexed('1', { implies: ['dim', 'wet'] }), hexed('9', { id: 'dim' }), hexed('9', { id: 'wet' })]);
  expect(table.refused('/apply hexed on Bob')).toMatch(/no condition/);
  expect(table.complete('dm', 'apply', 'condition', 'hex')).not.toContain('Hexed');
  table.next(4);
  expect([table.who('Bob').hp, table.who('Bob').ac, table.who('Al').hp]).toEqual([20, 11, 49]);
});

test("different conditions of one id leave each other's results alone, also in an export", () => {
  const table = plainFight();
  for (const [name, amount] of [
    ['Al', '1'],
    ['Di', '5'],
    ['Flo', '7'],
  ])
    bring(table, name, [{ ...hexed('0'), ongoing: undefined, implies: ['sore'] }, hexed(amount, { id: 'sore' })]);
  const hitPoints = () => ['Al', 'Di', 'Flo'].map((name) => table.who(name).hp);
  table.next(6);
  expect(hitPoints()).toEqual([49, 45, 43]);
  const file = table.say('/combat export').reply?.file?.text ?? '';
  Object.assign(table, { guild: 'far', channel: 'cave' }).upload('dm', 'combat import', file);
  table.next(6);
  expect(hitPoints()).toEqual([48, 40, 36]);
});

test.each([
  ['dice', [hexed('200d6', { stacks: { max: 99 } })], { applications: [{ condition: 'hexed', stacks: 99 }] }],
  [
    'applications',
    [hexed('1')],
    { applications: ['hexed', 'wet', 'prone', 'blinded'].flatMap((condition) => Array(30).fill({ condition })) },
  ],
  [
    'implied conditions',
    Array.from({ length: 150 }, (_, n) => hexed('1', { id: `c${n}`, implies: [n < 149 ? `c${n + 1}` : 'wet'] })),
    {},
  ],
])("a character heavy with %s stays out of another's fight", (_, conditions, fields) => {
  const table = plainFight();
  expect(bring(table, 'Al', conditions, fields).text).toMatch(/too many conditions/);
  expect(table.order).toHaveLength(3);
});

test("a character's file brings no ties to others, and no name that could not be typed", () => {
  const table = plainFight();
  bring(table, 'Al', [hexed('1')], { concentration: { on: 'Doom', owed: Array(500).fill(1), open: true } });
  expect(table.who('Al').concentratingOn).toBeUndefined();
  const refusal = (...file) => table.upload('eve', 'character import', fileOf(...file)).text;
  expect(refusal('x'.repeat(100), [hexed('1')])).toMatch(/at most 60/);
  expect(refusal('Di', [hexed('1')], { applications: [{ condition: 'downed' }] })).toMatch(/Downed goes by/);
  const modifiers = Array(8).fill({ on: Array(60).fill(Array(10).fill('concentration')), effect: 'fail' });
  expect(refusal('Di', [hexed('1', { modifiers, implies: ['b'] }), hexed('1', { id: 'b', modifiers })])).toMatch(
    /100 kB/,
  );
});

test('the name of a carried condition changes nothing that others type, and clears it from whoever has it', () => {
  const table = plainFight();
  const named = (id, name) => hexed('1', { id, name });
  bring(table, 'Al', [
    hexed('1', { implies: ['pron', 'b', 'c'] }),
    named('pron', 'Pronto'),
    named('b', 'Burning 5'),
    named('c', 'Wet on'),
  ]);
  bring(table, 'Di', [hexed('2')]);
  bring(table, 'Flo', [named('damp', 'Wet')]);
  table.say('/apply pron on Bob', '/apply wet on Cleo', '/apply burning 5 on Orc');
  expect([table.who('Bob').prone, table.who('Cleo').wet, table.who('Orc').burning]).toEqual([1, 1, 1]);
  expect(table.say('/condition show hexed').text).toMatch(/Brought along/);
  table.say('/clear hexed from Di', '/clear wet from Flo');
  expect([table.who('Di').conditions, table.who('Flo').conditions, table.who('Al').hexed]).toEqual([[], [], 1]);
});

test('an immunity to a carried condition holds when another carries a different one under its id', () => {
  const table = plainFight();
  const sore = (ac: number) => [hexed('1', { implies: ['sore'] }), { id: 'sore', name: 'Sore', emoji: '🔸', ac }];
  bring(table, 'Al', sore(-1));
  bring(table, 'Di', sore(-2), { sheet: { maxHp: 50, immune: ['sore'] } });
  expect([table.who('Al').ac, table.who('Di').ac]).toEqual([9, 10]);
});
