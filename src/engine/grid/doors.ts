// Which doors are where, and how they stand.
import type { BattleMap } from '../../model/map.ts';
import type { DoorState } from '../../model/map-moves.ts';
import type { Plan, Segment, Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { isSeen } from './map.ts';
import { type Placed, sideOf } from './spaces.ts';
import { sameSquare, squareName } from './squares.ts';
import { type Point, wallsOf } from './walls.ts';

export const doorState = ({ openDoors, lockedDoors }: BattleMap, door: number): DoorState =>
  openDoors?.includes(door) ? 'open' : lockedDoors?.includes(door) ? 'locked' : 'closed';

export function setDoor(map: BattleMap, door: number, state: DoorState): void {
  const listWith = (doors: number[] = [], isIn: boolean): number[] | undefined => {
    const list = [...doors.filter((one) => one !== door), ...(isIn ? [door] : [])];
    return list.length ? list : undefined;
  };
  map.openDoors = listWith(map.openDoors, state === 'open');
  map.lockedDoors = listWith(map.lockedDoors, state === 'locked');
}

/** An edit may have moved doors in the plan's list. */
export function renumberDoors(map: BattleMap, old: Plan, plan: Plan): void {
  const numbers = new Map(plan.doors.map((door, index) => [door.join(), index]));
  for (const list of ['openDoors', 'lockedDoors'] as const) {
    const doors = map[list]?.flatMap((door) => numbers.get(old.doors[door]?.join() ?? '') ?? []);
    map[list] = doors?.length ? doors : undefined;
  }
}

/** The squares to either side of its middle. */
export function doorSides({ columns, rows }: Plan, [x1, y1, x2, y2]: Segment): Square[] {
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(value)));
  const [a, b] = [0.5, -0.5].map((offset) => ({
    x: within((x1 + x2) / 2 - 0.01 + (offset * (y1 - y2)) / length, columns),
    y: within((y1 + y2) / 2 - 0.01 + (offset * (x2 - x1)) / length, rows),
  })) as [Square, Square];
  return sameSquare(a, b) ? [a] : [a, b].sort((one, other) => one.y - other.y || one.x - other.x);
}

export const doorName = (plan: Plan, door: number): string =>
  doorSides(plan, plan.doors[door] as Segment)
    .map(squareName)
    .join('/');

export const isDoorSeen = (table: Table, door: number): boolean => {
  const { plan } = wallsOf(table);
  return doorSides(plan, plan.doors[door] as Segment).some((square) => isSeen(table, square));
};

/** Keeping clear of its ends, where it meets the wall. */
function nearestPoint([x1, y1, x2, y2]: Segment, { x, y }: Point): Point {
  const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
  const share = Math.max(0.1, Math.min(0.9, along));
  return { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share };
}

/** In squares, from the middle of one. It takes in a door that only touches a corner. */
const ARMS_LENGTH = 1.1;

/** The doors that can be touched from these squares, the nearest first. */
export function doorsBeside(table: Table, squares: Square[]): number[] {
  const walls = wallsOf(table);
  const gapTo = (door: Segment, square: Square): number => {
    const centre = { x: square.x + 0.5, y: square.y + 0.5 };
    const { x, y } = nearestPoint(door, centre);
    const gap = Math.hypot(x - centre.x, y - centre.y);
    const short = { x: x + (centre.x - x) * 0.1, y: y + (centre.y - y) * 0.1 };
    const isClear = gap <= ARMS_LENGTH && (gap < 0.1 || !walls.crosses(centre.x, centre.y, short.x, short.y));
    return isClear ? gap : Number.POSITIVE_INFINITY;
  };
  return walls.plan.doors
    .map((segment, door) => ({ door, gap: Math.min(...squares.map((square) => gapTo(segment, square))) }))
    .filter(({ gap }) => Number.isFinite(gap))
    .sort((a, b) => a.gap - b.gap)
    .map(({ door }) => door);
}

export const doorsInReach = (table: Table, creature: Placed): number[] =>
  doorsBeside(table, wallsOf(table).squaresOf(creature.at, sideOf(creature)));
