// What rarely changes of a map. A plan is stored once and never changed, so an edit makes a new one and undo only swaps an id.
import * as z from 'zod';
import { int } from './fields.ts';
import { some } from './lists.ts';

export const MAP_LIMITS = { side: 100, segments: 5000, doors: 500, patches: 500, lights: 200 };

export const FEET_A_SQUARE = 5;

/** Made from its content, so it means the same on every server. */
export const MAP_PART_ID = z.string().regex(/^[\w-]{22}$/);

/** Counted from 0 at the top left, so B3 is 1, 2. */
export const SQUARE = z.object({ x: int(0, MAP_LIMITS.side - 1), y: int(0, MAP_LIMITS.side - 1) });
export type Square = z.infer<typeof SQUARE>;

/** In squares from the top left corner. An imported wall may end anywhere. */
const COORDINATE = z.lazy(() => z.number().min(0).max(MAP_LIMITS.side));

const SEGMENT = z.tuple([COORDINATE, COORDINATE, COORDINATE, COORDINATE]);
export type Segment = [x1: number, y1: number, x2: number, y2: number];

export const TERRAINS = ['difficult', 'fire'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** A rectangle of squares, both corners included. */
const PATCH = z.object({ kind: z.enum(TERRAINS), from: SQUARE, to: SQUARE });
export type Patch = z.infer<typeof PATCH>;

/** `feet` is how far it shines brightly. */
const LIGHT = z.object({ x: COORDINATE, y: COORDINATE, feet: int(0, 500) });
export type Light = z.infer<typeof LIGHT>;

export const PLAN = z.object({
  columns: int(1, MAP_LIMITS.side),
  rows: int(1, MAP_LIMITS.side),
  walls: some(SEGMENT, MAP_LIMITS.segments),
  doors: some(SEGMENT, MAP_LIMITS.doors),
  terrain: some(PATCH, MAP_LIMITS.patches),
  lights: some(LIGHT, MAP_LIMITS.lights),
  art: MAP_PART_ID.optional(),
});
export type Plan = z.infer<typeof PLAN>;
