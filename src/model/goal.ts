// Where on a map a creature is told to go.
import * as z from 'zod';
import { CREATURE_ID } from './ids.ts';
import { SQUARE } from './plan.ts';

/** `to` a creature is next to it. `toward` and `away` go as far as they can. */
export const GOAL = z.object({
  how: z.enum(['to', 'toward', 'away']),
  of: z.union([SQUARE, z.object({ creature: CREATURE_ID })]),
});
export type Goal = z.infer<typeof GOAL>;
