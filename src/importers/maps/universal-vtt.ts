// Universal VTT, as Dungeondraft and others write it: art, walls, doors and lights.
import * as z from 'zod';
import { validated } from '../../files/text-file.ts';
import { FEET_A_SQUARE, type Light, MAP_LIMITS, type Plan, type Segment } from '../../model/plan.ts';
import type { Sliced } from '../../slices.ts';
import { refuse } from '../../text/refusal.ts';

/** One file may hold the walls of several floors, so more are read than are kept. */
const MOST_POINTS = 20 * MAP_LIMITS.segments;
const POINTS_A_SLICE = 500;
const BRIGHTEST = 500;

const POINT = z.object({ x: z.number(), y: z.number() });
type Point = z.infer<typeof POINT>;

const UNREAD = z.array(z.unknown()).nullish();
const FILE = z.object({
  resolution: z.object({ map_origin: POINT.default({ x: 0, y: 0 }), map_size: POINT }),
  line_of_sight: UNREAD,
  objects_line_of_sight: UNREAD,
  portals: UNREAD,
  lights: UNREAD,
  image: z.string().nullish(),
});
const PORTAL = z.object({ bounds: z.tuple([POINT, POINT]), closed: z.boolean().default(true) });
const LIGHT = z.object({ position: POINT, range: z.number().min(0) });

export interface ImportedMap {
  plan: Plan;
  openDoors: number[];
  /** Not yet scaled. */
  picture?: Uint8Array;
}

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** The part of a segment that lies on the map, if any does. */
function clipped({ columns, rows }: Plan, from: Point, to: Point): Segment | undefined {
  let [enters, leaves] = [0, 1];
  for (const [start, end, side] of [
    [from.x, to.x, columns],
    [from.y, to.y, rows],
  ] as const) {
    if (start === end) {
      if (start < 0 || start > side) return undefined;
      continue;
    }
    const crossings = [-start / (end - start), (side - start) / (end - start)];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  if (!(enters < leaves)) return undefined;
  const at = (share: number): [number, number] => [
    rounded(from.x + (to.x - from.x) * share),
    rounded(from.y + (to.y - from.y) * share),
  ];
  const [[x1, y1], [x2, y2]] = [at(enters), at(leaves)];
  const isOnMap = [x1, x2].every((x) => x >= 0 && x <= columns) && [y1, y2].every((y) => y >= 0 && y <= rows);
  return isOnMap && (x1 !== x2 || y1 !== y2) ? [x1, y1, x2, y2] : undefined;
}

function add<T>(list: T[], item: T, most: number, what: string): void {
  if (list.push(item) > most)
    refuse(`That map has more than ${most} ${what}, which is the limit. Nothing was imported.`);
}

function emptyPlan({ x, y }: Point): Plan {
  const [columns, rows] = [Math.round(x), Math.round(y)];
  if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MAP_LIMITS.side)
    refuse(`That map is ${x}×${y} squares, and a side may have 1 to ${MAP_LIMITS.side}. Export a part of it.`);
  if (Math.abs(columns - x) > 0.05 || Math.abs(rows - y) > 0.05)
    refuse(`That map is ${x}×${y} squares, so its grid would not line up. Export it at a whole number of squares.`);
  return { columns, rows, walls: [], doors: [], terrain: [], lights: [] };
}

export const isUniversalVtt = (json: unknown): boolean =>
  typeof json === 'object' && json !== null && 'resolution' in json;

export function* readUniversalVtt(json: unknown): Sliced<ImportedMap> {
  const file = validated(FILE, json);
  const { map_origin: origin, map_size: size } = file.resolution;
  const plan = emptyPlan(size);
  const openDoors: number[] = [];
  const onMap = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  let points = 0;
  function* read<T>(schema: z.ZodType<T>, value: unknown, path: PropertyKey[]): Sliced<T> {
    if (++points > MOST_POINTS) refuse(`That map has more than ${MOST_POINTS} points, which is the limit.`);
    if (points % POINTS_A_SLICE === 0) yield;
    return validated(schema, value, path);
  }

  for (const field of ['line_of_sight', 'objects_line_of_sight'] as const)
    for (const [index, line] of (file[field] ?? []).entries()) {
      let last: Point | undefined;
      for (const [at, value] of ((yield* read(UNREAD, line, [field, index])) ?? []).entries()) {
        const point = onMap(yield* read(POINT, value, [field, index, at]));
        const wall = last && clipped(plan, last, point);
        if (wall) add(plan.walls, wall, MAP_LIMITS.segments, 'wall segments');
        last = point;
      }
    }
  for (const [index, value] of (file.portals ?? []).entries()) {
    const { bounds, closed } = yield* read(PORTAL, value, ['portals', index]);
    const door = clipped(plan, onMap(bounds[0]), onMap(bounds[1]));
    if (!door) continue;
    if (!closed) openDoors.push(plan.doors.length);
    add(plan.doors, door, MAP_LIMITS.doors, 'doors');
  }
  for (const [index, value] of (file.lights ?? []).entries()) {
    const { position, range } = yield* read(LIGHT, value, ['lights', index]);
    const { x, y } = onMap(position);
    // Its range is in squares, and the outer half is dim.
    const light: Light = {
      x: rounded(x),
      y: rounded(y),
      feet: Math.min(BRIGHTEST, Math.round(range / 2) * FEET_A_SQUARE),
    };
    if (x >= 0 && y >= 0 && x <= plan.columns && y <= plan.rows) add(plan.lights, light, MAP_LIMITS.lights, 'lights');
  }
  yield;
  const picture = file.image ? Buffer.from(file.image.replace(/^data:[^,]{0,40},/, ''), 'base64') : undefined;
  return { plan, openDoors, picture };
}
