// Which squares of a map an area takes in. One is in it if its centre is, and the area gets there from its origin.

import { spend } from '../../budget.ts';
import { memoised } from '../../memoised.ts';
import type { Placement } from '../../model/area.ts';
import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { feetBetween, levelOf, type Space } from '../grid/spaces.ts';
import { type Extent, overlap, type Rectangle, spaceAt, squaresIn } from '../grid/squares.ts';
import { centreOf, type Point, type Walls, wallsOf } from '../grid/walls.ts';
import { type IsClear, type Region, spreadsTo } from './region.ts';

type Heading = NonNullable<Placement['heading']>;

/** In squares. */
const HEIGHTS = { cylinder: 8, wall: 4 };
const SLACK = 1e-6;
/** A heading nearer to an axis than to a diagonal counts as along that axis. */
const HALF_A_DIAGONAL = Math.tan(Math.PI / 8);

export const inSquares = (feet: number): number => Math.max(1, Math.round(feet / FEET_A_SQUARE));

const widened = ({ from, to }: Rectangle, by: number): Rectangle => ({
  from: { x: from.x - by, y: from.y - by },
  to: { x: to.x + by, y: to.y + by },
});

const clipped = ({ from, to }: Rectangle, { columns, rows }: Extent): Rectangle => ({
  from: { x: Math.max(0, from.x), y: Math.max(0, from.y) },
  to: { x: Math.min(columns - 1, to.x), y: Math.min(rows - 1, to.y) },
});

function block(origin: Point, bounds: Rectangle, floor: number, height: number): Region {
  const { from, to } = bounds;
  const holds = (x: number, y: number, level: number): boolean =>
    x >= from.x && x <= to.x && y >= from.y && y <= to.y && level >= floor && level < floor + height;
  return { origin, bounds, holds };
}

function round({ shape, feet }: Placement, origin: Point, at: Square, floor: number): Region {
  const radius = inSquares(feet);
  const holds = (x: number, y: number, level: number): boolean => {
    if (shape === 'cylinder' && (level < floor || level >= floor + HEIGHTS.cylinder)) return false;
    const up = shape === 'sphere' ? level - floor : 0;
    return (x + 0.5 - at.x) ** 2 + (y + 0.5 - at.y) ** 2 + up ** 2 <= radius ** 2;
  };
  return { origin, bounds: widened(spaceAt(at, 1), radius), holds };
}

/** Its squares share their edges, so nothing slips through it. `beyond` is on the side away from its maker. */
function wall({ heading }: Placement, origin: Point, from: Square, to: Square, beyond: number): Region {
  const [dx, dy] = from.x === to.x && from.y === to.y ? [1, 0] : [to.x - from.x, to.y - from.y];
  const [half, end] = [(Math.abs(dx) + Math.abs(dy)) / 2, (to.x - from.x) * dx + (to.y - from.y) * dy];
  const far = heading && dx * heading.y - dy * heading.x < 0 ? -1 : 1;
  const reach = beyond * Math.max(Math.abs(dx), Math.abs(dy));
  const holds = (x: number, y: number, level: number): boolean => {
    const [along, across] = [(x - from.x) * dx + (y - from.y) * dy, far * (dx * (y - from.y) - dy * (x - from.x))];
    return level < HEIGHTS.wall && along >= 0 && along <= end && across > -half && across <= half + reach;
  };
  const corner = (pick: typeof Math.min): Square => ({ x: pick(from.x, to.x), y: pick(from.y, to.y) });
  return { origin, bounds: widened({ from: corner(Math.min), to: corner(Math.max) }, 2 * beyond), holds };
}

/** How many squares above a space a level is. Below it, that is negative. */
export const riseFrom = (space: Space, level: number): number =>
  Math.max(0, level - (levelOf(space) + space.side - 1)) + Math.min(0, level - levelOf(space));

/** A cube with one face, or one corner, against its maker. */
function cubeBeside({ feet }: Placement, source: Space, { x, y, up }: Heading): Region {
  const side = inSquares(feet);
  const longest = Math.max(Math.abs(x), Math.abs(y), Math.abs(up));
  const start = (own: number, part: number): number => {
    if (Math.abs(part) < longest * HALF_A_DIAGONAL) return own + Math.floor((source.side - side) / 2);
    return part > 0 ? own + source.side : own - side;
  };
  const bounds = spaceAt({ x: start(source.x, x), y: start(source.y, y) }, side);
  return block(centreOf(source, source.side), bounds, Math.max(0, start(levelOf(source), up)), side);
}

/** Whether a square lies within a cone's or a line's width. */
function widthTest({ shape, width = FEET_A_SQUARE }: Placement, source: Space, heading: Heading): Region['holds'] {
  const centre = centreOf(source, source.side);
  const length = Math.hypot(heading.x, heading.y, heading.up) || 1;
  const [dx, dy, dz] = [heading.x / length, heading.y / length, heading.up / length];
  const edge = source.side / 2 / Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz));
  return (x, y, level) => {
    const [vx, vy, vz] = [x + 0.5 - centre.x, y + 0.5 - centre.y, riseFrom(source, level)];
    const along = vx * dx + vy * dy + vz * dz;
    const across = Math.sqrt(Math.max(0, vx * vx + vy * vy + vz * vz - along * along));
    if (along <= 0) return false;
    if (shape === 'cone') return across <= (along - edge + 0.5) / 2 + SLACK;
    // Of two rows that it covers by half, it takes the right-hand one.
    return across <= inSquares(width) / 2 + (dx * vy - dy * vx > 0 ? SLACK : -SLACK);
  };
}

/** It reaches as far as any range of its length does. */
function fromSource(table: Table, place: Placement, source: Space): Region {
  const { shape, feet, heading } = place;
  if (heading && shape === 'cube') return cubeBeside(place, source, heading);
  const isWideEnough = heading && widthTest(place, source, heading);
  const holds = (x: number, y: number, level: number): boolean =>
    (!isWideEnough || isWideEnough(x, y, level)) &&
    feetBetween(table, source, { x, y, height: level * FEET_A_SQUARE, side: 1 }) <= feet;
  const bounds = widened(spaceAt(source, source.side), inSquares(feet));
  return { origin: centreOf(source, source.side), bounds, holds };
}

function shapeOf(table: Table, place: Placement, source: Space | undefined, beyond: number): Region | undefined {
  const { shape, feet, at, origin } = place;
  if (!origin || !at) return source && fromSource(table, place, source);
  const [side, margin] = [inSquares(feet), beyond / FEET_A_SQUARE];
  if (shape === 'wall') return wall(place, origin, at, place.to ?? at, margin);
  if (shape === 'square') return block(origin, widened(spaceAt(at, side), margin), 0, 1 + margin);
  return shape === 'cube' ? block(origin, spaceAt(at, side), levelOf(at), side) : round(place, origin, at, levelOf(at));
}

/** Undefined if it comes from a `source` that is not on the map. A square or a wall is taken `beyond` feet wider. */
export function regionOf(table: Table, place: Placement, source?: Space, beyond = 0): Region | undefined {
  const region = shapeOf(table, place, source, beyond);
  if (!region || !place.spreads) return region;
  const { shape, feet, origin, at } = place;
  const level = levelOf((origin ? at : source) as Position);
  const key = JSON.stringify([shape, feet, origin ?? source, at, table.settings?.longDiagonals]);
  return { ...region, bounds: clipped(region.bounds, wallsOf(table).plan), spread: { level, key } };
}

const linesPast = memoised(
  (walls: Walls): IsClear =>
    (a, b) =>
      !walls.crosses(a.x, a.y, b.x, b.y),
);

export const pastWalls = (table: Table): IsClear => linesPast(wallsOf(table));

const getsTo = (region: Region, square: Square, isClear: IsClear): boolean =>
  isClear(region.origin, centreOf(square)) || spreadsTo(region, square, isClear);

/** Whether any part of a space is in it. */
export function takesIn(region: Region, space: Space, isClear: IsClear): boolean {
  spend(0.1);
  if (!overlap(region.bounds, spaceAt(space, space.side))) return false;
  const [floor, { side }] = [levelOf(space), space];
  spend(side ** 3 / 5);
  for (let y = space.y; y < space.y + side; y++)
    for (let x = space.x; x < space.x + side; x++) {
      let level = floor;
      while (level < floor + side && !region.holds(x, y, level)) level++;
      if (level < floor + side && getsTo(region, { x, y }, isClear)) return true;
    }
  return false;
}

/** At one level, row by row. */
export function squaresOf(table: Table, region: Region, level: number): Square[] {
  const [onMap, isClear] = [squaresIn(clipped(region.bounds, wallsOf(table).plan)), pastWalls(table)];
  spend(onMap.length / 10);
  return onMap.filter((square) => region.holds(square.x, square.y, level) && getsTo(region, square, isClear));
}
