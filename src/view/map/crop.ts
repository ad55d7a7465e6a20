// Which part of a map a card shows. On a phone 15 columns read well, and 20 barely.
import type { Plan, Square } from '../../model/plan.ts';

/** In squares. */
export interface Frame extends Square {
  columns: number;
  rows: number;
}

export interface Footprint extends Square {
  /** Squares to a side. */
  size: number;
}

const FEWEST = { columns: 12, rows: 8 };
const MOST = 20;
const MARGIN = 2;

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** Along one axis: the nearest come in first, for as long as all fit. */
function span(nearestFirst: [number, number][], fewest: number, side: number): [start: number, length: number] {
  let [from, to] = nearestFirst[0] ?? [0, Math.min(side, MOST)];
  for (const [start, end] of nearestFirst)
    if (Math.max(to, end) - Math.min(from, start) <= MOST) [from, to] = [Math.min(from, start), Math.max(to, end)];
  const length = Math.min(side, clamp(Math.min(side, to + MARGIN) - Math.max(0, from - MARGIN), fewest, MOST));
  return [clamp(Math.floor((from + to - length) / 2), 0, side - length), length];
}

export const wholeOf = ({ columns, rows }: Plan): Frame => ({ x: 0, y: 0, columns, rows });

/** Round all of these if they fit, and else round the first and those nearest to it. */
export function frameRound(plan: Plan, things: Footprint[]): Frame {
  const [focus] = things;
  const apart = ({ x, y }: Square): number => (focus ? Math.max(Math.abs(x - focus.x), Math.abs(y - focus.y)) : 0);
  const near = things.filter((thing) => apart(thing) < MOST).sort((a, b) => apart(a) - apart(b));
  const [x, columns] = span(
    near.map(({ x, size }) => [x, x + size]),
    FEWEST.columns,
    plan.columns,
  );
  const [y, rows] = span(
    near.map(({ y, size }) => [y, y + size]),
    FEWEST.rows,
    plan.rows,
  );
  return { x, y, columns, rows };
}

export const isInFrame = (frame: Frame, { x, y, size }: Footprint): boolean =>
  x + size > frame.x && x < frame.x + frame.columns && y + size > frame.y && y < frame.y + frame.rows;
