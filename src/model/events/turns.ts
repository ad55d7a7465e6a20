import { FLAG } from '../fields.ts';
import { OFFER_ID } from '../ids.ts';
import { D20_ROLL, event, HEALTH_WORD, HIT_POINTS, LABEL, NUMBER, TEXT, TEXTS, YES_NO } from './parts.ts';

export const TURN_EVENTS = [
  event('initiative', {
    initiative: NUMBER,
    roll: D20_ROLL.optional(),
    group: TEXT.optional(),
    nextRound: FLAG,
    unmoved: FLAG,
  }),
  event('turn-ended', { cause: TEXT.optional(), quiet: FLAG }),
  event('delayed', { nextRound: YES_NO }),
  event('reaction', { spent: YES_NO }),
  event('reaction-offered', { offer: OFFER_ID, player: TEXT, trigger: TEXT.optional() }),
  event('reaction-passed', {}),
  event('reacted', { name: TEXT.optional(), ac: NUMBER.optional(), lapsed: TEXTS.optional() }),
  event('retracted', { lapsed: TEXTS }),
  event('turn-owed', {}),
  event('condition-in-doubt', { condition: LABEL, entry: NUMBER }),
  event('corrected', { lost: TEXTS, gained: TEXTS, health: HEALTH_WORD, sheet: HIT_POINTS.optional() }),
  event('standing-order', { order: TEXT.optional(), hit: FLAG }),
] as const;
