// The effects that bring a stat block into play: as new creatures, or as a creature's form.
import * as z from 'zod';
import { SIZES } from './abilities.ts';
import { LASTING_EFFECT, SCOPE } from './effect.ts';
import { FLAG, int, LONG_NAME, NAME, NOTATION } from './fields.ts';
import { CONDITION_ID } from './ids.ts';
import { some } from './lists.ts';

const TYPES = some(LONG_NAME, 16, 1).optional();
const MOST_KINDS = 20;

export const MOVEMENTS = ['fly', 'swim'] as const;
export type Movement = (typeof MOVEMENTS)[number];

/** Which stat blocks may be chosen. Every field that is set must hold. */
const KIND = z.object({
  names: some(NAME, MOST_KINDS, 1).optional(),
  /** Creature types, in lower case. */
  types: TYPES,
  notTypes: TYPES,
  maxCr: z.number().min(0).max(30).optional(),
  maxSize: z.enum(SIZES).optional(),
  cannot: some(z.enum(MOVEMENTS), MOVEMENTS.length).optional(),
  /** It takes a slot of this level or higher. */
  slot: int(1, 9).optional(),
});
export type Kind = z.infer<typeof KIND>;

/** Of the kinds that a stat block fits, the last counts. */
const SUMMONED_KIND = KIND.extend({
  /** A number or dice. Left out, one. */
  count: NOTATION.optional(),
  /** In place of `count`: one for each so many points of the spellcasting modifier. */
  perModifier: int(1, 3).optional(),
});
export type SummonedKind = z.infer<typeof SUMMONED_KIND>;

/** What a companion keeps of the effect that called it. */
export const BOND = {
  /** It stays with its summoner when the fight ends. */
  stays: FLAG,
  /** A summoner has one companion in each role, and a new one replaces it. A familiar has no attacks. */
  role: z.enum(['familiar', 'steed']).optional(),
  /** When the concentration ends it does not go, and the DM plays it. */
  turnsHostile: FLAG,
};

/** Give it with `self`. With `terms`, they go when those end; else with the fight. */
export const SUMMON = z.object({
  type: z.literal('summon'),
  ...SCOPE,
  kinds: some(SUMMONED_KIND, MOST_KINDS, 1),
  /** Fewer may be called, so the number is asked for. */
  upTo: FLAG,
  /** These go over the stat block's. */
  becomes: z
    .object({ name: NAME, type: LONG_NAME, speed: int(0, 999) })
    .partial()
    .optional(),
  ...BOND,
  terms: LASTING_EFFECT.shape.terms,
});
export type Summon = z.infer<typeof SUMMON>;

/** What a form leaves of the creature's own. `mind` is Intelligence, Wisdom and Charisma; `features` has its proficiencies too. */
const KEPT = z.enum(['mind', 'features', 'spells', 'type']);

export const TRANSFORM = z.object({
  type: z.literal('transform'),
  ...SCOPE,
  kinds: some(KIND, MOST_KINDS, 1),
  /** The form's CR is at most the target's CR or level. */
  withinLevel: FLAG,
  /** The form's HP stand in for the creature's own, or come as temporary HP. Left out, it keeps its own. */
  hp: z.enum(['replace', 'temporary']).optional(),
  keeps: some(KEPT, KEPT.options.length).optional(),
  /** What it costs the creature to end the form. Left out, it cannot. */
  revert: z.enum(['action', 'bonus-action']).optional(),
  /** It ends on gaining this condition. */
  until: CONDITION_ID.optional(),
  terms: LASTING_EFFECT.shape.terms,
});
export type Transform = z.infer<typeof TRANSFORM>;
