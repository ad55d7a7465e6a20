import * as z from 'zod';
import { NAME } from './fields.ts';
import { SHEET } from './sheet.ts';

/** A stat block. */
export const MONSTER = z.object({
  name: NAME,
  sheet: SHEET,
  /** Its traits and actions, for the DM to read. */
  text: z.array(z.string()),
});
export type Monster = z.infer<typeof MONSTER>;
