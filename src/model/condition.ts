// The terms in which a condition is written. They are plain data, so a server's own can be stored as the built-in ones are coded.

import * as z from 'zod';
import { EMOJI } from '../text/typed.ts';
import { CONDITION_LIST, CONDITION_TERMS } from './condition-terms.ts';
import { EDGE, FLAG, int, words } from './fields.ts';
import { CONDITION_ID } from './ids.ts';
import type { LastingTerms } from './lasting-terms.ts';
import { LIMITS, MODIFIER_LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE, DAMAGE_TYPE_LIST, MODIFIER, PLAIN_DURATIONS, REMEDY, ROLL_TAG } from './terms.ts';
import { TRIGGERS } from './trait.ts';

export type { Activity, Exposure, Ongoing, Timing } from './condition-terms.ts';

/** A place on the track, or a pull on it. */
export const STRENGTH = int(-5, 5);

/** `all` ends it with anything else that the remedy ends; of those marked `one`, one is chosen; a number is stacks. */
const CURE = z.union([z.enum(['all', 'one']), z.int()]);
export type Cure = z.infer<typeof CURE>;

const STACKS = z.object({ max: int(1, LIMITS.stacks) });

/** The terms that a server can set. `ac` and `speed.feet` count once for each stack. */
export const DEFINITION = z.object({
  id: CONDITION_ID,
  name: words(30),
  emoji: z.string().regex(EMOJI),
  /** Its pull on the track. */
  strength: STRENGTH.optional(),
  persistent: FLAG,
  lethal: FLAG,
  /** Set for a condition that is counted. */
  stacks: STACKS.optional(),
  /** When none is given. */
  duration: z.union([...PLAIN_DURATIONS, z.object({ edge: EDGE })]).optional(),
  ...CONDITION_TERMS,
  modifiers: some(MODIFIER, MODIFIER_LIMITS.clauses).optional(),
  /** Gaining it ends these. */
  cancels: CONDITION_LIST,
});

/** With the terms that only the bot sets, which no file can give. */
export const CONDITION = DEFINITION.extend({
  aliases: z.array(z.string()).optional(),
  /** Rises with each change that a server makes. The built-in ones have none. */
  revision: z.int().optional(),
  /** Deleted by its server: it runs its course on those who have it, and is given to nobody else. */
  retired: FLAG,
  /** Known here only because a character brought it along. It too is `retired`. */
  carried: FLAG,
  token: FLAG,
  /** `usual` is gained when no amount is given; at `max` it `becomes` another. */
  stacks: STACKS.extend({ usual: z.int().optional(), becomes: CONDITION_ID.optional() }).optional(),

  // What it does to other conditions.
  /** Gained with it, and left behind when it ends. */
  gives: CONDITION_LIST,
  /** The bearer cannot gain these. */
  blocks: CONDITION_LIST,
  /** The bearer gains twice the stacks of these. */
  doubles: CONDITION_LIST,
  /** Immunity to that condition is immunity to this one. */
  immuneWith: CONDITION_ID.optional(),
  /** The bearer gains this on rolling initiative. */
  atInitiative: CONDITION_ID.optional(),

  // What it does to rolls and numbers.
  noBonusDice: FLAG,
  spellDc: z.int().optional(),
  /** Once for each stack. */
  passivePerception: z.int().optional(),
  senseless: z.array(z.enum(['sight', 'hearing'])).optional(),
  /** What a save to resist it is against, besides its damage. */
  savedAs: ROLL_TAG.optional(),

  // What it does to damage and healing.
  immune: DAMAGE_TYPE_LIST,
  /** The bearer's own defence against these is one tier worse. */
  susceptible: DAMAGE_TYPE_LIST,
  halvesAttackDamage: FLAG,
  halvesHealing: FLAG,
  /** Its amount is taken off the HP maximum. */
  lowersMaxHp: FLAG,
  /** This damage steps its die up and refreshes it. */
  growsWith: DAMAGE_TYPE.optional(),

  // What it does to actions.
  /** A move, an action or a bonus action in a turn, and not two of them. */
  oneActivityPerTurn: FLAG,
  /** Gaining it ends the bearer's turn. */
  endsTurn: FLAG,
  breaksConcentration: FLAG,
  dropsItem: FLAG,
  /** On a map, the feet of bright light that the bearer sheds. */
  shines: z.int().optional(),
  /** Its source holds the bearer: it ends when the source cannot act, and hinders no attack on the source. */
  grip: FLAG,
  /** A bearer that grips another passes it on. */
  contagious: FLAG,
  /** The bearer cannot harm its source. */
  protectsSource: FLAG,
  triggers: TRIGGERS.optional(),

  // How it ends.
  endsOnHealing: z.enum(['any', 'magical']).optional(),
  endsOnDamage: DAMAGE_TYPE_LIST,
  endsOnFullMove: FLAG,
  /** Stacks lost as each of the bearer's turns ends. */
  thaws: z.object({ usual: z.int(), warmed: z.int() }).optional(),
  remedies: z.partialRecord(REMEDY, CURE).optional(),
  /** Help lifts it only if the helper is free of it. */
  helperMustBeFree: FLAG,
  /** Only the DM may clear it. */
  dmClears: FLAG,

  // What the bot cannot see, and so says.
  /** Told when it is gained. */
  warning: z.string().optional(),
  /** For its card alone. */
  notes: z.string().optional(),
});
export type Condition = z.infer<typeof CONDITION> &
  Omit<LastingTerms, 'remedies'> & {
    /** It stands for a lasting effect, and is in no rulebook. */ isLasting?: true;
  };

export type Rulebook = ReadonlyMap<string, Condition>;

// The conditions that the engine itself hands out. Every rulebook has them.
export const DOWNED = 'downed';
export const WOUNDED = 'wounded';
export const DOOMED = 'doomed';
export const PRONE = 'prone';
export const SURPRISED = 'surprised';
export const EXHAUSTION = ['fatigue', 'strife'];
