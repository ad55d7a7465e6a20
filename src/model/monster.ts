import * as z from 'zod';
import { NAME } from './fields.ts';
import { SHEET } from './sheet.ts';

/** A stat block. */
export const MONSTER = z.object({
  name: NAME,
  sheet: SHEET,
  /** Its traits and actions, a paragraph each. */
  text: z.array(z.string()),
  /** How many of those paragraphs, from the first, are traits. */
  traitCount: z.int().optional(),
  /** Lines that are only shown: senses, ways of moving, a spreadsheet's other columns. */
  details: z.array(z.string()).optional(),
});
export type Monster = z.infer<typeof MONSTER>;
