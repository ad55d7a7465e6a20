import * as z from 'zod';
import { SAVE } from './abilities.ts';
import { LASTING } from './action.ts';
import { STRENGTH } from './condition.ts';
import { END_CAUSE, ESCAPE, REPEAT_TERMS } from './effect.ts';
import { cappedHp, EDGE, FLAG, int, NAME, NOTATION } from './fields.ts';
import { CONDITION_ID, CREATURE_ID, SEAT_ID } from './ids.ts';
import { LIMITS, MOST_APPLICATIONS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE } from './terms.ts';
import { areLightEnough, TRIGGER_LIMIT } from './trait.ts';

const ROUNDS = int(0, LIMITS.rounds);

export const EXPIRY = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('rounds'),
    left: ROUNDS,
    given: ROUNDS,
    /** The seat whose turn counts the rounds. Without one, they count as each round ends. */
    at: SEAT_ID.optional(),
    /** Ongoing damage still to come, so that N rounds is N ticks however the order changes. */
    ticks: ROUNDS.optional(),
  }),
  z.object({ kind: z.literal('turn'), edge: EDGE, of: SEAT_ID, begun: FLAG }),
]);
export type Expiry = z.infer<typeof EXPIRY>;

/** One gaining of a condition. The condition lasts while any of its applications does. */
export const APPLICATION = z.object({
  condition: CONDITION_ID,
  stacks: int(1, LIMITS.stacks).optional(),
  /** Ongoing damage. */
  amount: NOTATION.optional(),
  type: DAMAGE_TYPE.optional(),
  source: CREATURE_ID.optional(),
  expiry: EXPIRY.optional(),
  strength: STRENGTH.optional(),
  /** Taken off the HP maximum. */
  lostHp: cappedHp(1).optional(),
  /** Damage done to the ice. */
  wear: z.int().min(0).optional(),
  /** How far a lasting effect has got: points drained, damage dealt or taken, or turns without air. */
  count: int(0, LIMITS.hp).optional(),
  /** Added to the HP maximum. */
  extraHp: int(1, LIMITS.hp).optional(),
  /** `immunity` names the action to which a success makes the bearer immune. */
  save: SAVE.extend({ dc: int(-999, 99), spell: FLAG, ...REPEAT_TERMS, immunity: NAME.optional() }).optional(),
  /** Of a save with `repeatsNeeded`, so far. */
  repeats: z.object({ successes: int(0, 5), failures: int(0, 5) }).optional(),
  /** Whether the save for the coming end of turn has been rolled already. */
  saveRolled: FLAG,
  concentration: FLAG,
  /** The definition of a lasting effect, whose id is in no rulebook. */
  lasting: LASTING.optional(),
  endsOn: some(END_CAUSE, END_CAUSE.options.length).optional(),
  endsOnUse: NAME.optional(),
  /** It ends when the bearer no longer has this from the same source. */
  while: CONDITION_ID.optional(),
  escape: ESCAPE.extend({ dc: int(-999, 99).optional() }).optional(),
  /** Of the slot that it came from, for dispelling. */
  spellLevel: int(0, 9).optional(),
});
export type Application = z.infer<typeof APPLICATION>;

/** Prone, Wounded and exhaustion come without being gained, and so past the limits on gaining. */
export const LONGEST_APPLICATION_LIST = MOST_APPLICATIONS + 10;

/** All that one creature has. */
export const APPLICATIONS = some(APPLICATION, LONGEST_APPLICATION_LIST).superRefine((all, context) => {
  if (!areLightEnough(all.flatMap(({ lasting }) => lasting ?? [])))
    context.addIssue(`expected the triggers of lasting effects to have ${TRIGGER_LIMIT}`);
  const totals = new Map<string, { applications: number; stacks: number }>();
  for (const { condition, stacks = 0 } of all) {
    const total = totals.get(condition) ?? { applications: 0, stacks: 0 };
    totals.set(condition, { applications: total.applications + 1, stacks: total.stacks + stacks });
  }
  if (
    [...totals.values()].some(
      ({ applications, stacks }) => applications > LIMITS.applications + 1 || stacks > LIMITS.stacks,
    )
  )
    context.addIssue(
      `expected at most ${LIMITS.applications} applications and ${LIMITS.stacks} stacks of one condition`,
    );
});
