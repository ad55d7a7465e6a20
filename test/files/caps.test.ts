// The limits hold on every path, and whatever lies within them travels in a file.
import { expect, test } from 'vitest';
import { notation } from '../../src/dice/dice.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { plainFight, type TestTable } from '../support/table.ts';

const exported = (table: TestTable) => JSON.parse(table.say('/combat export').reply?.file?.text ?? '');
const orcIn = (file) => file.creatures.find(({ name }) => name === 'Orc');

function imported(table: TestTable, file) {
  Object.assign(table, { guild: 'far', channel: 'cave' });
  return table.upload('dm', 'combat import', JSON.stringify(file));
}

test.each([
  ['/damage 99999+99999 to Orc', /too large/],
  ['/damage 99999 fire + 1 cold to Orc', /too large/],
  ['/damage 99999+99999 fire + 200d1000-99999 cold to Orc', /too large/],
  ['/attack Orc damage:99999 extra:1', /too large/],
  ['/attack Orc damage:150d6 fire extra:51d6 cold', /too many dice/],
  ['/heal 200d1000 temp to Bob', /more than 99999 HP/],
  ['/check stealth bonus:99999+1', /too large/],
  ['/edit Orc attacks:Bite +1 99999+99999', /too large/],
  ['/roll 199d6+d20 adv', /too many dice/],
  [`admin: /condition define Odd modifiers:adv on ${'str '.repeat(11)}`, /at most 10 words/],
])('%s is refused', (line, reason) => {
  expect(plainFight().refused(line)).toMatch(reason);
});

test('a larger number that a database already holds can still be rolled', () => {
  expect(notation(parseDice('1d6+199998'))).toBe('1d6+199998');
});

test.each([
  ['dice whose normal form is long', [`/apply burning ${'d6+'.repeat(66)}1 on Orc`]],
  ['operators and divisions', ['/edit Orc attacks:Bite +1 (2d6ro<3!+3)/2*3 fire', '/apply burning 6d6k=1 on Orc']],
  ['a very low initiative', ['/initiative Orc bonus:-99999']],
  ['a reminder of a full stop', ['admin: /condition define Odd reminder:.', '/apply odd on Orc']],
  ['a repeated word', [`admin: /condition define Odd forbids:${'action, '.repeat(21)}`, '/apply odd on Orc']],
  ['numbered long names', [`/add name:${'N'.repeat(60)} hp:1 count:2`]],
])('a fight with %s exports and imports', (_, lines) => {
  const table = plainFight(...lines);
  const file = exported(table);
  expect(imported(table, file).kind).not.toBe('refusal');
  expect(exported(table).creatures.map(({ sheet }) => sheet)).toEqual(file.creatures.map(({ sheet }) => sheet));
});

test('lost HP stop at the limit, however often they are lost', () => {
  const table = plainFight('/apply withered 99999 on Orc', '/apply withered 99999 on Orc');
  expect(table.stored()).toContain('"lostHp":99999');
});

test('past 500 concentration saves owed, the oldest is rolled', () => {
  const table = plainFight('/cast name:Fog Cloud concentration:true by:Orc');
  const file = exported(table);
  orcIn(file).concentration.owed = Array(500).fill(10);
  imported(table, file);
  table.dice(20).say('/damage 1 to Orc');
  expect(table.rolled).toEqual([20]);
  expect(orcIn(exported(table)).concentration.owed).toHaveLength(500);
});

test('a creature gains no more conditions than a file can hold', () => {
  const table = plainFight();
  const file = exported(table);
  file.conditions = Array.from({ length: 20 }, (_, index) => ({ id: `odd${index}`, name: `Odd${index}`, emoji: '🔥' }));
  orcIn(file).applications = file.conditions.flatMap(({ id }) => Array(25).fill({ condition: id }));
  imported(table, file);
  expect(table.refused('/apply wet on Orc')).toMatch(/500 times over/);
});

test('stacks beyond a lowered cap deal no damage', () => {
  const table = plainFight('admin: /condition define Hexed damage:1 stacks:3', '/apply hexed 3 on Orc');
  const file = exported(table);
  orcIn(file).applications[0].stacks = 50;
  imported(table, file);
  table.next();
  expect(table.who('Orc').hp).toBe(57);
});

test.each([
  [{ applications: [{ condition: 'burning', amount: '99999+99999' }] }, /within the limits/],
  [{ applications: [{ condition: 'burning', amount: `${'1+'.repeat(150)}1` }] }, /within the limits/],
  [{ applications: Array(40).fill({ condition: 'wet' }) }, /30 applications/],
  [{ applications: Array(2).fill({ condition: 'wounded', stacks: 50 }) }, /99 stacks/],
  [{ name: 'N'.repeat(61) }, /60 characters/],
  [
    { sheet: { maxHp: 60, attacks: [{ name: 'Bite', bonus: 1, damage: Array(2).fill({ dice: '101d6' }) }] } },
    /200 dice/,
  ],
])('a file is held to the limits of typing: %#', (change, reason) => {
  const table = plainFight();
  const file = exported(table);
  Object.assign(orcIn(file), change);
  expect(imported(table, file)).toMatchObject({ kind: 'refusal', text: expect.stringMatching(reason) });
});

test('temporary HP in a file are cut to the limit', () => {
  const table = plainFight();
  const file = exported(table);
  orcIn(file).tempHp = 150_000;
  imported(table, file);
  expect(table.who('Orc').tempHp).toBe(99_999);
});
