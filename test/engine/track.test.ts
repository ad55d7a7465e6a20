import { expect, test } from 'vitest';
import { RULES } from '../../src/content/conditions/index.ts';
import { trackAfter } from '../../src/engine/conditions/track.ts';
import { fight } from '../support/table.ts';

test.each([
  [-2, 3, 3],
  [-2, -1, -2],
  [-2, 1, -2],
  [-2, 2, 0],
  [-2, -2, -3],
  [0, -1, -1],
  [1, -4, -4],
  [5, 5, 5],
  [-5, -5, -5],
  [0, 0, 0],
  [3, 0, 3],
])('at %i, a new condition of strength %i leads to %i', (from, strength, to) => {
  const table = fight();
  table.say(`/edit Orc track:${from}`, `/apply baned on Orc strength:${strength}`);
  expect(table.who('Orc').track).toBe(to);
});

test('gaining a condition again, holding one by implication, or losing it leaves the track alone', () => {
  const table = fight();
  table.say(
    '/apply baned on Bob',
    '/apply baned on Bob strength:-4',
    '/clear baned from Bob',
    '/damage 20 to Bob',
    '/apply grappled on Bob from Orc strength:0',
  );
  expect(table.who('Bob').track).toBe(-1);
});

test.each([
  ['arriving with a lethal condition', ['/apply burning on Bob', '/apply baned on Bob strength:-5']],
  ['gaining one while there', ['/edit Bob track:-5', '/apply poisoned on Bob strength:0']],
  ['being put there', ['/apply bleeding on Bob', '/edit Bob track:-5']],
])('%s drops a creature to 0 HP', (_, lines) => {
  const table = fight();
  expect(table.say(...lines).text).toMatch(/bottom of the track/);
  expect(table.who('Bob')).toMatchObject({ hp: 0, life: 'dying', wounded: 1 });
});

test('the drop happens once for each such event', () => {
  const table = fight();
  table.say(
    '/apply burning on Bob strength:-5',
    '/heal 9 to Bob',
    '/apply burning 2d6 on Bob',
    '/apply baned on Bob strength:-5',
  );
  expect(table.who('Bob').hp).toBe(9);
  table.say('/apply poisoned on Bob');
  expect(table.who('Bob').hp).toBe(0);
});

test.each([
  [1, 'blessed', [3], 13],
  [2, 'blessed', [3], 14],
  [-2, 'blessed', [3], 11],
  [-1, 'baned', [3], 7],
  [-3, 'baned', [3], 5],
  [2, 'baned', [3], 9],
  [-2, 'poisoned', [15], 8],
])('at %i and %s, a 10 for initiative and then %j makes %i', (track, condition, dice, initiative) => {
  const table = fight();
  table.say(`/apply ${condition} on Bob`, `/edit Bob track:${track}`, '/remove Cleo', '/endcombat');
  table.dice(10, ...dice).say('/combat start');
  expect(table.who('Bob').initiative).toBe(initiative);
});

test.each([
  ['grappled', 'restrained', -2],
  ['shocked', 'rattled strength:-3', -3],
])('%s and the %s that it implies move the track alike in either order', (cause, implied, track) => {
  for (const order of [
    [cause, implied],
    [implied, cause],
  ]) {
    const table = fight({ fallback: () => 2 });
    table.say(...order.map((one) => `/apply ${one} target:Bob`));
    expect(table.who('Bob').track).toBe(track);
  }
});

test('a lethal condition that is only implied drops a creature at the bottom of the track', () => {
  const table = fight();
  table.say('admin: /condition define Tarred implies:burning', '/edit Bob track:-5', '/apply tarred on Bob');
  expect(table.who('Bob').hp).toBe(0);
});

test('the built-in strengths, in any order and however often, reach no lower than −4', () => {
  const strengths = [...RULES.values()].map(({ strength = 0 }) => strength);
  const reached = new Set([0]);
  for (const place of reached) for (const strength of strengths) reached.add(trackAfter(place, strength).to);
  expect(Math.min(...reached)).toBe(-4);
});
