// An area of effect: its shape, where it is put on a map, and what it does while it stays there.
import * as z from 'zod';
import { COST } from './cost.ts';
import { FLAG, int, NAME } from './fields.ts';
import { CREATURE_ID } from './ids.ts';
import { some } from './lists.ts';
import { MAP_LIMITS, SQUARE } from './plan.ts';

const FEET = int(0, 9999);

export const AREA = z.object({
  shape: z.enum(['cone', 'cube', 'cylinder', 'emanation', 'line', 'sphere', 'square', 'wall']),
  feet: FEET,
  /** Of a line, in feet. Left out, 5. */
  width: FEET.optional(),
  /** It falls only on those in it whom the actor chooses. */
  chosen: FLAG,
  /** It spreads round corners, to whatever it can get to without leaving its shape. */
  spreads: FLAG,
});
export type Area = z.infer<typeof AREA>;

const SQUARES = z.number().min(-2000).max(2000);
const COORDINATE = z.number().min(0).max(MAP_LIMITS.side);

const PLACED = AREA.extend({
  /** A round area is centred on this square's top left corner. A cube has it as its top left square, and a wall as its first. */
  at: SQUARE.extend({ height: FEET.optional() }).optional(),
  /** A wall's last square. */
  to: SQUARE.optional(),
  /** The point that it spreads from. Left out, it comes from the actor, and goes wherever they do. */
  origin: z.object({ x: COORDINATE, y: COORDINATE }).optional(),
  /** The way that it points, from the actor. */
  heading: z.object({ x: SQUARES, y: SQUARES, up: SQUARES }).optional(),
});

export const PLACEMENT = PLACED.extend({
  /** The others of a spell that makes several at once. Nobody is caught twice. */
  more: some(PLACED, 9, 1).optional(),
});
export type Placement = z.infer<typeof PLACEMENT>;

/** `step` is each 5 ft that a creature moves in it. */
const AREA_MOMENT = z.enum(['enter', 'step', 'turn-start', 'turn-end']);
export type AreaMoment = z.infer<typeof AREA_MOMENT>;

/** Its effects are those of the action that the caster's lasting effect grants under the same name. */
export const STAYING = z.object({
  on: some(AREA_MOMENT, AREA_MOMENT.options.length, 1).optional(),
  /** It also acts on whoever it is moved onto, and on nobody twice in a turn. */
  sweeps: FLAG,
  /** It acts so many feet beyond its squares. A wall does so on its far side, and only as a turn ends. */
  beyond: int(5, 30).optional(),
  /** A square of `slowing` costs 5 ft more on top of difficult ground, and one of `thick` 15 ft more. */
  ground: z.enum(['difficult', 'slowing', 'thick', 'solid']).optional(),
  /** Nobody sees into it, out of it or through it. */
  obscures: FLAG,
  /** What obscures it is magical darkness, which some eyes pierce. */
  dark: FLAG,
  /** The name of a lasting effect that it gives, and that ends on leaving it. */
  whileInside: NAME.optional(),
  /** The caster can move it so far, or turn it. */
  moves: z.object({ feet: FEET.optional(), cost: COST.optional() }).optional(),
  /** It moves so many feet away from the caster as their turn starts. */
  drifts: int(5, 60).optional(),
});
export type Staying = z.infer<typeof STAYING>;

export const AIMED_AREA = PLACEMENT.extend({
  stays: STAYING.optional(),
  /** The name of the actor's lasting area that is moved to here. */
  moved: NAME.optional(),
});
export type AimedArea = z.infer<typeof AIMED_AREA>;

/** It lasts while its caster has the lasting effect of this name. */
const LASTING_AREA = z.object({ name: NAME, caster: CREATURE_ID, place: PLACEMENT, stays: STAYING });
export type LastingArea = z.infer<typeof LASTING_AREA>;

export const MOST_AREAS = 20;
export const LASTING_AREAS = some(LASTING_AREA, MOST_AREAS);
