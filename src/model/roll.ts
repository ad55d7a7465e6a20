import * as z from 'zod';
import { FLAG } from './fields.ts';

const DIE = z.object({
  face: z.int(),
  /** The faces that it showed before it was rolled again. */
  rerolled: z.array(z.int()).optional(),
  /** What it showed before a minimum or a maximum changed it. */
  natural: z.int().optional(),
  /** It brought another die. */
  exploded: FLAG,
  dropped: FLAG,
});
export type Die = z.infer<typeof DIE>;

export const ROLL = z.object({
  dice: z.string(),
  total: z.number(),
  /** Every face that counts. Empty for a plain number. */
  faces: z.array(z.int()),
  dropped: z.array(z.int()).optional(),
  /** Every die, when some were rerolled, changed or exploded. Empty if they are too many to show. */
  detail: z.array(DIE).optional(),
});
export type Roll = z.infer<typeof ROLL>;
