// Lifting the dark from what the party sees.

import { spend } from '../../budget.ts';
import { type Creature, PARTY } from '../../model/creature.ts';
import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, MAP_LIMITS } from '../../model/plan.ts';
import type { State } from '../actions/run.ts';
import { cloudsFor } from '../areas/clouds.ts';
import { squaresUnder } from '../areas/lasting.ts';
import { heldBy } from '../conditions/held.ts';
import { isAlive } from '../creatures/stats.ts';
import { litSquares, markInLine } from './light.ts';
import { isSeen, packSeen, type Seen, seenOf } from './map.ts';
import { isPlaced, levelOf, sideOf } from './spaces.ts';
import { fitsOn } from './squares.ts';
import { centreOf, type Point, wallsOf } from './walls.ts';

const WHOLE_MAP = MAP_LIMITS.side * FEET_A_SQUARE;

export const isScout = (creature: Creature): boolean =>
  (creature.side === PARTY || Boolean(creature.owner)) && !creature.hidden && isAlive(creature);

export const lacksSense = ({ rules }: State, creature: Creature, sense: 'sight' | 'hearing'): boolean =>
  creature.applications.length > 0 &&
  heldBy(rules, creature).some(({ condition }) => condition.senseless?.includes(sense));

/** One byte a square: 1 where a cloud stops its sight. Undefined if none does. */
function cloudedFor({ table }: State, scout: Creature): Uint8Array | undefined {
  const clouds = cloudsFor(table, scout, WHOLE_MAP);
  if (!clouds.length) return undefined;
  const { columns, rows } = wallsOf(table).plan;
  const clouded = new Uint8Array(columns * rows);
  for (const cloud of clouds)
    for (const { x, y } of squaresUnder(table, cloud, levelOf(scout.at ?? { x: 0, y: 0 })))
      clouded[y * columns + x] = 1;
  return clouded;
}

/** Whether no cloud lies short of a square. So a cloud's edge is seen, and what is next to one who is in it. */
function isUnclouded(clouded: Uint8Array, columns: number, eye: Point, x: number, y: number): boolean {
  const [dx, dy] = [x + 0.5 - eye.x, y + 0.5 - eye.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  spend(steps / 200);
  for (let step = 0; step < steps; step++)
    if (clouded[Math.floor(eye.y + (dy * step) / steps) * columns + Math.floor(eye.x + (dx * step) / steps)])
      return steps <= 1;
  return true;
}

/** The blind feel their way. */
function look(state: State, seen: Seen, scout: Creature, places: Position[], lit?: Uint8Array): void {
  const walls = wallsOf(state.table);
  const isBlind = lacksSense(state, scout, 'sight');
  const unlit = isBlind ? 0 : (state.table.fight?.map?.sight ?? WHOLE_MAP);
  const eyes = places.flatMap((at) => walls.squaresOf(at, sideOf(scout, at))).filter((one) => fitsOn(walls.plan, one));
  const [{ columns }, clouded] = [walls.plan, cloudedFor(state, scout)];
  for (const [index, eye] of new Map(eyes.map((one) => [one.y * columns + one.x, centreOf(one)]))) {
    const isClear = clouded && ((x: number, y: number): boolean => isUnclouded(clouded, columns, eye, x, y));
    seen[index] = 1;
    markInLine(walls, seen, eye, Math.max(unlit, FEET_A_SQUARE), isClear);
    if (lit && !isBlind)
      markInLine(walls, seen, eye, WHOLE_MAP, (x, y) => lit[y * columns + x] === 1 && isClear?.(x, y) !== false);
  }
}

/** What the party would have seen, once each of these had looked round from its places. */
export function seenAfter(state: State, looks: [scout: Creature, places: Position[]][]): Seen | undefined {
  const seen = seenOf(state.table)?.slice();
  if (!seen) return undefined;
  const lit = state.table.fight?.map?.sight === undefined ? undefined : litSquares(state);
  for (const [scout, places] of looks) if (seen.includes(0)) look(state, seen, scout, places, lit);
  return seen;
}

function lift(state: State, looks: [Creature, Position[]][]): void {
  const map = state.table.fight?.map;
  const seen = looks.length > 0 && seenAfter(state, looks);
  if (map && seen) map.seen = packSeen(seen);
}

export function lookAlong(state: State, creature: Creature, places: Position[]): void {
  if (isScout(creature)) lift(state, [[creature, places]]);
}

/** After a door has opened, or a light has changed. One that stands in the dark is left from an earlier map, and waits until it is moved. */
export function lookAgain(state: State, evenInTheDark = false): void {
  const { table } = state;
  if (table.fight?.map?.seen === undefined) return;
  const scouts = table.creatures
    .filter(isPlaced)
    .filter((one) => isScout(one) && (evenInTheDark || isSeen(table, one.at)));
  lift(
    state,
    scouts.map((one) => [one, [one.at]]),
  );
}
