// What changes of a map from turn to turn. Each history entry copies it, so it is kept small.
import * as z from 'zod';
import { FLAG, int } from './fields.ts';
import { CREATURE_ID } from './ids.ts';
import { some } from './lists.ts';
import { MAP_LIMITS, MAP_PART_ID, SQUARE } from './plan.ts';

export const HIGHEST = 1000;
export const LONGEST_TRAIL = 200;

/** A creature's top left square, and how many feet it is above the ground. */
export const POSITION = SQUARE.extend({ height: int(1, HIGHEST).optional() });
export type Position = z.infer<typeof POSITION>;

/** What a creature has done with its movement in this turn. */
export const MOVEMENT = z.object({
  /** The feet of its speed that are gone. */
  used: int(0, 1e6).optional(),
  /** The feet that it has covered. */
  covered: int(0, 1e6).optional(),
  /** Its next diagonal step is a long one. */
  oddDiagonal: FLAG,
  dashes: int(1, 99).optional(),
  disengaged: FLAG,
});
export type Movement = z.infer<typeof MOVEMENT>;

export const BATTLE_MAP = z.object({
  plan: MAP_PART_ID,
  /** By their place in the plan's list. */
  openDoors: some(int(0, MAP_LIMITS.doors - 1), MAP_LIMITS.doors).optional(),
  /** What the party has seen: a bit a square, row by row, in base64url. Left out, all of it. */
  seen: z.lazy(() => z.string().regex(/^[\w-]{0,1700}$/)).optional(),
  /** The latest move that players saw: where it began, turned and ended, as top left squares. */
  lastMove: z.object({ creature: CREATURE_ID, path: some(SQUARE, LONGEST_TRAIL, 2) }).optional(),
});
export type BattleMap = z.infer<typeof BATTLE_MAP>;
