// What a lasting effect can do to its bearer, and a condition cannot.

import * as z from 'zod';
import { SAVE, SIZES } from './abilities.ts';
import { FLAG, int, NAME, NOTATION } from './fields.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { SPELL_IMMUNITY } from './spell-immunity.ts';
import { DAMAGE_TYPE, REMEDY } from './terms.ts';

/** `drain` is a lowered HP maximum or ability score. */
export const AFFLICTION = z.enum(['curse', 'disease', 'drain']);
export type Affliction = z.infer<typeof AFFLICTION>;

const PREVENTED = z.enum(['attack', 'harm', 'spell', 'verbal-spell', 'stand']);
export type Prevented = z.infer<typeof PREVENTED>;

const SAVE_WITH_DC = SAVE.extend({ dc: int(1, 99) });

export const LASTING_TERMS = {
  // How it ends.
  affliction: AFFLICTION.optional(),
  /** No rest ends it. */
  persistent: FLAG,
  remedies: z.partialRecord(REMEDY, z.enum(['all', 'one'])).optional(),
  endsOnHealing: z.enum(['any', 'magical']).optional(),
  /** It ends once its ongoing damage, or that of its actions, has come to this much. */
  endsAfterDealing: int(1, LIMITS.hp).optional(),

  /** It ends once its actions have been used so many times. */
  uses: int(1, 99).optional(),
  /** Each long rest takes 1 off its penalties to rolls, and it ends with them. */
  eases: FLAG,
  /** On a map, it ends when the bearer is further than so many feet from its source. */
  tether: int(5, 999).optional(),

  // What it does to the bearer's health.
  /** A success on this spares the bearer its ongoing damage, that once. */
  resistedBy: SAVE_WITH_DC.optional(),
  /** With each long rest, which stands for a day, the HP maximum falls by `dice`, unless `save` succeeds. */
  daily: z.object({ dice: NOTATION, save: SAVE_WITH_DC.optional(), curedBySave: FLAG }).optional(),
  /** A rest gives the bearer nothing at all, or no HP. */
  spoilsRest: z.enum(['all', 'hp']).optional(),
  /** The bearer holds its breath, and drops to 0 HP when that has run out. */
  breathless: FLAG,
  /** Its HP maximum cannot be drained. */
  keepsMaxHp: FLAG,
  /** Added to the damage of each of its source's spells that makes no attack. */
  fromSpells: z.object({ dice: NOTATION, type: DAMAGE_TYPE }).optional(),
  spellImmunity: SPELL_IMMUNITY.optional(),

  // What it does to the bearer's turn.
  oneAttack: FLAG,
  /** One more action in each turn, for one attack, Dash, Disengage or Hide. */
  hastes: FLAG,
  /** A spell of one action may come a turn `late`, or a somatic one may be `lost`. */
  slowSpells: z.enum(['late', 'lost']).optional(),
  prevents: some(PREVENTED, PREVENTED.options.length, 1).optional(),
  /** A move, an action or a bonus action in a turn, and not two of them. */
  oneActivityPerTurn: FLAG,
  spellDc: int(-10, 10).optional(),
  /** An action or a bonus action in a turn, and not both. */
  actionOrBonus: FLAG,
  /** The bearer has paid for a spell already, so casting it costs no action. */
  freeSpell: z.union([z.enum(['cantrip', 'any']), some(NAME, 4, 1)]).optional(),

  // What it does on a map.
  /** Each gaining of it lets the bearer move its speed once more in that turn. */
  dashes: FLAG,
  /** The bearer's moves provoke no opportunity attacks. */
  unprovoking: FLAG,
  noOpportunityAttacks: FLAG,
  ignoresDifficultGround: FLAG,
  /** The bearer's speed in the air, where magic holds it up. */
  flySpeed: int(5, 999).optional(),

  // What and where the bearer is.
  size: z.enum(SIZES).optional(),
  /** One size bigger, or smaller. */
  grows: z.literal([1, -1]).optional(),
  /** Being invisible does not help the bearer against its source. */
  seenBySource: FLAG,
  /** Nothing that the bearer does reaches another, or the other way round. */
  sealed: FLAG,
  /** Such as `wolf`, for the actions that only some `forms` can take. It replaces any other form. */
  form: NAME.optional(),
  /** The bearer and those on the other plane cannot affect each other. */
  ethereal: FLAG,
  /** The bearer is inside its source, with total cover against all that is outside. */
  swallowed: z
    .object({
      /** The feet of movement that it takes to leave the corpse, prone. */
      exit: int(0, 999),
      /** So much damage from the bearer in one turn makes the source save, or bring up all that it has swallowed. */
      regurgitates: z.object({ damage: int(1, LIMITS.hp), dc: int(1, 99) }),
    })
    .partial()
    .optional(),
  /** The bearer goes wherever its source does, or the source wherever the bearer does. */
  movesWith: z.enum(['source', 'bearer']).optional(),
};
export type LastingTerms = z.infer<z.ZodObject<typeof LASTING_TERMS>>;
