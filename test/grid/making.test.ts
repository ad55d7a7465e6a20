import { expect, test } from 'vitest';
import { planOf } from '../../src/engine/grid/map.ts';
import { parseSquare, squareName } from '../../src/engine/grid/squares.ts';
import { fight, type TestTable } from '../support/table.ts';
import { mapFight } from './support.ts';

const planAt = ({ app, guild, channel }: TestTable) => planOf(app.services.store.tables.load(guild, channel).table);

test('squares run from A1 to CV100, however they are typed', () => {
  expect([0, 25, 26, 99].map((x) => squareName({ x, y: x }))).toEqual(['A1', 'Z26', 'AA27', 'CV100']);
  for (const typed of ['cv100', 'CV 100', 'ＣＶ１００']) expect(parseSquare(typed)).toEqual({ x: 99, y: 99 });
});

test.each([
  ['/map place Bob at:U1', /off the map, which runs from A1 to T15/],
  ['/map place Bob at:A0', /off the map/],
  ['/map place Bob at:here', /is no square/],
  ['/map place Bob at:J2', /Brute is in the way/],
  ['/map wall B2', /two points or more/],
  ['/map wall B2 round the back', /is no square/],
  ['/map terrain area:A1 B2 C3 kind:fire', /is no area/],
  ['/map erase area:A1:C3', /nothing to erase/],
  ['ann: /map wall B2 B4', /Only the DM/],
  ['ann: /map door path:B2 B3', /Only the DM/],
  ['ann: /map place Bob at:C3', /fight has begun/],
  ['ann: /map place Cleo at:C3', /not your character/],
])('%s is refused', (line, words) => expect(mapFight().refused(line)).toMatch(words));

test('with no map, its commands say how to make one', () => {
  expect(fight().refused('ann: /move B2')).toMatch(/no map/);
});

test('a group spreads out from the square, on its side of a wall', () => {
  const table = mapFight('/map wall P1:Q2', '/add Imp count:4 hp:5');
  expect(table.say('/map place imps at:Q2').publicText).toMatch(/Imp 1 is at Q2, Imp 2 at/);
  expect([1, 2, 3, 4].map((n) => table.who(`Imp ${n}`).at).sort()).toEqual(['P1', 'P2', 'Q1', 'Q2']);
  table.say('/add Rat count:2 hp:5');
  expect(table.refused('/map place rats at:Q2')).toMatch(/no room/);
});

test('a big creature needs all of its squares', () => {
  const table = mapFight('/add Ogre', '/map wall F1 F4');
  for (const square of ['T1', 'E2']) expect(table.refused(`/map place Ogre at:${square}`)).toMatch(/no room/);
  expect(table.refused('/map place Ogre at:I1')).toMatch(/Brute is in the way/);
});

test('a player places their own character before round 1, and a position goes with the fight', () => {
  const table = mapFight('/endcombat confirm:true', '/combat start', '/map new 5x5');
  expect(table.who('Bob').at).toBeUndefined();
  table.say('ann: /map place me at:C3');
  expect(table.who('Bob').at).toBe('C3');
  expect(table.say('ann: /character export Bob').reply.file.text).not.toMatch(/"at"/);
  table.say('ann: /leave', '/map new 20x15', 'ann: /join Bob');
  expect(table.who('Bob').at).toBeUndefined();
});

test('a smaller map takes off whoever no longer fits, and none takes off everyone', () => {
  const table = mapFight('/map new 5x5');
  expect(table.view().combatants.map(({ at }) => at)).toEqual(['B2', undefined, undefined]);
  table.say('/map off');
  expect(table.who('Bob').at).toBeUndefined();
});

test('a door cuts its wall, and erasing cuts what it crosses', () => {
  const table = mapFight('/map wall C1 C6', '/map door path:C2 C3', '/map terrain A1:C3 kind:difficult');
  table.say('/map erase path:C4 C5', '/map terrain B1:B3 kind:plain');
  expect(planAt(table)).toMatchObject({
    walls: [
      [2, 0, 2, 1],
      [2, 2, 2, 3],
      [2, 4, 2, 5],
    ],
    doors: [[2, 1, 2, 2]],
    terrain: [{ to: { x: 0, y: 2 } }, { from: { x: 2, y: 0 } }],
  });
  table.say('/map light B2', '/map erase A1:B3');
  expect(planAt(table)).toMatchObject({ walls: [[2, 4, 2, 5]], doors: [], lights: [], terrain: [{ from: { x: 2 } }] });
});

test('a player opens a door beside them, on their turn, unless it is locked', () => {
  const table = mapFight('/map wall C1 C16', '/map door C8 C9', '/map door path:C2 C3', '/map door C2 state:locked');
  expect(table.refused('cy: /map door')).toMatch(/not the turn/);
  expect(table.refused('ann: /map door B8')).toMatch(/no door there that Bob can reach/);
  expect(table.say('ann: /map door').publicText).toMatch(/locked/);
  expect(table.refused('ann: /move C2')).toMatch(/no way/);
  expect(table.say('/map door C2 state:closed').posted).toBeUndefined();
  // It stays open when an earlier door in the list is erased.
  table.say('ann: /map door open', '/map erase B8 only:doors', 'ann: /move C2');
  expect(table.who('Bob').movement).toBe(25);
});
