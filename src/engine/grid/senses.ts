// Who can see, hear or feel what, by the map.

import type { Creature } from '../../model/creature.ts';
import { FEET_A_SQUARE } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { NEAR } from '../actions/distance.ts';
import type { State } from '../actions/run.ts';
import { cloudBetween } from '../areas/clouds.ts';
import { isDown, stacksOf } from '../conditions/held.ts';
import { isMarker } from '../creatures/stats.ts';
import { sensesOf } from '../traits/senses.ts';
import { lacksSense } from './fog.ts';
import { glowOf, litSquares } from './light.ts';
import { Search } from './search.ts';
import { feetApart, feetBetween, footprintOf, isPlaced, type Placed, type Space, spaceOf } from './spaces.ts';
import { spaceAt, squaresIn } from './squares.ts';
import { squaresWith } from './terrain.ts';
import { wallsOf } from './walls.ts';

/** How far a voice carries round corners, and that of the downed at all. */
const EARSHOT = 60;
export const FALTERING_EARSHOT = 10;

/** Whether some square of one space is in a clear line from some square of the other. */
export function areInLine(table: Table, a: Space, b: Space): boolean {
  const walls = wallsOf(table);
  const theirs = walls.squaresOf(b, b.side);
  return walls.squaresOf(a, a.side).some((one) => theirs.some((other) => !walls.separate(one, other)));
}

export const isWithin = (table: Table, a: Space, b: Space, feet: number): boolean =>
  feetBetween(table, a, b) <= feet && areInLine(table, a, b);

/** The cloud, or the lack of light, that keeps the watcher from seeing the other. `space` is where that is taken to be. */
export function veilBetween(state: State, watcher: Creature, other: Creature, space?: Space): string | undefined {
  const { table } = state;
  const { sight, areas } = table.fight?.map ?? {};
  if ((sight === undefined && !areas) || watcher === other || !isPlaced(watcher) || !isPlaced(other)) return undefined;
  const seen = space ?? spaceOf(other, other.at);
  const cloud = cloudBetween(table, watcher, other, seen);
  if (cloud || sight === undefined) return cloud;
  const feet = feetBetween(table, spaceOf(watcher, watcher.at), seen);
  if (feet <= Math.max(sight, NEAR) || sensesOf(watcher, feet).some((one) => one !== 'see-invisible')) return undefined;
  const [lit, { columns }] = [litSquares(state), wallsOf(table).plan];
  return squaresIn(spaceAt(seen, seen.side)).some(({ x, y }) => lit[y * columns + x]) ? undefined : 'the dark';
}

/** Walls, blindness, invisibility and the lack of light all count. `space` is where the other is taken to be. */
export function sees(state: State, watcher: Placed, other: Placed, space = spaceOf(other, other.at)): boolean {
  const { table } = state;
  const eyes = spaceOf(watcher, watcher.at);
  if (!areInLine(table, eyes, space)) return false;
  const senses = sensesOf(watcher, feetBetween(table, eyes, space));
  if (senses.includes('blindsight')) return true;
  if (lacksSense(state, watcher, 'sight') || (stacksOf(other, 'invisible') && !senses.length)) return false;
  return !veilBetween(state, watcher, other, space);
}

/** Along a clear line, or else by the way round. A closed door stops a voice. */
export function hears(state: State, listener: Placed, speaker: Placed, feet?: number): boolean {
  const { table } = state;
  const range = feet ?? (isDown(speaker) ? FALTERING_EARSHOT : undefined);
  const [ears, mouth] = [spaceOf(listener, listener.at), spaceOf(speaker, speaker.at)];
  if (feetBetween(table, ears, mouth) > (range ?? Number.POSITIVE_INFINITY)) return false;
  if (lacksSense(state, listener, 'hearing')) return false;
  if (areInLine(table, ears, mouth)) return true;
  const stepsLeft = (x: number, y: number): number =>
    feetBetween({}, { x, y, side: 1 }, { ...ears, height: 0 }) / FEET_A_SQUARE;
  const air = { walls: wallsOf(table), side: 1, longDiagonals: table.settings?.longDiagonals, price: () => 1 };
  const limit = (range ?? EARSHOT) / FEET_A_SQUARE;
  const isGoal = (x: number, y: number): boolean => stepsLeft(x, y) === 0;
  return new Search(air, { start: speaker.at, limit, isGoal, estimate: stepsLeft }).goal !== undefined;
}

/** Those of its side who are up, and not hidden. */
export const alliesWithin = ({ table }: State, creature: Placed, feet: number): Placed[] =>
  table.creatures
    .filter(isPlaced)
    .filter((one) => one !== creature && one.side === creature.side && one.life === 'up' && !one.hidden)
    .filter((one) => !isMarker(one) && feetApart(table, creature, one) <= feet);

/** Within 5 ft of a fire, a light of the map's or a creature that burns. */
export function isNearFire(state: State, creature: Creature): boolean {
  const { table } = state;
  if (!table.fight?.map || !isPlaced(creature)) return false;
  const { plan } = wallsOf(table);
  const { from, to } = footprintOf(creature);
  const around = { from: { x: from.x - 1, y: from.y - 1 }, to: { x: to.x + 1, y: to.y + 1 } };
  const lamps = plan.lights.map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
  const burning = table.creatures
    .filter(isPlaced)
    .filter((one) => one !== creature && !one.hidden && glowOf(state, one));
  const flames = [
    ...[...squaresWith(plan, 'fire', around), ...lamps].map((square) => ({ ...square, side: 1 })),
    ...burning.map((one) => spaceOf(one, one.at)),
  ];
  return flames.some((flame) => isWithin(table, spaceOf(creature, creature.at), flame, NEAR));
}
