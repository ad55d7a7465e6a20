// Squares, their names, and rectangles of them.
import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, type Plan, type Square } from '../../model/plan.ts';

export type Extent = Pick<Plan, 'columns' | 'rows'>;

/** Both corners are included. */
export interface Rectangle {
  from: Square;
  to: Square;
}

export const feetOf = (squares: number): number => squares * FEET_A_SQUARE;

const LETTERS = 26;
const CODE_OF_A = 65;

/** 0 is A, and 26 is AA. */
export const columnName = (x: number): string =>
  (x < LETTERS ? '' : columnName(Math.floor(x / LETTERS) - 1)) + String.fromCharCode(CODE_OF_A + (x % LETTERS));

export const squareName = ({ x, y }: Square): string => `${columnName(x)}${y + 1}`;

export const positionName = (at: Position): string => `${squareName(at)}${at.height ? `, ${at.height} ft up` : ''}`;

export const rectangleName = ({ from, to }: Rectangle): string =>
  sameSquare(from, to) ? squareName(from) : `${squareName(from)}:${squareName(to)}`;

/** Reads `B3` or `b 3`. The square may lie off any map. */
export function parseSquare(text: string): Square | undefined {
  const [, letters, digits] = /^([A-Z]{1,2})[ -]?(\d{1,3})$/.exec(text.normalize('NFKC').trim().toUpperCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - CODE_OF_A + 1, 0);
  return { x: column - 1, y: Number(digits) - 1 };
}

export const sameSquare = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;

/** Whether a space of `side` squares a side, with this top left square, lies on the map. */
export const fitsOn = ({ columns, rows }: Extent, { x, y }: Square, side = 1): boolean =>
  x >= 0 && y >= 0 && x + side <= columns && y + side <= rows;

export const spaceAt = ({ x, y }: Square, side: number): Rectangle => ({
  from: { x, y },
  to: { x: x + side - 1, y: y + side - 1 },
});

export const overlap = (a: Rectangle, b: Rectangle): boolean =>
  a.from.x <= b.to.x && b.from.x <= a.to.x && a.from.y <= b.to.y && b.from.y <= a.to.y;

export function squaresIn({ from, to }: Rectangle): Square[] {
  const squares: Square[] = [];
  for (let y = from.y; y <= to.y; y++) for (let x = from.x; x <= to.x; x++) squares.push({ x, y });
  return squares;
}

/** One step in each direction, clockwise from north, as a d8 gives them. */
export const COMPASS_STEPS: readonly Square[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];
