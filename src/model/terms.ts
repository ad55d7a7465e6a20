// The terms that conditions and actions share.
import * as z from 'zod';
import { ABILITY, SAVE_KIND, SKILL } from './abilities.ts';
import { EDGE, FLAG, int, NOTATION } from './fields.ts';
import { CREATURE_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];
export const DAMAGE_TYPE = z.enum(DAMAGE_TYPES);
export const DAMAGE_TYPE_LIST = some(DAMAGE_TYPE, DAMAGE_TYPES.length).optional();

/** What damage may be, that gets it past some defences. A spell's is `magical` and `spell`. */
export const QUALITY = z.enum(['magical', 'silvered', 'adamantine', 'spell']);
export type Quality = z.infer<typeof QUALITY>;
export const QUALITIES = some(QUALITY, QUALITY.options.length);

/** A defence with a proviso. "From nonmagical attacks that aren't silvered" is `unless: ['magical', 'silvered']`. */
export const DEFENCE = z.object({
  level: z.enum(['resist', 'immune', 'vulnerable']),
  types: some(DAMAGE_TYPE, DAMAGE_TYPES.length, 1),
  /** It does not count against damage that is any of these. */
  unless: QUALITIES.optional(),
  /** It counts only against damage that is one of these. */
  only: QUALITIES.optional(),
});
export type Defence = z.infer<typeof DEFENCE>;

/** The conditions that a save can be said to be against, besides `fear` and `poison`. */
export const SAVED_CONDITIONS = [
  'blinded',
  'charmed',
  'dazed',
  'deafened',
  'paralyzed',
  'petrified',
  'prone',
  'unconscious',
] as const;

/** What a d20 roll is, in as many words as apply: initiative is `check`, `dex` and `initiative`. */
export const ROLL_TAG = z.enum([
  'attack',
  'check',
  'save',
  'initiative',
  'death',
  'concentration',
  'spell',
  'fear',
  ...SAVED_CONDITIONS,
  ...ABILITY.options,
  ...SKILL.options,
  ...SAVE_KIND.options,
  ...DAMAGE_TYPES,
]);
export type RollTag = z.infer<typeof ROLL_TAG>;

/** Every d20 roll is one of these. */
export const ROLL_KINDS: readonly RollTag[] = ['attack', 'check', 'save'];

/** As many as one option has room for. Version 1 stored such lists as they were typed, repeats and all. */
export const MOST_WORDS = 1000;

export const MODIFIER = z.object({
  /** It touches a roll that has every tag of any one of these lists. */
  on: some(some(ROLL_TAG, MOST_WORDS, 1), MOST_WORDS, 1).refine((lists) => lists.flat().length <= MOST_WORDS, {
    error: `expected at most ${MOST_WORDS} words in all`,
  }),
  /** `dice` may be a plain number, and counts once for each stack. */
  effect: z.union([z.enum(['advantage', 'disadvantage', 'fail']), z.object({ dice: NOTATION, standsForTrack: FLAG })]),
  onlyWithTrack: FLAG,
});
export type Modifier = z.infer<typeof MODIFIER>;

export const PLAIN_DURATIONS = [z.enum(['open', 'round-end']), z.object({ rounds: int(1, LIMITS.rounds) })] as const;

/** `of` is the creature whose next turn is meant; without one, the bearer's. */
export const DURATION = z.union([...PLAIN_DURATIONS, z.object({ edge: EDGE, of: CREATURE_ID.optional() })]);
export type Duration = z.infer<typeof DURATION>;

export const REMEDIES = [
  'stabilize',
  'spare-the-dying',
  'lesser-restoration',
  'greater-restoration',
  'cure-ailment',
  'medicine',
  'help',
  'extinguish',
  'break-ice',
] as const;
export type Remedy = (typeof REMEDIES)[number];
export const REMEDY = z.enum(REMEDIES);
