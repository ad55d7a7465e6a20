import { expect, test } from 'vitest';
import { mapFight, shownAt } from './support.ts';

test('a character who leaves comes back to its square, or the nearest that is free', () => {
  const table = mapFight('cy: /leave', 'cy: /join Cleo');
  expect(shownAt(table, 'Cleo')).toBe('B8');
  table.say('cy: /leave', '/map place Brute at:B8', 'cy: /join Cleo');
  expect(shownAt(table, 'Cleo')).toBe('B7');
});

test('the DM is reminded of Flyby only where there is no map to apply it', () => {
  const owlsTurn = (...lines: string[]) => mapFight('/add giant owl initiative:19', ...lines).say('/next').text;
  expect(owlsTurn()).toContain("doesn't provoke");
  expect(owlsTurn('/map place Owl at:K9')).not.toContain("doesn't provoke");
});

test('one who is held from afar is not reeled in by a step', () => {
  const table = mapFight('/apply grappled to Brute source:Bob', 'ann: /move C2');
  expect(shownAt(table, 'Brute')).toBe('J2');
  table.say('ann: /move A2');
  expect(shownAt(table, 'Brute')).toBe('H2');
});

test.each([
  ['10 ft se', 'D4'],
  ['2 squares down', 'B4'],
  ['dash to B12', 'B12'],
  ['to the nearest Brute with dash', 'I2'],
  ['to the door', 'E5'],
])('/move %s', (words, square) => {
  const table = mapFight('/map door F5 F6', `ann: /move ${words}`);
  expect(shownAt(table, 'Bob')).toBe(square);
});

test.each([
  ['down 10', 'is on the ground'],
  ['dash', 'Say where to'],
  ['C3, then D6', 'move in parts'],
  ['door', 'no door in sight'],
])('/move %s says what to type', (words, advice) => {
  expect(mapFight().try(`ann: /move ${words}`).text).toContain(advice);
});

test('a door is named with what to do to it, in either order', () => {
  const table = mapFight('/map wall from F1 to F9', '/map door F5 F6');
  expect(table.say('/map door lock F5').text).toContain('is locked');
  expect(table.try('ann: /map door unlock').text).toContain('Only the DM');
  expect(table.say('/map door unlock F5').text).toContain('is unlocked');
  expect(table.say('/map door F5 open').text).toContain('opens');
});

test('a creature is placed by another, but not by one that the caller cannot see', () => {
  const table = mapFight('/map place Brute at:next to Cleo');
  expect(shownAt(table, 'Brute')).toBe('B7');
  table.say('/map wall H1 H16', '/map place Brute at:K4', '/map fog hide');
  expect(table.try('cy: /map place Cleo at:Brute').text).toContain('nowhere on the map that you can see');
});

test("/map show gives distances from the caller's character, or for the DM from whoever is up", () => {
  const table = mapFight('/map place Brute at:J2 height:60');
  expect(table.say('cy: /map show').text).toMatch(/Bob, B2 · 30 ft.*Distances are from Cleo/s);
  expect(table.say('/map show').text).toMatch(/Brute, J2 · 60 ft.*Distances are from Bob/s);
});

test('a stirge goes along with its victim, and detaches itself to fly off', () => {
  const table = mapFight('/add stirge initiative:19', '/map place Stirge at:C2', '/attack Bob by:Stirge roll:19');
  expect(table.say('ann: /move B6').text).not.toContain('opportunity');
  expect(shownAt(table, 'Stirge')).toBe('B5');
  table.say('/next');
  expect(table.try('/move J5').text).toContain('has 35 ft left');
  expect(table.say('/move I5').text).toMatch(/no longer has Attached stirge.*0 ft left/s);
});

test('/map show names the lasting areas by their middles', () => {
  expect(mapFight('cy: /cast fog cloud at K8').say('ann: /map show').text).toContain('Fog Cloud round K8');
});

test('/status gives the square, unless that is in the dark', () => {
  const table = mapFight('/map wall H1 H16');
  expect(table.say('ann: /status Brute').text).toContain('at J2');
  table.say('/map fog hide');
  expect(table.say('ann: /status Brute').text).not.toContain('J2');
  expect(table.say('/status Brute').text).toContain('at J2');
});
