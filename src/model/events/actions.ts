// What a creature does, and the rolls that it makes.

import * as z from 'zod';
import { ABILITY, SAVE, SAVE_KIND, SKILL } from '../abilities.ts';
import { CASTING, DECLARATIONS, DESPERATE_ACTIONS } from '../action.ts';
import { FLAG } from '../fields.ts';
import { FOLLOW_UP } from '../follow-up.ts';
import { CONDITION_ID, OFFER_ID } from '../ids.ts';
import { ROLL } from '../roll.ts';
import { REMEDY } from '../terms.ts';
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
  }),
  /** For the DM: something to apply, or a number that is `missing` from a sheet. */
  event('rider', { text: TEXT, missing: FLAG }),
  /** What an action does that the bot did not apply, or the cause of something that it `applied`. */
  event('note', { text: TEXT, applied: FLAG }),
  /** An action that is neither an attack nor a spell. */
  event('used', { name: TEXT, save: SAVE_WITH_DC.optional() }),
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
    /** So that a target can be added later. */
    sheet: CASTING.optional(),
  }),
  event('check', { ability: ABILITY, skill: SKILL.optional(), dc: NUMBER.optional(), roll: D20_ROLL, success: FLAG }),
  event('save', { kind: SAVE_KIND, purpose: TEXT.optional(), dc: NUMBER.optional(), roll: D20_ROLL, success: FLAG }),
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
