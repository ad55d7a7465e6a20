// When a modifier counts or a trigger fires, and the facts that it is judged on.
import * as z from 'zod';
import { ABILITY, SIZES } from './abilities.ts';
import { FLAG, int, LONG_NAME, NAME } from './fields.ts';
import { CREATURE_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE_LIST, QUALITIES } from './terms.ts';

const NAMES = some(NAME, 16, 1).optional();

export const CREATURE_TYPES = [
  'aberration',
  'beast',
  'celestial',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'fiend',
  'giant',
  'humanoid',
  'monstrosity',
  'ooze',
  'plant',
  'undead',
] as const;
export type CreatureType = (typeof CREATURE_TYPES)[number];

/** `two-handed` and `one-handed` say how it is held for this attack. */
export const PROPERTY = z.enum(['finesse', 'light', 'heavy', 'one-handed', 'two-handed', 'unarmed']);
export const PROPERTIES = some(PROPERTY, PROPERTY.options.length);

const OF_CREATURE = {
  /** Below its HP maximum. */
  hurt: FLAG,
  /** At half of its HP maximum or less. */
  bloodied: FLAG,
  /** It has one of these: ids of conditions, or names of lasting effects. */
  has: NAMES,
  /** It has none of these. */
  lacks: NAMES,
  /** It can take no actions. */
  incapacitated: FLAG,
};

/** Every field that is set must hold, and a flag that is `false` must not. A list is met by any one of its entries. */
const CLAUSE = z.object({
  // The attack: the bearer's own, or for `hit-by` and `attacks-against` the one made on the bearer.
  /** `false` is a spell attack. */
  weapon: FLAG,
  /** `false` is a ranged attack. */
  melee: FLAG,
  /** The two creatures are within 5 ft. */
  near: FLAG,
  /** They are within so many feet, or no map says otherwise. */
  within: int(5, 999).optional(),
  /** The bearer is within so many feet of whoever gave the lasting effect, or no map says otherwise. */
  nearSource: int(5, 999).optional(),
  ability: some(ABILITY, ABILITY.options.length, 1).optional(),
  property: PROPERTIES.optional(),
  /** The name of the attack or spell, or of the action that forces a save, in any case. */
  named: NAMES,
  /** The kind of the weapon, by its name in the SRD. */
  wields: NAMES,
  /** Known once it is rolled. At `damaged` and `dropped`, it is of the damage. */
  critical: FLAG,
  /** The roll had it, after any cancelling. Known once it is rolled. */
  advantage: FLAG,
  disadvantage: FLAG,

  /** Of a check: the bearer is proficient with its skill. Neither holds where the sheet leaves that in doubt. */
  trained: FLAG,
  /** Of gaining a condition: it comes from a spell. */
  fromSpell: FLAG,

  // The bearer.
  ...OF_CREATURE,
  /** For a trigger: it has taken none of these since its last turn started. */
  notTaken: DAMAGE_TYPE_LIST,
  /** It has a use left of the resource with this id. */
  hasUse: LONG_NAME.optional(),
  /** It has fewer uses left than `under`. */
  isLowOn: z.object({ resource: LONG_NAME, under: int(1, 999) }).optional(),

  // The damage, at `damaged` and `dropped`.
  /** Some of it is of one of these types. */
  damage: DAMAGE_TYPE_LIST,
  notDamage: DAMAGE_TYPE_LIST,

  /** The other creature: the target of the bearer's attack, its attacker, or whoever forces its save. */
  other: z
    .object({
      ...OF_CREATURE,
      /** It has this lasting effect or condition from the bearer, as with Hunter's Mark. */
      marked: NAME.optional(),
      /** It gave the lasting effect that holds this `when`. */
      isSource: FLAG,
      /** Creature types, in lower case. */
      type: NAMES,
      notType: NAMES,
      /** This size or smaller. */
      maxSize: z.enum(SIZES).optional(),
      /** It has had a turn in this fight. */
      hasActed: FLAG,
      /** It has blindsight or truesight. */
      seesThrough: FLAG,
    })
    .optional(),

  // What the bot cannot see.
  /** An ally of the attacker, not incapacitated, is within 5 ft of the target. Asked for when it matters. */
  allyNear: FLAG,
  /** The attacker moved straight at the target first. False unless the command says so. */
  charged: FLAG,
  /** The DM says so for the whole fight. */
  sunlight: FLAG,
});
export type Clause = z.infer<typeof CLAUSE>;

export const WHEN = CLAUSE.extend({
  /** Besides the rest, one of these must hold. */
  any: some(CLAUSE, 4, 1).optional(),
});
export type When = z.infer<typeof WHEN>;

/** What a move says about one target, that the bot cannot see. */
export const TARGET_FACTS = {
  allyNear: FLAG,
  charged: FLAG,
  /** The allies whose auras reach it. */
  auras: z.array(CREATURE_ID).optional(),
  /** Of the weapon that strikes it, besides what the attack itself says. */
  qualities: QUALITIES.optional(),
  /** Answers that the fight and the sheets keep from then on. */
  learnt: z
    .object({ sunlight: FLAG, type: z.enum(CREATURE_TYPES).optional(), actorType: z.enum(CREATURE_TYPES).optional() })
    .optional(),
  /** What a feature does for this target alone. `retry` rolls a missed attack again, for one use of `spends`. */
  imposed: z
    .object({
      effect: z.enum(['spared', 'success', 'disadvantage', 'retry']),
      cause: NAME,
      spends: LONG_NAME.optional(),
    })
    .optional(),
};
export type Imposed = NonNullable<z.infer<typeof TARGET_FACTS.imposed>>;

/** What a creature's traits have to remember. */
export const RECENT = z.object({
  /** Since its last turn started. Kept only for a creature with a `notTaken`. */
  taken: DAMAGE_TYPE_LIST,
  /** The names of the traits with `oncePerTurn` that have fired in this turn. */
  fired: some(LONG_NAME, 2 * LIMITS.traits).optional(),
});
