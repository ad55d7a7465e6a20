// What events are made of. They are never read from a file, so they set no limits of their own.
import * as z from 'zod';
import { LIFE } from '../creature.ts';
import { CREATURE_ID } from '../ids.ts';
import { ROLL } from '../roll.ts';

export const TEXT = z.string();
export const TEXTS = z.array(TEXT);
export const NUMBER = z.number();
export const YES_NO = z.boolean();
export const FROM_TO = z.object({ from: NUMBER, to: NUMBER });

export const event = <Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> => z.object({ type: z.literal(type), ...fields });

/** A creature as it stood when the event was written, which fixes who may know of it. */
export const REF = z.object({
  id: CREATURE_ID,
  name: TEXT,
  /** `sheet`: its numbers are the DM's secret. `all`: so is its being there. */
  secrecy: z.enum(['sheet', 'all']).optional(),
});
export type Ref = z.infer<typeof REF>;

export const LABEL = z.object({ name: TEXT, emoji: TEXT });
export type Label = z.infer<typeof LABEL>;

export const HEALTH_WORD = z.enum(['unhurt', 'hurt', 'bloodied', 'barely standing', ...LIFE.exclude(['up']).options]);
export type HealthWord = z.infer<typeof HEALTH_WORD>;

export const HIT_POINTS = z.object({ hp: NUMBER, maxHp: NUMBER, tempHp: NUMBER });
export type HitPoints = z.infer<typeof HIT_POINTS>;

/** A number added to a d20, with its cause. */
export const PART = z.object({ cause: TEXT, value: NUMBER, dice: TEXT.optional() });
export type Part = z.infer<typeof PART>;

export const D20_ROLL = z.object({
  total: NUMBER,
  /** What the track and the conditions added. */
  parts: z.array(PART),
  advantage: TEXTS,
  disadvantage: TEXTS,
  /** What took its advantage away. */
  noAdvantage: TEXT.optional(),
  /** The conditions that make it fail whatever the total. */
  fails: TEXTS,
  /** An ally's aura that nobody was asked about, and that might have turned a failed save. */
  uncounted: z.object({ cause: TEXT, dice: TEXT.optional(), from: TEXT, feet: NUMBER }).optional(),
  /** Bonus dice that a condition stopped. */
  lost: z.object({ by: TEXT, dice: TEXTS }).optional(),
  /** The die and the creature's own bonus: left out for those who may not see its sheet. */
  base: z
    .object({
      sum: NUMBER,
      natural: NUMBER.optional(),
      dropped: NUMBER.optional(),
      entered: z.enum(['roll', 'total']).optional(),
      bonus: ROLL.optional(),
    })
    .optional(),
});
export type D20 = z.infer<typeof D20_ROLL>;
