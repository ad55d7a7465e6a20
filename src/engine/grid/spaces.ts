// The space that a creature takes up, and how far it is from another.
import type { Size } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { sizeOf } from '../creatures/size.ts';
import { isSeen } from './map.ts';
import { type Rectangle, spaceAt, squaresIn } from './squares.ts';

export type Placed = Creature & { at: Position };

export const isPlaced = (creature: Creature): creature is Placed => creature.at !== undefined;

export { sizeOf };

const SIDES: Record<Size, number> = { tiny: 1, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };

export const WIDEST = SIDES.gargantuan;

/** In squares, where it has room. A creature's space is a cube. */
export const fullSideOf = (creature: Creature): number => SIDES[sizeOf(creature)];

/** In squares, as it stands or would stand. */
export const sideOf = (creature: Creature, at: Position | undefined = creature.at): number =>
  at?.squeezed ? Math.max(1, fullSideOf(creature) - 1) : fullSideOf(creature);

export const footprintOf = (creature: Placed): Rectangle => spaceAt(creature.at, sideOf(creature));

/** A cube of `side` squares, by its top left square and the height of its floor. */
export type Space = Position & { side: number };

export const spaceOf = (creature: Creature, at: Position): Space => ({
  x: at.x,
  y: at.y,
  height: at.height,
  side: sideOf(creature, at),
});

/** The steps along one axis from the nearest square of one space to the nearest of the other. */
const stepsBetween = (a: number, aSide: number, b: number, bSide: number): number =>
  Math.max(0, a - (b + bSide - 1), b - (a + aSide - 1));

export const levelOf = ({ height = 0 }: Pick<Position, 'height'>): number => Math.ceil(height / FEET_A_SQUARE);

/** In feet, as the crow flies: 5 between neighbours, and 0 where they overlap. */
export function feetBetween({ settings }: Pick<Table, 'settings'>, a: Space, b: Space): number {
  const across = stepsBetween(a.x, a.side, b.x, b.side);
  const down = stepsBetween(a.y, a.side, b.y, b.side);
  const up = stepsBetween(levelOf(a), a.side, levelOf(b), b.side);
  const steps = Math.max(across, down, up);
  if (!settings?.longDiagonals) return steps * FEET_A_SQUARE;
  const diagonals = across + down + up - steps - Math.min(across, down, up);
  return (steps + Math.floor(diagonals / 2)) * FEET_A_SQUARE;
}

export const feetApart = (table: Pick<Table, 'settings'>, a: Placed, b: Placed): number =>
  feetBetween(table, spaceOf(a, a.at), spaceOf(b, b.at));

/** Whether players may know where it is: it is not hidden, and does not stand wholly in the dark. */
export function isOnShow(table: Table, creature: Creature): creature is Placed {
  if (!isPlaced(creature) || creature.hidden) return false;
  return Boolean(creature.owner) || isSpaceSeen(table, spaceOf(creature, creature.at));
}

export const isSpaceSeen = (table: Table, space: Space): boolean =>
  table.fight?.map?.seen === undefined || squaresIn(spaceAt(space, space.side)).some((one) => isSeen(table, one));

/** Only to tell which of two places is nearer. */
export const gap = (a: Square, b: Square): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** The place that takes a space nearest to the target, or furthest from it. Undefined if none is better than where it is. */
export function bestPlace<Place extends Square>(
  table: Table,
  now: Space,
  places: Place[],
  target: Space,
  how: 'toward' | 'away',
): Place | undefined {
  const sign = how === 'away' ? -1 : 1;
  const feetAt = ({ x, y }: Square): number => sign * feetBetween(table, { ...now, x, y }, target);
  const isBetter = (a: Square, b: Square): boolean =>
    (feetAt(a) - feetAt(b) || sign * (gap(a, target) - gap(b, target))) < 0;
  const best = places.reduce<Place | undefined>(
    (one, place) => (!one || isBetter(place, one) ? place : one),
    undefined,
  );
  return best && feetAt(best) < feetAt(now) ? best : undefined;
}
