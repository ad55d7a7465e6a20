// Conditions gained and lost, the track and concentration.
import * as z from 'zod';
import { SAVE_KIND } from '../abilities.ts';
import { ONGOING } from '../condition-terms.ts';
import { ESCAPE, MOVEMENT } from '../effect.ts';
import { EDGE, FLAG } from '../fields.ts';
import { ROLL } from '../roll.ts';
import { event, HIT_POINTS, LABEL, NUMBER, TEXT, TEXTS, YES_NO } from './parts.ts';

/** A duration as it is told. With `edge`, the event's `other` is whose turn, when not the bearer's. */
const LASTS = z.union([z.object({ rounds: NUMBER }), z.object({ edge: EDGE, begun: FLAG })]);
export type Lasts = z.infer<typeof LASTS>;

const TRACK_MOVE = z.enum(['stronger', 'weaker', 'same-way', 'opposed', 'set']);
export type TrackMove = z.infer<typeof TRACK_MOVE>;

const ENDING = z.enum(['expired', 'cleared', 'cancelled', 'healed', 'saved', 'concentration', 'combat-over']);
export type Ending = z.infer<typeof ENDING>;

export const CONDITION_EVENTS = [
  event('gained', {
    condition: LABEL,
    again: YES_NO,
    lasting: FLAG,
    extraHp: NUMBER.optional(),
    escapeDc: NUMBER.optional(),
    rescue: ESCAPE.shape.by,
    stacks: z.object({ added: NUMBER, total: NUMBER, max: NUMBER, doubledBy: TEXT.optional() }).optional(),
    damage: ONGOING.extend({ amount: TEXT, stands: TEXT }).optional(),
    lostHp: NUMBER.optional(),
    sheet: HIT_POINTS.optional(),
    warnings: TEXTS,
    lasts: LASTS.optional(),
    save: z.object({ kind: SAVE_KIND, dc: NUMBER, needed: NUMBER.optional() }).optional(),
    brings: TEXTS,
  }),
  event('immune', { condition: LABEL, cause: TEXT.optional() }),
  event('lost', {
    condition: LABEL,
    why: ENDING,
    lasting: FLAG,
    cause: TEXT.optional(),
    stacks: z.object({ removed: NUMBER, left: NUMBER }).optional(),
  }),
  event('grew', { condition: LABEL, from: TEXT, to: TEXT, refreshed: YES_NO }),
  event('dropped', { face: NUMBER, direction: TEXT }),
  /** With `other`, whoever pushes, pulls or throws it. */
  event('displaced', MOVEMENT.shape),
  /** `what` follows the number: "Strength". */
  event('counted', { cause: TEXT, roll: ROLL, what: TEXT }),
  event('track', { from: NUMBER, to: NUMBER, move: TRACK_MOVE, cause: TEXT.optional(), strength: NUMBER.optional() }),
  event('lethal', { condition: LABEL }),
  event('concentrating', { on: TEXT }),
  event('concentration-owed', { dc: NUMBER }),
  event('concentration-ended', { on: TEXT, cause: TEXT }),
] as const;
