// What lies under the tokens, and the dark over it. The pen's unit is a square, and its origin the map's corner.
import type { Image, SKRSContext2D as Pen } from '@napi-rs/canvas';
import type { Patch, Segment, Square } from '../../model/plan.ts';
import type { Frame } from './crop.ts';
import type { MapView } from './map-view.ts';

export const INK = '#111114';
export const UP = '#ffd400';
const FLOOR = '#f3eee2';
const DARK = '#17181c';
const AREA_COLOURS = ['#8e44ad', '#0f9d8a', '#d35400', '#2471a3'];

/** `pixel` is the size of one in squares. A line on whole pixels is sharp, and quicker to compress. */
function paintGrid(pen: Pen, { x, y, columns, rows }: Frame, pixel: number, colour: string): void {
  pen.fillStyle = colour;
  for (let column = x + 1; column < x + columns; column++) pen.fillRect(column, y, pixel, rows);
  for (let row = y + 1; row < y + rows; row++) pen.fillRect(x, row, columns, pixel);
}

function trace(pen: Pen, segments: Segment[]): void {
  pen.beginPath();
  for (const [x1, y1, x2, y2] of segments) {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  }
}

/** Strokes the path twice, so that it stands out from art of any colour. */
export function outlined(pen: Pen, colour: string, outline: string, width: number): void {
  pen.strokeStyle = outline;
  pen.lineWidth = width + 0.1;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

const crosses = ({ x, y, columns, rows }: Frame, [x1, y1, x2, y2]: Segment): boolean =>
  Math.max(x1, x2) >= x && Math.min(x1, x2) <= x + columns && Math.max(y1, y2) >= y && Math.min(y1, y2) <= y + rows;

function paintWalls(pen: Pen, { plan, frame, openDoors, lockedDoors }: MapView): void {
  const shown = (segment: Segment): boolean => crosses(frame, segment);
  pen.lineCap = 'square';
  trace(pen, plan.walls.filter(shown));
  outlined(pen, '#1d1d22', plan.art ? '#ffffff' : FLOOR, 0.14);
  pen.lineCap = 'butt';
  trace(
    pen,
    plan.doors.filter((door, index) => shown(door) && !openDoors.includes(index)),
  );
  outlined(pen, '#d98a2b', '#1d1d22', 0.2);
  trace(
    pen,
    plan.doors.filter((_, index) => lockedDoors.includes(index)),
  );
  outlined(pen, '#e0201b', '#ffffff', 0.2);
  pen.setLineDash([0.125, 0.125]);
  trace(
    pen,
    plan.doors.filter((door, index) => shown(door) && openDoors.includes(index)),
  );
  outlined(pen, '#d98a2b', '#1d1d2260', 0.1);
  pen.setLineDash([]);
}

function squaresOf(frame: Frame, has: (square: Square) => boolean): Square[] {
  const squares: Square[] = [];
  for (let y = frame.y; y < frame.y + frame.rows; y++)
    for (let x = frame.x; x < frame.x + frame.columns; x++) if (has({ x, y })) squares.push({ x, y });
  return squares;
}

/** They come row by row, so neighbours are filled as one. */
function fill(pen: Pen, squares: Square[], colour: string): void {
  pen.fillStyle = colour;
  let from = 0;
  for (const [index, { x, y }] of squares.entries()) {
    const next = squares[index + 1];
    if (next?.y === y && next.x === x + 1) continue;
    pen.fillRect(x - index + from, y, index - from + 1, 1);
    from = index + 1;
  }
}

/** Each has a mark as well as a colour. */
function paintTerrain(pen: Pen, view: MapView, kind: Patch['kind'], tint: string, ink: string, mark: number[][]): void {
  const squares = squaresOf(view.frame, (square) => view.hasTerrain(kind, square));
  fill(pen, squares, tint);
  pen.fillStyle = ink;
  for (const { x, y } of squares) {
    pen.beginPath();
    for (const [across = 0, down = 0] of mark) pen.lineTo(x + across, y + down);
    pen.fill();
  }
}

const RUBBLE = [
  [0.5, 0.32],
  [0.7, 0.66],
  [0.3, 0.66],
];
const FLAME = [
  [0.52, 0.16],
  [0.72, 0.6],
  [0.6, 0.8],
  [0.4, 0.8],
  [0.28, 0.6],
  [0.37, 0.38],
  [0.45, 0.5],
];

function paintLights(pen: Pen, { plan, frame }: MapView): void {
  for (const { x, y } of plan.lights.filter((light) => crosses(frame, [light.x, light.y, light.x, light.y]))) {
    pen.beginPath();
    pen.arc(x, y, 0.1, 0, 2 * Math.PI);
    outlined(pen, '#ffd93b', '#7a5b00', 0.16);
  }
}

function paintAreas(pen: Pen, { areas }: MapView): void {
  for (const [index, { squares }] of areas.entries()) {
    const colour = AREA_COLOURS[index % AREA_COLOURS.length] as string;
    fill(pen, squares, `${colour}55`);
    const inside = new Set(squares.map(({ x, y }) => `${x} ${y}`));
    const edges: Segment[] = [];
    for (const { x, y } of squares) {
      if (!inside.has(`${x} ${y - 1}`)) edges.push([x, y, x + 1, y]);
      if (!inside.has(`${x} ${y + 1}`)) edges.push([x, y + 1, x + 1, y + 1]);
      if (!inside.has(`${x - 1} ${y}`)) edges.push([x, y, x, y + 1]);
      if (!inside.has(`${x + 1} ${y}`)) edges.push([x + 1, y, x + 1, y + 1]);
    }
    trace(pen, edges);
    pen.strokeStyle = colour;
    pen.lineWidth = 0.08;
    pen.stroke();
  }
}

function paintTrail(pen: Pen, { squares, size }: NonNullable<MapView['trail']>): void {
  const [start] = squares;
  if (!start) return;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.beginPath();
  pen.arc(start.x + size / 2, start.y + size / 2, 0.08, 0, 2 * Math.PI);
  for (const { x, y } of squares) pen.lineTo(x + size / 2, y + size / 2);
  outlined(pen, UP, INK, 0.1);
  pen.lineCap = 'butt';
}

export function paintGround(pen: Pen, view: MapView, pixel: number, art?: Image): void {
  const { plan, frame, isDark, isUnlit, seesAll } = view;
  if (art) pen.drawImage(art, 0, 0, plan.columns, plan.rows);
  else {
    pen.fillStyle = FLOOR;
    pen.fillRect(frame.x, frame.y, frame.columns, frame.rows);
  }
  paintTerrain(pen, view, 'difficult', '#8a6d3b48', '#5c4520b0', RUBBLE);
  paintTerrain(pen, view, 'fire', '#ff6a0060', '#e03500', FLAME);
  paintGrid(pen, frame, pixel, art ? '#00000070' : '#bdb5a2');
  if (isUnlit) fill(pen, squaresOf(frame, isUnlit), '#0b144570');
  paintAreas(pen, view);
  paintLights(pen, view);
  // The DM sees the walls sharply through the shade.
  if (isDark && seesAll) fill(pen, squaresOf(frame, isDark), `${DARK}78`);
  paintWalls(pen, view);
  if (view.trail) paintTrail(pen, view.trail);
  if (isDark && !seesAll) fill(pen, squaresOf(frame, isDark), DARK);
}
