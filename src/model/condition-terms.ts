// What a condition and a lasting effect can both do to their bearer.
import * as z from 'zod';
import { FLAG, int, NOTATION, words } from './fields.ts';
import { CONDITION_ID } from './ids.ts';
import { LIMITS, MODIFIER_LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE, DAMAGE_TYPE_LIST, MOST_WORDS } from './terms.ts';

/** How attacks against the bearer go. */
const EXPOSURE = z.object({
  effect: z.enum(['advantage', 'disadvantage', 'critical']),
  range: z.enum(['near', 'far']).optional(),
  type: DAMAGE_TYPE.optional(),
});
export type Exposure = z.infer<typeof EXPOSURE>;

/** `exertion` is the first move, action or reaction of a round; `weapon-or-gesture` each weapon attack and somatic spell. */
export const TIMINGS = ['turn-start', 'turn-end', 'round-end', 'exertion', 'weapon-or-gesture'] as const;
export type Timing = Ongoing['when'];

export const ONGOING = z.object({
  amount: NOTATION,
  type: DAMAGE_TYPE.optional(),
  /** `source-turn-start` is for a lasting effect: as the turn of the creature that gave it starts. */
  when: z.enum([...TIMINGS, 'source-turn-start']),
  /** For a condition that stacks: add the stacks to one roll, in place of rolling once for each. */
  plusStacks: FLAG,
});
export type Ongoing = z.infer<typeof ONGOING>;

export const ACTIVITIES = ['action', 'bonus-action', 'reaction', 'somatic-spell', 'levelled-spell'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const CONDITION_LIST = some(CONDITION_ID, 10).optional();

export const CONDITION_TERMS = {
  ongoing: ONGOING.optional(),
  exposed: some(EXPOSURE, MODIFIER_LIMITS.clauses).optional(),
  ac: int(-20, 20).optional(),
  speed: z
    .object({ feet: int(-120, 120), factor: z.literal<number[]>([0, 0.5, 2]) })
    .partial()
    .optional(),
  resist: DAMAGE_TYPE_LIST,
  vulnerable: DAMAGE_TYPE_LIST,
  forbids: some(z.enum(ACTIVITIES), MOST_WORDS).optional(),
  implies: CONDITION_LIST,
  /** Told on the bearer's turn, for what the bot cannot see. */
  reminder: words(LIMITS.note, 0).optional(),
};
