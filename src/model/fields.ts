// The pieces of which the model's schemas are made. Their limits are those of a typed command, since files are read with them.
import * as z from 'zod';
import { OverBudget } from '../budget.ts';
import { type Dice, notation } from '../dice/dice.ts';
import { parseDice, readDice } from '../dice/parse.ts';
import { Refusal } from '../text/refusal.ts';
import { tidy } from '../text/typed.ts';
import { LIMITS } from './limits.ts';

// These are built on first use, which keeps that work out of start-up.
export const int = (min: number, max: number): z.ZodType<number> => z.lazy(() => z.int().min(min).max(max));
export const words = (most: number, fewest = 1): z.ZodType<string> =>
  z.lazy(() => z.string().overwrite(tidy).min(fewest).max(most));
export const keyIn = <Key extends string>(object: Record<Key, unknown>): z.ZodEnum<{ [K in Key]: K }> =>
  z.enum(Object.keys(object) as Key[]);

export const FLAG = z.boolean().optional();
export const ROUND = int(0, 1e9);
export const EDGE = z.enum(['start', 'end']);

// Numbering may lengthen a name, and one character may take two units.
export const LONG_NAME = words(2 * LIMITS.name + 24);
export const NAME = LONG_NAME.refine(
  (text) => [...text.replace(/( \d{1,7}){0,2}( group( \d{1,7})?)?$/, '')].length <= LIMITS.name,
  { error: `expected at most ${LIMITS.name} characters` },
);

/** Version 1 may have stored more, so it is cut and not refused. */
export const cappedHp = (min: number): z.ZodInt =>
  z
    .int()
    .min(min)
    .overwrite((hp) => Math.min(hp, LIMITS.hp));

/** The normal form is what was stored. It may be longer than what can be typed, and version 1 stored larger numbers. */
function diceIn(text: string): Dice {
  const stored = parseDice(text);
  return notation(stored) === text ? stored : readDice(text);
}

/** Dice in normal notation. */
export const NOTATION = z.string().transform((text, context) => {
  try {
    return notation(diceIn(text));
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof OverBudget) throw error;
    context.addIssue({ code: 'custom', message: 'expected dice within the limits, such as 1d6+2' });
    return z.NEVER;
  }
});
