import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Context } from '../../src/app/context.ts';
import { RULES } from '../../src/content/conditions/index.ts';
import { seededRoller } from '../../src/dice/rollers.ts';
import { distance } from '../../src/engine/actions/distance.ts';
import { newCreature } from '../../src/engine/creatures/roster.ts';
import { routeFor } from '../../src/engine/grid/route.ts';
import { Search } from '../../src/engine/grid/search.ts';
import { squareName } from '../../src/engine/grid/squares.ts';
import { Walls } from '../../src/engine/grid/walls.ts';
import { entriesSince } from '../../src/history/present-events.ts';
import { replayEntries } from '../../src/history/replay.ts';
import { SIZES } from '../../src/model/abilities.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { MAP_SETUP, onMap, SETUP } from '../properties/moves.ts';
import { buttonsOf, TestTable } from '../support/table.ts';
import { mapFight } from './support.ts';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) };
const SIDE = 8;
const upTo = (max: number) => fc.integer({ min: 0, max });
const square = fc.record({ x: upTo(SIDE - 1), y: upTo(SIDE - 1) });
// Quarters are exact in binary, so the test's own geometry needs no tolerance.
const coordinate = fc.oneof(
  upTo(SIDE),
  upTo(4 * SIDE).map((quarters) => quarters / 4),
);
const segment = fc.tuple(coordinate, coordinate, coordinate, coordinate);
const plans = fc.record({
  columns: fc.constant(SIDE),
  rows: fc.constant(SIDE),
  walls: fc.array(segment, { maxLength: 4 }),
  doors: fc.constant([]),
  lights: fc.constant([]),
  terrain: fc.array(
    square.map((at) => ({ kind: 'difficult', from: at, to: at })),
    { maxLength: 30, size: 'max' },
  ),
});

const creatureAt = (id: string, at, size = 'medium') => ({
  ...newCreature(id, { name: id, sheet: { maxHp: 9, size } }),
  at,
});
const stateOf = (plan, creatures, longDiagonals: boolean) => ({
  rules: RULES,
  table: { settings: { longDiagonals }, fight: { round: 0, map: { plan: 'p' } }, creatures, planById: () => plan },
});

function touch([ax, ay, bx, by], [cx, cy, dx, dy]) {
  const side = (x1, y1, x2, y2, x, y) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));
  const apart = (a, b, c, d) => Math.max(a, b) < Math.min(c, d) || Math.max(c, d) < Math.min(a, b);
  return (
    !apart(ax, bx, cx, dx) &&
    !apart(ay, by, cy, dy) &&
    side(ax, ay, bx, by, cx, cy) * side(ax, ay, bx, by, dx, dy) <= 0 &&
    side(cx, cy, dx, dy, ax, ay) * side(cx, cy, dx, dy, bx, by) <= 0
  );
}

const isWalled = ({ walls }, a, b) => walls.some((wall) => touch(wall, [a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5]));

/** By relaxing every step until nothing changes. */
function trueCost(plan, from, to, longDiagonals: boolean) {
  const costs = new Map([[`${from.x} ${from.y} 0`, 0]]);
  for (let changed = true; changed; ) {
    changed = false;
    for (const [key, cost] of [...costs]) {
      const [x, y, odd] = key.split(' ').map(Number);
      for (const dx of [-1, 0, 1])
        for (const dy of [-1, 0, 1]) {
          const next = { x: x + dx, y: y + dy };
          if (Math.min(next.x, next.y) < 0 || Math.max(next.x, next.y) >= SIDE || isWalled(plan, { x, y }, next))
            continue;
          const counts = longDiagonals && dx !== 0 && dy !== 0;
          const isDifficult = plan.terrain.some(({ from }) => from.x === next.x && from.y === next.y);
          const total = cost + (counts && odd ? 2 : 1) * (isDifficult ? 2 : 1);
          const nextKey = `${next.x} ${next.y} ${counts ? 1 - odd : odd}`;
          if (total >= (costs.get(nextKey) ?? Infinity)) continue;
          costs.set(nextKey, total);
          changed = true;
        }
    }
  }
  return Math.min(...[0, 1].map((odd) => costs.get(`${to.x} ${to.y} ${odd}`) ?? Infinity));
}

function stepsOf(state, to) {
  try {
    return routeFor(state, state.table.creatures[0], { how: 'to', of: to }, {}).steps;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test('distance is symmetric', () => {
  const body = fc.tuple(square, upTo(40), fc.constantFrom(...SIZES));
  const property = fc.property(body, body, fc.boolean(), (first, second, long) => {
    const [a, b] = [first, second].map(([at, height, size], index) => creatureAt(`${index}`, { ...at, height }, size));
    const state = stateOf(undefined, [a, b], long);
    expect(distance(state, a, b)).toBeGreaterThanOrEqual(0);
    expect(distance(state, a, b)).toBe(distance(state, b, a));
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 5 });
});

test('the index finds every wall that a line meets', () => {
  const property = fc.property(plans, fc.array(segment, { minLength: 20 }), (plan, lines) => {
    const walls = new Walls(plan);
    for (const line of lines) expect(walls.crosses(...line)).toBe(plan.walls.some((wall) => touch(wall, line)));
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 3 });
});

test('a path crosses no wall, and costs exactly the true cheapest', () => {
  const property = fc.property(plans, square, square, fc.boolean(), (plan, from, to, long) => {
    fc.pre(squareName(from) !== squareName(to));
    const steps = stepsOf(stateOf(plan, [creatureAt('a', from)], long), to) ?? [];
    expect(steps.at(-1)?.cost ?? Infinity).toBe(trueCost(plan, from, to, long));
    for (const [index, step] of steps.slice(1).entries()) expect(isWalled(plan, steps[index], step)).toBe(false);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 3 });
});

test('a big creature gets nowhere that a small one cannot, and no more cheaply than in a straight line', () => {
  const property = fc.property(plans, square, square, (plan, from, to) => {
    const steps = new Walls(plan).holds(from, 2) && stepsOf(stateOf(plan, [creatureAt('a', from, 'large')], false), to);
    if (!steps) return;
    expect(trueCost(plan, from, to, false)).toBeLessThan(Infinity);
    expect(steps.at(-1).cost).toBeGreaterThanOrEqual(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 3 });
});

test('the estimate never hides a cheaper way from a big creature, amorphous or not', () => {
  const property = fc.property(plans, square, square, fc.boolean(), (plan, start, to, isAmorphous) => {
    const ground = { walls: new Walls(plan), side: 2, isAmorphous, price: () => 1 };
    fc.pre(ground.walls.holds(start, 2));
    const estimate = (x, y) => Math.max(Math.abs(x - to.x), Math.abs(y - to.y));
    const isGoal = (x, y) => estimate(x, y) === 0;
    expect(new Search(ground, { start, isGoal, estimate }).goal?.cost).toBe(
      new Search(ground, { start, isGoal }).goal?.cost,
    );
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 10 });
});

test('until someone walks into it, a hidden creature changes nothing that a player is told', () => {
  const name = square.map(squareName);
  const line = fc.oneof(
    fc
      .tuple(fc.constantFrom('', 'toward ', 'away from '), fc.oneof(name, fc.constant('Brute')))
      .map((words) => `ann: /move ${words.join('')}`),
    name.map((at) => `/map place imps at:${at}`),
    name.map((at) => `/move toward ${at} by:Brute force:true`),
  );
  const property = fc.property(
    name,
    fc.boolean(),
    fc.array(line, { minLength: 3, maxLength: 5 }),
    (lair, dark, lines) => {
      const setUp = ['/add Imp count:3 hp:5 initiative:1', '/map wall D1 D5', ...(dark ? ['/map fog hide'] : [])];
      const [plain, haunted] = [mapFight(...setUp), mapFight(...setUp, '/add Lurker hp:9 hidden:true initiative:0')];
      haunted.try(`/map place Lurker at:${lair}`);
      for (const typed of lines) {
        const [told, toldToo] = [plain, haunted].map((table) => {
          const said = table.try(typed);
          const places = table.view('ann').combatants.map(({ at }) => at);
          return [
            said.publicText,
            said.posted?.pings,
            said.user === 'ann' && said.text,
            places,
            JSON.parse(table.stored()).fight.map.lastMove?.path,
          ];
        });
        if (/stopped by something unseen/.test(toldToo[0])) return;
        expect(toldToo).toEqual(told);
      }
    },
  );
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) });
});

test('moves, and the opportunity attacks that were taken late, replay to the very table that was stored', () => {
  let taken = 0;
  const step = fc.oneof(
    { arbitrary: onMap, weight: 3 },
    fc.constantFrom('/next', '/move away by:Orc force:true', 'press'),
  );
  const property = fc.property(fc.nat(), fc.array(step, { minLength: 15, maxLength: 25 }), (seed, steps) => {
    const table = new TestTable({ fallback: seededRoller(String(seed)) });
    table.say(...SETUP, '/edit Bob attacks:Axe +9 3d6 slashing', ...MAP_SETUP);
    const context = () => new Context(table.app.services, table.caller('dm'));
    const first = context().channel.undoable;
    const offers = [];
    for (const line of [...steps, 'press']) {
      const action = line === 'press' && offers.shift()?.action;
      const said = action ? table.send('dm', { via: 'control', action, fromPrivate: false }) : table.try(line);
      if (/takes an opportunity attack/.test(said.text)) taken++;
      offers.push(...buttonsOf(said.posted).filter(({ label }) => /: attack /.test(label)));
    }
    const { entries, amendments } = entriesSince(context(), first);
    const withoutTurnId = (json: string) => JSON.parse(json, (key, value) => (key === 'turn' ? value.pending : value));
    const replayed = replayEntries(context(), entries, amendments).table;
    expect(withoutTurnId(JSON.stringify(replayed))).toEqual(withoutTurnId(table.stored()));
  });
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) });
  expect(taken).toBeGreaterThan(0);
});
