// Grappling, swallowing, engulfing and attaching, as stat blocks have them.
import { expect, test } from 'vitest';
import { conditionsOf, facing } from '../support/monsters.ts';

test('a crocodile that holds one creature bites no other until it lets go', () => {
  const table = facing('Crocodile');
  table.say('/attack Cleo roll:19');
  expect(table.refused('/attack Bob roll:19')).toMatch(/can't use Bite on Bob while it holds Cleo/);
  table.say('/use release', '/attack Bob roll:19');
  expect([conditionsOf(table), conditionsOf(table, 'Bob')]).toEqual([[], expect.arrayContaining(['Grappled'])]);
});

test('a chain devil with its hands full still hits, and grapples nobody else', () => {
  const table = facing('Chain Devil');
  table.say('/attack Cleo with:Chain roll:19 distance:5', '/attack Bob with:Chain roll:19 distance:5');
  expect([table.who('Bob').hp, conditionsOf(table, 'Bob')]).toEqual([292, []]);
});

test("a salamander's tail needs no roll against the one that it holds", () => {
  const table = facing('Salamander');
  table.say('/attack Cleo with:Tail roll:19 distance:5');
  expect(table.say('/attack Cleo with:Tail distance:5').text).toMatch(/with no roll/);
  expect(table.who('Cleo').hp).toBe(276);
});

test('a stomp needs a prone target', () => {
  const table = facing('Elephant');
  expect(table.refused('/attack Cleo with:Stomp')).toMatch(/a target that is Prone/);
  table.say('/apply prone to Cleo', '/attack Cleo with:Stomp roll:19 distance:5');
  expect(table.who('Cleo').hp).toBeLessThan(300);
});

function swallowed() {
  const table = facing('Remorhaz');
  table.say('/attack Cleo with:Bite roll:19 distance:5', '/use swallow on Cleo roll:19 distance:5');
  return table;
}

test('the swallowed have total cover, and reach only what swallowed them', () => {
  const table = swallowed();
  expect(conditionsOf(table)).toEqual(expect.arrayContaining(['Swallowed', 'Blinded', 'Restrained']));
  expect(table.refused('/attack Cleo by:Bob damage:1 as:free')).toMatch(/total cover/);
  expect(table.refused('/attack Bob by:Cleo damage:1 as:free')).toMatch(/outside/);
  const { hp } = table.who('Cleo');
  expect(table.say('/cast fireball on Cleo, Bob by:Bob dc:15 as:free').text).toMatch(/Cleo is unaffected/);
  expect(table.who('Cleo').hp).toBe(hp);
});

test.each([
  [29, false],
  [30, true],
])('%i damage from within in one turn brings a creature up: %s', (damage, isOut) => {
  const table = swallowed();
  table.until('Cleo');
  table.say('/damage 10 to Remorhaz', `/damage ${damage - 10} to Remorhaz`, '/next');
  expect(conditionsOf(table).join()).toMatch(isOut ? /^Prone$/ : /Swallowed/);
});

test('the swallowed leave a corpse prone', () => {
  const table = swallowed();
  table.say('/damage 999 to Remorhaz');
  expect(conditionsOf(table)).toEqual(['Prone']);
});

test('a stirge drinks each turn, attacks no more, and drops off when it is full', () => {
  const table = facing('Stirge');
  table.say('/attack Cleo roll:19');
  expect(table.refused('/attack Bob roll:19')).toMatch(/while it holds/);
  table.until('Stirge');
  expect([table.who('Cleo').hp, conditionsOf(table)]).toEqual([290, ['Attached stirge']]);
  table.until('Stirge');
  expect([table.who('Cleo').hp, conditionsOf(table)]).toEqual([285, []]);
});

test('a darkmantle blinds only if it had advantage, and can be pulled off', () => {
  const table = facing('Darkmantle');
  table.say('/attack Cleo roll:19');
  expect(conditionsOf(table)).toEqual(['Attached darkmantle']);
  table.say('/attack Cleo roll:19');
  expect(conditionsOf(table)).toContain('Blinded');
  table.say('/use detach on Cleo by:Bob roll:12 as:free');
  expect(conditionsOf(table)).toContain('Blinded');
  table.say('/use detach on Cleo by:Bob roll:13 as:free');
  expect(conditionsOf(table)).toEqual([]);
});

test('a shambling mound engulfs only when both slams hit', () => {
  const table = facing('Shambling Mound');
  table.say('/attack Cleo with:Multiattack roll:19, 1 distance:5');
  expect(conditionsOf(table)).toEqual([]);
  table.say('/attack Cleo with:Multiattack roll:19, 19 distance:5');
  expect(conditionsOf(table)).toEqual(expect.arrayContaining(['Grappled', 'Engulfed', 'Blinded']));
  const { hp } = table.who('Cleo');
  table.until('Shambling Mound');
  expect(table.who('Cleo').hp).toBe(hp - 8);
});

test('a smothered creature drops when its breath has run out', () => {
  const table = facing('Rug of Smothering');
  table.say('/attack Cleo roll:19');
  for (let turn = 0; turn < 11; turn++) table.until('Cleo');
  expect(table.who('Cleo').life).toBe('up');
  table.until('Cleo');
  expect(table.who('Cleo').life).toBe('dying');
});
