import * as z from 'zod';
import { NAME, NOTATION } from './fields.ts';
import { SHEET } from './sheet.ts';

/** The stat block that was picked for a `summon` or a `transform`. `count` is a number or dice. */
export const CHOSEN_BLOCK = z.object({ name: NAME, sheet: SHEET, count: NOTATION.optional() });
export type ChosenBlock = z.infer<typeof CHOSEN_BLOCK>;
