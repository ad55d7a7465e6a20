// What a creature does, and the rolls that it makes.

import * as z from 'zod';
import { ABILITY, SAVE, SAVE_KIND, SKILL } from '../abilities.ts';
import { DECLARATIONS, DESPERATE_ACTIONS } from '../action.ts';
import { APPLICATION } from '../application.ts';
import { FLAG } from '../fields.ts';
import { CONDITION_ID, OFFER_ID } from '../ids.ts';
import { ROLL } from '../roll.ts';
import { DAMAGE_TYPE, DURATION, REMEDY } from '../terms.ts';
import { D20_ROLL, event, NUMBER, PART, TEXT, YES_NO } from './parts.ts';

const SAVE_WITH_DC = SAVE.extend({ dc: NUMBER });

/** A spell once cast, with its dice rolled and its DC settled, so that a target can be added later. */
const CAST_SPELL = z.object({
  name: TEXT.optional(),
  save: SAVE_WITH_DC.optional(),
  damage: z.array(z.object({ roll: ROLL, type: DAMAGE_TYPE.optional() })),
  half: YES_NO,
  conditions: z.array(CONDITION_ID),
  gaining: APPLICATION.pick({
    stacks: true,
    amount: true,
    type: true,
    lostHp: true,
    strength: true,
    save: true,
    concentration: true,
    source: true,
  }).extend({ duration: DURATION.optional() }),
  repeat: FLAG,
  concentration: FLAG,
});

export const ACTION_EVENTS = [
  event('attacked', {
    name: TEXT.optional(),
    roll: D20_ROLL,
    outcome: z.enum(['miss', 'hit', 'critical']),
    why: TEXT.optional(),
    assumedAc: YES_NO,
    sheet: z.object({ ac: NUMBER, parts: z.array(PART) }).optional(),
  }),
  event('rider', { text: TEXT }),
  event('hint', { text: TEXT }),
  event('offered', { offer: OFFER_ID, choices: z.array(z.object({ id: CONDITION_ID, name: TEXT })) }),
  event('cast', {
    name: TEXT.optional(),
    save: SAVE_WITH_DC.optional(),
    parts: z.array(PART),
    sheet: CAST_SPELL.optional(),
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
