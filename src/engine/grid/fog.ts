// Lifting the dark from what the party sees.
import { type Creature, PARTY } from '../../model/creature.ts';
import { FEET_A_SQUARE, MAP_LIMITS, type Square } from '../../model/plan.ts';
import type { State } from '../actions/run.ts';
import { heldBy } from '../conditions/held.ts';
import { isAlive } from '../creatures/stats.ts';
import { litSquares, markInLine } from './light.ts';
import { isSeen, packSeen, type Seen, seenOf } from './map.ts';
import { isPlaced, sideOf } from './spaces.ts';
import { fitsOn } from './squares.ts';
import { centreOf, wallsOf } from './walls.ts';

const WHOLE_MAP = MAP_LIMITS.side * FEET_A_SQUARE;

export const isScout = (creature: Creature): boolean =>
  (creature.side === PARTY || Boolean(creature.owner)) && !creature.hidden && isAlive(creature);

export const lacksSense = ({ rules }: State, creature: Creature, sense: 'sight' | 'hearing'): boolean =>
  creature.applications.length > 0 &&
  heldBy(rules, creature).some(({ condition }) => condition.senseless?.includes(sense));

/** The blind feel their way. */
function look(state: State, seen: Seen, scout: Creature, places: Square[], lit?: Uint8Array): void {
  const walls = wallsOf(state.table);
  const isBlind = lacksSense(state, scout, 'sight');
  const unlit = isBlind ? 0 : (state.table.fight?.map?.sight ?? WHOLE_MAP);
  const eyes = places.flatMap((at) => walls.squaresOf(at, sideOf(scout))).filter((one) => fitsOn(walls.plan, one));
  for (const [index, eye] of new Map(eyes.map((one) => [one.y * walls.plan.columns + one.x, centreOf(one)]))) {
    seen[index] = 1;
    markInLine(walls, seen, eye, Math.max(unlit, FEET_A_SQUARE));
    if (lit && !isBlind) markInLine(walls, seen, eye, WHOLE_MAP, lit);
  }
}

/** What the party would have seen, once each of these had looked round from its places. */
export function seenAfter(state: State, looks: [scout: Creature, places: Square[]][]): Seen | undefined {
  const seen = seenOf(state.table)?.slice();
  if (!seen) return undefined;
  const lit = state.table.fight?.map?.sight === undefined ? undefined : litSquares(state);
  for (const [scout, places] of looks) if (seen.includes(0)) look(state, seen, scout, places, lit);
  return seen;
}

function lift(state: State, looks: [Creature, Square[]][]): void {
  const map = state.table.fight?.map;
  const seen = looks.length > 0 && seenAfter(state, looks);
  if (map && seen) map.seen = packSeen(seen);
}

export function lookAlong(state: State, creature: Creature, places: Square[]): void {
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
