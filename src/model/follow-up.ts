// What an attacker may add to a hit, at a cost: Divine Smite, Stunning Strike, an optional rider.
import * as z from 'zod';
import { FLAG, int, NAME } from './fields.ts';
import { CREATURE_ID, OFFER_ID, TURN_ID } from './ids.ts';
import { some } from './lists.ts';

export const MOST_FOLLOW_UPS = 12;
export const MOST_OPEN_HITS = 10;

/** `levels` are those of the slots that could pay for it. One that is `onAnother` is an attack on a second creature. */
export const FOLLOW_UP = z.object({ name: NAME, levels: some(int(1, 9), 9).optional(), onAnother: FLAG });
export type FollowUp = z.infer<typeof FOLLOW_UP>;

/** A hit that can be added to, for as long as its turn lasts. */
export const OPEN_HIT = z.object({
  id: OFFER_ID,
  turn: TURN_ID.optional(),
  target: CREATURE_ID,
  critical: FLAG,
  followUps: some(z.object({ name: NAME, used: FLAG }), MOST_FOLLOW_UPS),
});
export type OpenHit = z.infer<typeof OPEN_HIT>;

/** What a use of an action says about hits. */
export const HIT_TERMS = {
  /** For each of its targets: the id that a hit gets, and what may follow it. */
  offers: z.array(z.object({ id: OFFER_ID, followUps: z.array(FOLLOW_UP) })).optional(),
  /** The hit that it follows. */
  follows: OFFER_ID.optional(),
};
