// A reaction that changes what it answers, whether it is taken at once or hours later.
import * as z from 'zod';
import { FLAG, int, LONG_NAME, NAME, NOTATION, words } from './fields.ts';
import { CREATURE_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { DAMAGE_TYPE_LIST } from './terms.ts';

export const ATTACK_RANGE = z.enum(['melee', 'ranged']);

export const CHANGE = z.discriminatedUnion('type', [
  /** AC against a hit on the reactor. Unless it is for that attack `once`, the reactor is Shielded. */
  z.object({ type: z.literal('guard'), ac: int(1, 20), once: FLAG }),
  /** Of the damage of a hit on the reactor. `atZero` is left to the DM if none of it remains. */
  z.object({ type: z.literal('halve') }),
  z.object({ type: z.literal('deflect'), dice: NOTATION, atZero: words(LIMITS.note).optional() }),
  /** Of a hit that was wholly deflected: an attack with `bonus`, or else a save against `dc`. `die` is the Martial Arts die. */
  z.object({
    type: z.literal('redirect'),
    die: NOTATION,
    modifier: int(-10, 20),
    bonus: int(-10, 30).optional(),
    dc: int(1, 99).optional(),
  }),
  /** Taken off another's attack roll or check, or off its damage roll. */
  z.object({ type: z.literal('spoil-roll'), dice: NOTATION }),
  z.object({ type: z.literal('spoil-damage'), dice: NOTATION }),
  /** Stops a spell: by the slot's level or a check, or if its caster fails a save. */
  z.object({ type: z.literal('counter'), bySave: FLAG }),
  /** Casts the spell that has its name at whoever damaged the reactor. */
  z.object({ type: z.literal('retort') }),
  /** Of a save that the reactor failed. */
  z.object({ type: z.literal('succeed') }),
  z.object({ type: z.literal('reroll'), bonus: int(1, 30).optional() }),
  /** Added to a roll of the reactor's that fell short. */
  z.object({
    type: z.literal('boost'),
    dice: NOTATION,
    on: some(z.enum(['attack', 'save', 'check']), 3, 1),
    keptIfFails: FLAG,
  }),
  /** The d20 of a roll that fell short counts as a 20. With `plainHit`, an attack only hits instead. */
  z.object({ type: z.literal('twenty'), on: some(z.enum(['attack', 'save', 'check']), 3, 1), plainHit: FLAG }),
]);
export type Change = z.infer<typeof CHANGE>;

/** What a reaction answers, and how. */
const OWN_ANSWER = z.object({
  change: CHANGE,
  /** The attacks that it is limited to. */
  against: z.object({ range: ATTACK_RANGE.optional(), weapon: FLAG, damage: DAMAGE_TYPE_LIST }).optional(),
  /** The reactor must see the other creature, and be so near to it. */
  sight: FLAG,
  feet: int(5, 999).optional(),
});
export type Answer = z.infer<typeof OWN_ANSWER>;

/** Of an action. One that `casts` stands for the reaction spells of these names, which then take no slot. */
export const ANSWER = z.union([OWN_ANSWER, z.object({ casts: some(NAME, 4, 1) })]);

export const REACTION = OWN_ANSWER.extend({
  name: NAME.optional(),
  /** It takes no reaction, as with Legendary Resistance. */
  free: FLAG,
  /** The id of a resource. */
  spends: LONG_NAME.optional(),
  /** `dc` stands in for a spell DC that the sheet lacks. */
  spell: z.object({ level: int(1, 9), takesSlot: FLAG, dc: int(1, 99).optional() }).optional(),
});
export type Reaction = z.infer<typeof REACTION>;

/** One event of a move: the `nth` of its type, from 0, about that creature and that other. */
export const MOMENT = z.object({
  type: z.enum(['attacked', 'cast', 'used', 'answered', 'damaged', 'save', 'check']),
  who: CREATURE_ID,
  other: CREATURE_ID.optional(),
  nth: z.int(),
});
export type Moment = z.infer<typeof MOMENT>;

/** A creature's reaction at one moment of a move. */
export const PLAN = z.object({
  creature: CREATURE_ID,
  reaction: REACTION,
  moment: MOMENT,
  /** The level at which it is cast. */
  slot: int(1, 9).optional(),
  /** That of the spell which it answers, if the bot did not know it. */
  spellLevel: int(0, 9).optional(),
  /** At whom an attack is redirected. */
  target: CREATURE_ID.optional(),
  force: FLAG,
});
export type Plan = z.infer<typeof PLAN>;

export const MOST_ORDERS = 8;

/** What a standing order has the bot do unasked. `least` is the damage, or the spell's level, below which it does not. */
export const ORDERS = some(z.object({ reaction: REACTION, least: int(1, 999).optional() }), MOST_ORDERS);
export type Order = z.infer<typeof ORDERS>[number];
