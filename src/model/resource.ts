import * as z from 'zod';
import { int, NAME } from './fields.ts';

export const RESOURCE = z.object({
  id: z.string(),
  name: NAME,
  max: int(1, 999),
  /** `recharge` is the lowest face of a d6, rolled as each turn starts, that brings it back. */
  returns: z.union([z.enum(['turn', 'short-rest', 'long-rest']), z.object({ recharge: int(1, 6) })]),
});
export type Resource = z.infer<typeof RESOURCE>;
