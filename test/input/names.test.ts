import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelsOf } from '../../src/input/labels.ts';
import { fight, type TestTable } from '../support/table.ts';

function lair(...lines: string[]) {
  const table = fight({ fallback: () => 2 });
  table.say(
    '/add Young Red Dragon hp:90 initiative:6',
    '/add Kobold count:13 hp:30 initiative:5',
    '/add Dire Wolf count:2 hp:30 initiative:4',
    '/add Mummy hp:30 initiative:3',
    '/add Mummy hp:30 initiative:2',
    ...lines,
  );
  return table;
}

const hurt = (table: TestTable) =>
  table
    .view()
    .combatants.filter(({ hp, maxHp }) => hp !== maxHp)
    .map(({ name }) => name);

const labels = (table: TestTable): Record<string, string> => {
  const { creatures } = JSON.parse(table.stored());
  const byId = labelsOf(creatures);
  return Object.fromEntries(creatures.map(({ id, name }) => [name, byId.get(id)]));
};

const DRAGON = ['Young Red Dragon'];
const kobolds = (...numbers: number[]) => numbers.map((number) => `Kobold ${number}`);

test.each([
  [DRAGON, ['dragon', 'red dragon', 'the Dragon', 'young dragon', 'yrd', 'YD', 'dragons']],
  [kobolds(2), ['k2', 'K 2', 'kob2', 'kobold #2']],
  [kobolds(12), ['k12']],
  [kobolds(1, 2, 3), ['Kobold 1-3', 'kobolds 1–3', 'k1-3', 'k1-k3', 'Kobold 1 to 3', 'Kobold 1 to Kobold 3', 'k3-1']],
  [kobolds(1, 2, 4, 6, 7), ['Kobold 1-2, 4 and 6-7', 'kobolds 1, 2, 4, 6 - 7']],
  [
    ['Dire Wolf 1', 'Dire Wolf 2'],
    ['wolves', 'dire wolves', 'both wolves', 'all the wolves', 'wolf 1-2', 'wolf 1 and 2'],
  ],
  [['Dire Wolf 2'], ['wolf 2', 'dw2']],
  [
    ['Mummy', 'Mummy 2'],
    ['mummies', 'mummy 1-2', 'm1, m2'],
  ],
  [['Orc', ...DRAGON, ...kobolds(2)], ['dragon, k2 and orc']],
])('%j can be named in other ways', (wanted, ways) => {
  const table = lair();
  for (const way of ways) {
    for (const line of [`1 cold to ${way}`, `1 cold ${way}`, `1 to ${way} cold`, `1 target:${way}`]) {
      table.say(`/damage ${line}`);
      expect(hurt(table), line).toEqual(wanted);
      table.say('/undo');
    }
  }
});

test.each([
  ['wolf', /could be Dire Wolf 1 or Dire Wolf 2/],
  ['dragon', /could be Dragonborn or Young Red Dragon/],
  ['k2', /could be Kobold 2 or Knight 2/],
  ['k1-2', /could be Kobold 1-2 or Knight 1-2/],
  ['rats', /could be all the rats or Swarm of Rats/],
  ['Kobold 12-14', /no creature here called “kobold 14”/],
  ['Kobold 1 to 14', /no creature here called “kobold 14”/],
  ['Kobold 1-Knight 2', /A range is of one kind/],
  ['Kobold 1 3', /no creature here/],
  ['kobolsd', /no creature here/],
  ['wolve', /no creature here/],
  ['of', /no creature here/],
])('%s is refused, with the candidates or the cause', (name, cause) => {
  const table = lair(
    '/add Dragonborn hp:9 initiative:1',
    '/add Knight count:2 hp:9 initiative:1',
    '/add Rat count:2 hp:9 initiative:1',
    '/add Swarm of Rats hp:9 initiative:1',
  );
  expect(table.refused(`/damage 1 to ${name}`)).toMatch(cause);
});

test.each(['Dragon', 'Kobolds', 'K2', 'Wolf 1-2'])('the exact name %s wins', (name) => {
  const table = lair(`/add name:${name} hp:9 count:1 initiative:1`, `/damage 1 to ${name}`);
  expect(hurt(table)).toEqual([name]);
});

test('a plural takes in namesakes of other groups, and a range skips the dead and the gone', () => {
  const table = lair('/add Dire Wolf hp:30 initiative:1', '/remove k2', '/damage 30 to k3');
  table.say('/damage 1 to dire wolves, k1-4');
  expect(hurt(table)).toEqual([...kobolds(1, 3, 4), 'Dire Wolf 1', 'Dire Wolf 2', 'Dire Wolf 3']);
});

test('a damage type or a die is not taken for a word of a name or a label', () => {
  const table = lair('/add Fire Giant hp:50 initiative:1', '/add Drow count:6 hp:9 initiative:1');
  expect(table.say('/damage 7 fire').text).toMatch(/Who takes/);
  expect(table.say('/apply burning d6').text).toMatch(/Who gains Burning 1d6/);
  expect(table.say('/damage 7 fire giant').text).toMatch(/Fire Giant takes 7/);
});

test('short names serve in durations, sources, rolls and autocomplete', () => {
  const table = lair("/apply grappled on k1 from dragon until end of dragon's next turn");
  expect(table.condition('Kobold 1', 'grappled')?.lasts).toMatch(/Young Red Dragon/);
  expect(table.say('/save dex 14 by:wolves').text).toMatch(/Dire Wolf 1.*\n.*Dire Wolf 2/);
  const first = (typed: string) => table.complete('dm', 'damage', 'target', typed)[0];
  expect(['k2', 'yrd', 'wolves', 'orc, k1-3'].map(first)).toEqual(['Kobold 2', ...DRAGON, 'wolves', 'orc, k1-3']);
});

test('a repeated name counts each time, and an overlap does not', () => {
  const table = lair('/damage 3 to orc, Orc, k1', '/damage 2 to party, Bob', '/damage 20 to k2, k2, k2');
  expect(['Orc', 'Kobold 1', 'Bob', 'Kobold 2'].map((name) => table.who(name).hp)).toEqual([54, 27, 18, 0]);
  table.say('/apply hobbled 2 on orc, orc', '/clear hobbled 1 from orc, orc, orc', '/apply downed on Bob, Bob');
  expect([table.who('Orc').hobbled, table.who('Bob').wounded]).toEqual([1, 1]);
});

test("a plural of the DM's is answered privately whether or not it hides anyone, and a range only if it does", () => {
  const table = lair();
  const kinds = ['dragon', 'k2', 'dragons', 'wolves', 'k1-2'].map((name) => table.say(`/apply wet on ${name}`).kind);
  expect(kinds.map((kind) => kind === 'public')).toEqual([true, true, false, false, true]);
  table.say('/edit k2 hidden:true', '/damage 99 to k2');
  expect(table.say('/damage 1 to Kobold 1-2').kind).toBe('private');
});

test('hidden creatures change neither the labels nor what a player names', () => {
  const table = lair();
  const before = labels(table);
  expect(before).toMatchObject({
    Bob: 'BO',
    'Young Red Dragon': 'YD',
    'Kobold 2': 'K2',
    'Kobold 12': '12',
    Mummy: 'M1',
  });
  table.say(
    ...['Knight count:2', 'Blue Dragon', 'Dire Wolf', 'Orc', 'Boar'].map((one) => `/add ${one} hp:9 hidden:true`),
  );
  expect(labels(table)).toMatchObject(before);
  table.say('ann: /damage 1 to dragon, wolves, k2, bo');
  expect(hurt(table)).toEqual(['Bob', ...DRAGON, 'Kobold 2', 'Dire Wolf 1', 'Dire Wolf 2']);
});

test('every creature has a label of two characters, which names it and no other', () => {
  const kinds = ['Goblin', 'Gnoll', 'Goblin Boss', 'Go', 'Medusa', 'Toad', 'Xorn', 'Дракон', '🐉', 'O', 'Oracle', '7'];
  const added = fc.tuple(fc.constantFrom(...kinds), fc.constantFrom(1, 1, 2, 11), fc.boolean());
  const named = fc.property(fc.array(added, { minLength: 1, maxLength: 5 }), (all) => {
    const table = fight({ fallback: () => 2 });
    for (const [name, count, hidden] of all) table.say(`/add name:${name} count:${count} hp:9 hidden:${hidden}`);
    for (const [name, label] of Object.entries(labels(table))) {
      expect([...label]).toHaveLength(2);
      const { combatants } = JSON.parse(table.say(`/status target:${label} json:true`).reply?.file?.text ?? '');
      expect(combatants.map((one) => one.name)).toEqual([name]);
    }
  });
  fc.assert(named, { seed: 1, numRuns: 25 });
});
