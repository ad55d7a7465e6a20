// Sunlight, a creature's type, and where each of a group stands.
import { expect, test } from 'vitest';
import { fight, menuOf } from '../support/table.ts';

function withMonsters(...lines) {
  const table = fight({ fallback: () => 2, srd: true });
  table.say('/combat settings track:false tokens:false', '/edit Bob spelldc:15 level:5', ...lines);
  return table;
}

test('sunlight is asked for once, in private, and only if it matters', () => {
  const table = withMonsters('/add Drow');
  const attack = (more = '') => table.say(`/attack Bob by:Drow with:Shortsword as:free ${more}`);
  expect(attack('roll:10').asks).toBe(false);
  const question = attack();
  expect([question.asks, question.publicText]).toEqual([true, '']);
  expect(table.pick(question, 'Yes').text).toMatch(/disadvantage \(Sunlight/);
  expect(attack().text).toMatch(/disadvantage \(Sunlight/);
  table.say('/undo', '/undo');
  expect(attack().asks).toBe(true);
});

test('the type of an attacker is asked for when a ward goes by it, and kept', () => {
  const table = withMonsters('/add Bones hp:9', 'ann: /cast protection from evil and good on Bob');
  const attack = () => table.say('/attack Bob by:Bones bonus:0 damage:1 as:free');
  const answered = table.pick(attack(), 'Undead');
  expect([/disadvantage/.test(answered.text), /undead/.test(answered.publicText)]).toEqual([true, false]);
  expect(attack().text).toMatch(/disadvantage/);
});

test('a spell that is for beasts alone asks once for each name', () => {
  const table = withMonsters('/add Furball count:2 hp:9', '/add Blob hp:9');
  const first = table.say('ann: /cast animal friendship on Furball 1, Furball 2, Blob level:3');
  expect(menuOf(first).choices[0].label).toBe('Beast');
  table.pick(table.pick(first, 'Beast'), 'Ooze');
  expect(['Furball 1', 'Furball 2', 'Blob'].map((name) => table.who(name).charmed)).toEqual([1, 1, 0]);
});

test('each of a group has its own answer to where it stands', () => {
  const table = withMonsters('/add Guard count:2', '/apply prone on Bob');
  const question = table.say('/attack Bob by:Guard with:Spear as:free');
  expect(table.pick(question, 'Guard 2 on Bob').text).toMatch(/Guard 1 .* disadvantage [\s\S]*Guard 2.* advantage /);
});

test('an answer counts for every attacker of a group, though an earlier one may make it moot', () => {
  const table = withMonsters('/add Wolf count:2');
  const question = table.say('/attack Cleo by:Wolf as:free');
  expect(table.pick(question, 'All of them').text.match(/Pack Tactics/g)).toHaveLength(2);
});
