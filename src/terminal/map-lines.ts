// A map in characters: three columns and two lines to a square, of which the first of each are for its edges.
import { columnName } from '../engine/grid/squares.ts';
import type { Segment, Square } from '../model/plan.ts';
import type { MapView } from '../view/map/map-view.ts';

const [WIDE, TALL] = [3, 2];
const MARGIN = '    ';

function groundAt({ hasTerrain, areas, isDark }: MapView, square: Square): string {
  if (areas.some(({ squares }) => squares.some(({ x, y }) => x === square.x && y === square.y))) return '**';
  if (hasTerrain('fire', square)) return '^^';
  if (hasTerrain('difficult', square)) return '::';
  return isDark?.(square) ? '░░' : ' .';
}

export function mapLines(view: MapView): string[] {
  const { frame, plan, openDoors, tokens, isDark, seesAll } = view;
  const cells = Array.from({ length: frame.rows * TALL + 1 }, () => Array<string>(frame.columns * WIDE + 1).fill(' '));
  const put = (column: number, line: number, text: string): void => {
    const row = cells[line] ?? [];
    for (const [index, character] of [...text].entries()) if (row[column + index]) row[column + index] = character;
  };
  const putInSquare = (x: number, y: number, text: string, before = 0): void =>
    put((x - frame.x) * WIDE + 1 - before, (y - frame.y) * TALL + 1, text);
  const isKnown = (x: number, y: number): boolean =>
    seesAll || !isDark || (x >= 0 && x < plan.columns && !isDark({ x: Math.floor(x), y: Math.floor(y) }));
  const trace = ([x1, y1, x2, y2]: Segment, character: string): void => {
    const steps = Math.ceil(Math.max(Math.abs(x2 - x1) * WIDE, Math.abs(y2 - y1) * TALL, 1));
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [x1 + ((x2 - x1) * step) / steps, y1 + ((y2 - y1) * step) / steps];
      if ([-0.01, 0.01].some((across) => isKnown(x + across, y - 0.01) || isKnown(x + across, y + 0.01)))
        put(Math.round((x - frame.x) * WIDE), Math.round((y - frame.y) * TALL), character);
    }
  };

  for (let y = frame.y; y < frame.y + frame.rows; y++)
    for (let x = frame.x; x < frame.x + frame.columns; x++)
      putInSquare(x, y, isKnown(x, y) ? groundAt(view, { x, y }) : '░░');
  for (const [index, door] of plan.doors.entries()) trace(door, openDoors.includes(index) ? "'" : '+');
  for (const wall of plan.walls) trace(wall, '#');
  for (const { x, y } of tokens.filter(({ life }) => life === 'dead')) putInSquare(x, y, ' x');
  const living = tokens.filter(({ life }) => life !== 'dead').sort((a, b) => b.size - a.size);
  for (const { x, y, size, label, up } of living) {
    for (let part = 0; part < size * size; part++) putInSquare(x + (part % size), y + Math.floor(part / size), label);
    if (up) putInSquare(x, y, '>', 1);
  }

  const columns = Array.from({ length: frame.columns }, (_, index) => columnName(frame.x + index).padStart(WIDE));
  const lines = cells.map((row, line) => {
    const number = line % TALL ? `${frame.y + (line + 1) / TALL} `.padStart(MARGIN.length) : MARGIN;
    return (number + row.join('')).trimEnd();
  });
  // The line between two rows is left out unless a wall or a door lies on it.
  return [MARGIN + columns.join(''), ...lines.filter((line) => /[^ #]|##/.test(line))];
}
