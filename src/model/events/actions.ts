// What a creature does, and the rolls that it makes.

import * as z from 'zod';
import { ABILITY, SAVE, SAVE_KIND, SKILL } from '../abilities.ts';
import { CASTING, DECLARATIONS, DESPERATE_ACTIONS } from '../action.ts';
import { FLAG } from '../fields.ts';
import { FOLLOW_UP } from '../follow-up.ts';
import { CONDITION_ID, CREATURE_ID, OFFER_ID } from '../ids.ts';
import { ATTACK_RANGE, CHANGE, MOMENT } from '../reaction.ts';
import { ROLL } from '../roll.ts';
import { DAMAGE_TYPE, REMEDY } from '../terms.ts';
import { D20_ROLL, event, HIT_POINTS, NUMBER, PART, TEXT, YES_NO } from './parts.ts';

const SAVE_WITH_DC = SAVE.extend({ dc: NUMBER });

export const ACTION_EVENTS = [
  event('attacked', {
    name: TEXT.optional(),
    roll: D20_ROLL,
    outcome: z.enum(['miss', 'hit', 'critical']),
    why: TEXT.optional(),
    assumedAc: YES_NO,
    sheet: z.object({ ac: NUMBER, parts: z.array(PART) }).optional(),
    // What reactions ask of it.
    /** It hits whatever the AC. */
    lucky: FLAG,
    range: ATTACK_RANGE.optional(),
    spell: FLAG,
    /** As rolled, before any defence. */
    damage: NUMBER.optional(),
    types: z.array(DAMAGE_TYPE).optional(),
    /** All of its damage was deflected, and it has not been redirected. */
    deflected: FLAG,
  }),
  /** A reaction that changes something. `other` is whom it answers, `amount` its dice, and `was` the total that it rolls again. */
  event('answered', {
    name: TEXT.optional(),
    change: z.enum(CHANGE.options.map(({ shape }) => shape.type.value)),
    /** Of a spell. */
    level: NUMBER.optional(),
    free: FLAG,
    byOrder: FLAG,
    assumedFeet: NUMBER.optional(),
    amount: ROLL.optional(),
    was: NUMBER.optional(),
    countered: FLAG,
    sheet: z.object({ ac: NUMBER }).optional(),
  }),
  event('countered', { name: TEXT.optional(), stopped: YES_NO, keepsSlot: FLAG }),
  /** A button on the receipt. `entry` holds the moment, if that is not the entry which tells this. */
  event('may-react', {
    pick: NUMBER,
    name: TEXT,
    moment: MOMENT,
    entry: NUMBER.optional(),
    size: NUMBER,
    slot: NUMBER.optional(),
    withdrawn: FLAG,
  }),
  /** `lapsed` are the commands that a late reaction has left with nothing to do. */
  event('replayed', { lapsed: z.array(TEXT) }),
  /** For the DM: something to apply, or a number that is `missing` from a sheet. */
  event('rider', { text: TEXT, missing: FLAG }),
  /** What an action does that the bot did not apply, or the cause of something that it `applied`. */
  event('note', { text: TEXT, applied: FLAG }),
  /** An action that is neither an attack nor a spell. */
  event('used', { name: TEXT, save: SAVE_WITH_DC.optional(), damage: NUMBER.optional() }),
  event('unaffected', { why: TEXT.optional() }),
  /** With `other`, the rival. */
  event('contested', { won: YES_NO }),
  event('pooled', { roll: ROLL, sheet: CASTING.pick({ shares: true }).optional() }),
  event('revived', { sheet: HIT_POINTS.optional() }),
  event('extra-action', {}),
  event('triggered', { name: TEXT }),
  /** `face` is that of a roll to recharge it. */
  event('resource', { name: TEXT, left: NUMBER, max: NUMBER, face: NUMBER.optional() }),
  event('hint', { text: TEXT }),
  event('follow-up', { hit: OFFER_ID, critical: FLAG, followUps: z.array(FOLLOW_UP) }),
  event('offered', { offer: OFFER_ID, choices: z.array(z.object({ id: CONDITION_ID, name: TEXT })) }),
  event('cast', {
    name: TEXT.optional(),
    save: SAVE_WITH_DC.optional(),
    parts: z.array(PART),
    level: NUMBER.optional(),
    /** It is a further use of a spell that is running. */
    sustained: FLAG,
    subtle: FLAG,
    /** It was made as an attack, whose roll tells of it. */
    quiet: FLAG,
    countered: FLAG,
    /** The roll that its targets share, and those of them whom Shield would keep from it. */
    damage: NUMBER.optional(),
    darts: z.array(CREATURE_ID).optional(),
    /** So that a target can be added later. */
    sheet: CASTING.optional(),
  }),
  event('check', { ability: ABILITY, skill: SKILL.optional(), dc: NUMBER.optional(), roll: D20_ROLL, success: FLAG }),
  event('save', {
    kind: SAVE_KIND,
    purpose: TEXT.optional(),
    dc: NUMBER.optional(),
    roll: D20_ROLL,
    success: FLAG,
    turnedBy: TEXT.optional(),
  }),
  event('influenced', {
    outcome: z.enum(['swayed', 'unmoved', 'senseless']),
    skill: SKILL,
    sheet: z.object({ passive: NUMBER, parts: z.array(PART) }).optional(),
  }),
  event('declared', {
    what: z.enum(DECLARATIONS),
    warms: YES_NO,
  }),
  event('aided', { remedy: REMEDY }),
  event('chipped', { roll: ROLL, wear: NUMBER, of: NUMBER }),
  event('desperate', { action: z.enum(DESPERATE_ACTIONS), free: NUMBER, failures: NUMBER.optional() }),
] as const;
