// A move is what a command decided: ids, and every choice made. History keeps it, so it can be applied again.
// The bot imports only these types, so that it does not build the schemas as it starts.

import * as z from 'zod';
import { CHECK, SAVE } from './abilities.ts';
import { ENTERED, USE } from './action.ts';
import { APPLICATION } from './application.ts';
import { CHOSEN_BLOCK } from './chosen-block.ts';
import { CREATURE } from './creature.ts';
import { AMOUNT } from './effect.ts';
import { FLAG } from './fields.ts';
import { FIGHT } from './fight.ts';
import { HIT_TERMS } from './follow-up.ts';
import { CONDITION_ID, CREATURE_ID, OFFER_ID, USER_ID } from './ids.ts';
import { MAP_MOVES, OPPORTUNITY } from './map-moves.ts';
import { ORDERS, PLAN } from './reaction.ts';
import { SHEET } from './sheet.ts';
import { SETTINGS } from './table.ts';
import { DURATION, QUALITIES, ROLL_TAG } from './terms.ts';

const TEXT = z.string();
const NUMBER = z.number();
const CREATURES = z.array(CREATURE_ID);

const move = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({
    type: z.literal(type),
    ...shape,
    /** Its rolls are for the DM alone. */
    private: FLAG,
  });

const FIGHT_MOVES = [
  move('start-fight', { dm: USER_ID, name: TEXT.optional() }),
  move('import-fight', { dm: USER_ID, settings: SETTINGS.optional(), fight: FIGHT, creatures: z.array(CREATURE) }),
  // `closes`: the channel has been deleted, so the party leaves too.
  move('end-fight', { closes: FLAG }),
  move('settings', { settings: SETTINGS, sunlight: FLAG }),
  move('pace', { settings: SETTINGS, cannotPost: z.boolean() }),
  // `hitDice` is the most that each spends.
  move('rest', { kind: z.enum(['short', 'long']), creatures: CREATURES, dying: CREATURES, hitDice: NUMBER.optional() }),
  move('begin-round', {}),
  move('end-turn', { creatures: CREATURES, deadline: FLAG }),
  move('initiative', { creatures: CREATURES, given: ENTERED, byPlayer: FLAG }),
  move('delay', { creatures: CREATURES, after: CREATURE_ID }),
] as const;
export type FightMove = z.infer<(typeof FIGHT_MOVES)[number]>;

const ARRIVAL = z.object({
  initiative: NUMBER.optional(),
  /** A character that was known before. */
  returning: FLAG,
  surprised: FLAG,
  /** The dice that gave the hit points. */
  hitDice: TEXT.optional(),
  /** The stat block that it was made from. */
  block: TEXT.optional(),
});
export type Arrival = z.infer<typeof ARRIVAL>;

const EDIT = z.object({
  name: TEXT.optional(),
  hidden: FLAG,
  side: TEXT.optional(),
  hp: NUMBER.optional(),
  tempHp: NUMBER.optional(),
  track: NUMBER.optional(),
  sheet: SHEET,
  /** These fields of the sheet are replaced whole, or taken off if `sheet` lacks them. */
  replaces: z.array(SHEET.keyof()).optional(),
  initiative: NUMBER.optional(),
  /** Null takes it out of its group. */
  group: TEXT.nullish(),
  /** Players may not know of that group. */
  secretGroup: FLAG,
});
export type Edit = z.infer<typeof EDIT>;

const SHEET_UPDATE = { sheet: SHEET, hp: NUMBER.optional(), initiative: NUMBER.optional(), surprised: FLAG };

const CREATURE_MOVES = [
  move('add', {
    kind: TEXT,
    newcomers: z.array(z.object({ id: CREATURE_ID, maxHp: NUMBER.optional(), hp: NUMBER.optional() })),
    sheet: SHEET,
    owner: USER_ID.optional(),
    unaccepted: FLAG,
    hidden: FLAG,
    group: TEXT.optional(),
    side: TEXT.optional(),
    arrival: ARRIVAL,
    /** A marker that comes with it, for its lair's turn. */
    lair: z.object({ id: CREATURE_ID, sheet: SHEET }).optional(),
  }),
  move('join', { character: CREATURE, returning: z.boolean(), replaces: CREATURE_ID.optional(), ...SHEET_UPDATE }),
  move('get-ready', { creature: CREATURE_ID, accepts: z.boolean(), ...SHEET_UPDATE }),
  move('accept', { creature: CREATURE_ID, name: TEXT.optional() }),
  move('edit', { creatures: CREATURES, edit: EDIT, byPlayer: FLAG }),
  move('set-resource', { creature: CREATURE_ID, resource: TEXT, left: NUMBER }),
  // `remove` holds the notes to take off, as they are written.
  move('note', { creatures: CREATURES, add: TEXT.optional(), remove: z.array(TEXT).optional() }),
  move('leave', { creatures: CREATURES, how: z.enum(['withdraws', 'removed', 'without-rolls', 'forgotten']) }),
] as const;
export type CreatureMove = z.infer<(typeof CREATURE_MOVES)[number]>;

const CONDITION_TERMS = APPLICATION.pick({
  stacks: true,
  amount: true,
  type: true,
  lostHp: true,
  strength: true,
  save: true,
  concentration: true,
  source: true,
}).extend({ duration: DURATION.optional() });

const RESULT_MOVES = [
  move('damage', { targets: CREATURES, damage: z.array(AMOUNT), critical: FLAG, qualities: QUALITIES.optional() }),
  move('apply', { targets: CREATURES, conditions: z.array(CONDITION_ID), terms: CONDITION_TERMS }),
  move('clear', { targets: CREATURES, conditions: z.array(CONDITION_ID), stacks: NUMBER.optional() }),
  move('stop-concentrating', { creatures: CREATURES }),
  move('token', { attacker: CREATURE_ID, target: CREATURE_ID, token: CONDITION_ID }),
] as const;
export type ResultMove = z.infer<(typeof RESULT_MOVES)[number]>;

const ROLL_MOVES = [
  move('check', { creatures: CREATURES, check: CHECK, dc: NUMBER.optional(), spell: FLAG, given: ENTERED }),
  move('save', {
    creatures: CREATURES,
    save: SAVE,
    dc: NUMBER.optional(),
    threat: z.object({ name: TEXT, tags: z.array(ROLL_TAG), condition: CONDITION_ID.optional() }).optional(),
    /** The DM may have a save that ends a condition rolled twice in a turn. */
    again: z.boolean(),
    given: ENTERED,
  }),
  move('concentration-save', {
    creatures: z.array(z.object({ id: CREATURE_ID, owed: z.boolean() })),
    dc: NUMBER.optional(),
    given: ENTERED,
  }),
  move('death-save', { creature: CREATURE_ID, onlyIfOwed: z.boolean(), given: ENTERED }),
] as const;
export type RollMove = z.infer<(typeof ROLL_MOVES)[number]>;

const REACTION_MOVES = [
  move('manage-reactions', {
    decisions: z.array(
      z.object({ creature: CREATURE_ID, action: z.enum(['offer', 'spend', 'restore']), offer: OFFER_ID.optional() }),
    ),
    trigger: TEXT.optional(),
  }),
  move('react', {
    creature: CREATURE_ID,
    name: TEXT.optional(),
    ac: NUMBER.optional(),
    spends: TEXT.optional(),
    force: FLAG,
  }),
  move('pass-reaction', { creature: CREATURE_ID }),
  move('standing-order', { creature: CREATURE_ID, order: TEXT.optional(), orders: ORDERS.optional() }),
] as const;
export type ReactionMove = z.infer<(typeof REACTION_MOVES)[number]>;

const OFFERING_USE = USE.extend({ ...HIT_TERMS, block: CHOSEN_BLOCK.optional() });
export type OfferingUse = z.infer<typeof OFFERING_USE>;

const ACTION_MOVES = [move('action', OFFERING_USE.shape), move('actions', { uses: z.array(OFFERING_USE) })] as const;
export type ActionMove = z.infer<(typeof ACTION_MOVES)[number]>;

export const MOVE = z.discriminatedUnion('type', [
  ...FIGHT_MOVES,
  ...CREATURE_MOVES,
  ...RESULT_MOVES,
  ...ROLL_MOVES,
  ...REACTION_MOVES,
  ...ACTION_MOVES,
  ...MAP_MOVES,
]);
export type Move = z.infer<typeof MOVE>;

/** A change to an earlier entry's move. That move, and all since, are then applied again. */
export const AMENDMENT = z.discriminatedUnion('type', [
  PLAN.extend({ type: z.literal('reaction'), entry: NUMBER }),
  OPPORTUNITY.extend({ type: z.literal('opportunity'), entry: NUMBER }),
  z.object({ type: z.literal('retract'), entry: NUMBER, creature: CREATURE_ID }),
]);
export type Amendment = z.infer<typeof AMENDMENT>;
