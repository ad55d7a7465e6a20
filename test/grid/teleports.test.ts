import { expect, test } from 'vitest';
import { mapFight, shownAt } from './support.ts';

const onCleosTurn = (...lines: string[]) => mapFight(...lines, '/next', '/next');

test.each([
  ['to H8', 'H8'],
  ['at H8', 'H8'],
  ['20 ft south', 'B12'],
  ['next to Bob', /^[ABC]3$/],
  ['to Bob', /^[ABC]3$/],
])('Misty Step %s goes there at once, for no movement', (words, square) => {
  const table = onCleosTurn();
  expect(table.say(`cy: /cast misty step ${words}`).text).toContain('(30 ft left)');
  expect(shownAt(table, 'Cleo')).toMatch(square);
  expect(table.say('cy: /move 5 ft south').text).toContain('moves 5 ft');
});

test('a place that is too far, taken or behind a wall costs no slot', () => {
  const table = onCleosTurn('/map wall D6 D12');
  const before = table.stored();
  expect(table.try('cy: /cast misty step to B15').text).toContain('35 ft away');
  expect(table.try('cy: /cast misty step to B2').text).toContain('Bob is in the way');
  expect(table.try('cy: /cast misty step to F8').text).toContain('behind a wall');
  expect(table.stored()).toBe(before);
  table.say('cy: /cast misty step');
  expect(table.try('cy: /move F8').text).toContain('behind a wall');
});

test('Dimension Door needs no sight', () => {
  const table = onCleosTurn('/map wall D6 D12', '/class wizard 9 target:Cleo');
  expect(table.say('cy: /cast dimension door to F8').text).not.toContain('Bring Along');
  expect(shownAt(table, 'Cleo')).toBe('F8');
});

test("a teleport into a hidden foe's space is stopped, and the DM is called", () => {
  const table = onCleosTurn('/add Lurker hp:9 hidden:true initiative:0', '/map place Lurker at:F8');
  const said = table.say('cy: /cast misty step to F8');
  expect(said.publicText).toContain('stopped by something unseen');
  expect(shownAt(table, 'Cleo')).toBe('B8');
});

test('out of a stomach, the range counts from inside it', () => {
  const table = mapFight('/add giant toad initiative:12', '/map place Toad at:C8', '/next', '/next');
  table.say('/attack Cleo roll:19', '/use swallow on Cleo roll:19', '/next', 'cy: /cast misty step');
  expect(shownAt(table, 'Cleo')).toBe('C7');
  expect(table.try('cy: /move C1').text).toContain('35 ft away');
  expect(table.say('cy: /move C14').text).toContain('teleports 30 ft from C8');
});
