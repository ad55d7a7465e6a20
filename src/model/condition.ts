// The terms in which a condition is written. They are plain data, so a server's own can be stored as the built-in ones are coded.
import * as z from 'zod';
import { EMOJI } from '../text/typed.ts';
import { ABILITY, SAVE_KIND, SKILL } from './abilities.ts';
import { EDGE, FLAG, int, NOTATION, words } from './fields.ts';
import { CONDITION_ID, CREATURE_ID } from './ids.ts';
import { LIMITS, MODIFIER_LIMITS } from './limits.ts';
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

/** A place on the track, or a pull on it. */
export const STRENGTH = int(-5, 5);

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
  ...ABILITY.options,
  ...SKILL.options,
  ...SAVE_KIND.options,
  ...DAMAGE_TYPES,
]);
export type RollTag = z.infer<typeof ROLL_TAG>;

/** Every d20 roll is one of these. */
export const ROLL_KINDS: readonly RollTag[] = ['attack', 'check', 'save'];

const MODIFIER = z.object({
  /** It touches a roll that has every tag of any one of these lists. */
  on: some(some(ROLL_TAG, MODIFIER_LIMITS.words, 1), MODIFIER_LIMITS.rolls, 1),
  /** `dice` may be a plain number, and counts once for each stack. */
  effect: z.union([z.enum(['advantage', 'disadvantage', 'fail']), z.object({ dice: NOTATION, standsForTrack: FLAG })]),
  onlyWithTrack: FLAG,
});
export type Modifier = z.infer<typeof MODIFIER>;

/** How attacks against the bearer go. */
const EXPOSURE = z.object({
  effect: z.enum(['advantage', 'disadvantage', 'critical']),
  range: z.enum(['near', 'far']).optional(),
  type: DAMAGE_TYPE.optional(),
});
export type Exposure = z.infer<typeof EXPOSURE>;

const PLAIN_DURATIONS = [z.enum(['open', 'round-end']), z.object({ rounds: int(1, LIMITS.rounds) })] as const;

/** `of` is the creature whose next turn is meant; without one, the bearer's. */
export const DURATION = z.union([...PLAIN_DURATIONS, z.object({ edge: EDGE, of: CREATURE_ID.optional() })]);
export type Duration = z.infer<typeof DURATION>;

/** `exertion` is the first move, action or reaction of a round; `weapon-or-gesture` each weapon attack and somatic spell. */
export const TIMINGS = ['turn-start', 'turn-end', 'round-end', 'exertion', 'weapon-or-gesture'] as const;
export type Timing = (typeof TIMINGS)[number];

export const ONGOING = z.object({
  amount: NOTATION,
  type: DAMAGE_TYPE.optional(),
  when: z.enum(TIMINGS),
  /** For a condition that stacks: add the stacks to one roll, in place of rolling once for each. */
  plusStacks: FLAG,
});
export type Ongoing = z.infer<typeof ONGOING>;

export const ACTIVITIES = ['action', 'bonus-action', 'reaction', 'somatic-spell', 'levelled-spell'] as const;
export type Activity = (typeof ACTIVITIES)[number];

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

/** `all` ends it with anything else that the remedy ends; of those marked `one`, one is chosen; a number is stacks. */
const CURE = z.union([z.enum(['all', 'one']), z.int()]);
export type Cure = z.infer<typeof CURE>;

const CONDITION_LIST = some(CONDITION_ID, 10).optional();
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
  ongoing: ONGOING.optional(),
  modifiers: some(MODIFIER, MODIFIER_LIMITS.clauses).optional(),
  exposed: some(EXPOSURE, MODIFIER_LIMITS.clauses).optional(),
  ac: int(-20, 20).optional(),
  speed: z
    .object({ feet: int(-120, 120), factor: z.literal<number[]>([0, 0.5, 2]) })
    .partial()
    .optional(),
  resist: DAMAGE_TYPE_LIST,
  vulnerable: DAMAGE_TYPE_LIST,
  forbids: some(z.enum(ACTIVITIES), 20).optional(),
  implies: CONDITION_LIST,
  /** Gaining it ends these. */
  cancels: CONDITION_LIST,
  /** Told on the bearer's turn, for what the bot cannot see. */
  reminder: words(LIMITS.note).optional(),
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
  oneDeed: FLAG,
  /** Gaining it ends the bearer's turn. */
  endsTurn: FLAG,
  breaksConcentration: FLAG,
  dropsItem: FLAG,
  /** Its source holds the bearer: it ends when the source cannot act, and hinders no attack on the source. */
  grip: FLAG,
  /** A bearer that grips another passes it on. */
  contagious: FLAG,
  /** The bearer cannot harm its source. */
  protectsSource: FLAG,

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
export type Condition = z.infer<typeof CONDITION>;

export type Rulebook = ReadonlyMap<string, Condition>;

// The conditions that the engine itself hands out. Every rulebook has them.
export const DOWNED = 'downed';
export const WOUNDED = 'wounded';
export const DOOMED = 'doomed';
export const PRONE = 'prone';
export const SURPRISED = 'surprised';
export const EXHAUSTION = ['fatigue', 'strife'];
