import * as z from 'zod';
import { int, LONG_NAME, NAME } from './fields.ts';

export const RESOURCE = z.object({
  id: LONG_NAME,
  name: NAME,
  max: int(1, 999),
  /** `recharge` is the lowest face of a d6, rolled as each turn starts, that brings it back. */
  returns: z.union([z.enum(['turn', 'short-rest', 'long-rest']), z.object({ recharge: int(1, 6) })]),
  /** Of one that needs a long rest: so many come back with a short one. */
  perShortRest: int(1, 999).optional(),
});
export type Resource = z.infer<typeof RESOURCE>;
