import * as z from 'zod';
import { APPLICATION, EXPIRY, LONGEST_APPLICATION_LIST } from './application.ts';
import { CONDITION, EXHAUSTION } from './condition.ts';
import { TALLY } from './creature.ts';
import { FLAG, int, NAME, ROUND } from './fields.ts';
import { CREATURE_ID, FIGHT_ID, SEAT_ID, TURN_ID } from './ids.ts';
import { LIMITS } from './limits.ts';
import { some } from './lists.ts';
import { BATTLE_MAP, POSITION } from './map.ts';
import { PLACE, SEAT } from './seat.ts';

// More than a table has room for.
export const MOST_VACATED = 20_000;
export const MOST_DEPARTED = 2000;

const TURN = z.object({
  id: TURN_ID,
  /** The seat on which durations that begin in this turn are counted. */
  seat: SEAT_ID,
  /** Those who have yet to end their part. */
  pending: some(SEAT_ID, LIMITS.creatures, 1),
});
export type Turn = z.infer<typeof TURN>;

/** What leaving a fight did to a character, which coming back reverses. */
export const DEPARTURE = z.object({
  id: CREATURE_ID,
  /** The levels of exhaustion that its wounds became, and the kinds of it to which it was not immune. */
  exhaustion: z
    .object({ levels: int(0, LIMITS.stacks), gained: some(z.enum(EXHAUSTION), EXHAUSTION.length) })
    .optional(),
  /** Each timed application as it left with it, and the expiry that it had here. */
  durations: some(z.object({ application: APPLICATION, expiry: EXPIRY }), LONGEST_APPLICATION_LIST),
  tally: TALLY.optional(),
  /** Where it stood on the map that the fight still has. */
  at: POSITION.optional(),
});
export type Departure = z.infer<typeof DEPARTURE>;

export const FIGHT = z.object({
  id: FIGHT_ID,
  name: NAME.optional(),
  /** It is fought in direct sunlight. Left out, that is not known. */
  sunlight: FLAG,
  map: BATTLE_MAP.optional(),
  /** 0 until the first turn. */
  round: ROUND,
  turn: TURN.optional(),
  /** The furthest place that the order has come to in this round. */
  reached: PLACE.optional(),
  vacated: some(SEAT, MOST_VACATED),
  /** Those whom a late reaction saved after their turn was passed over. They act next. */
  owedTurns: some(CREATURE_ID, LIMITS.creatures).optional(),
  departed: some(DEPARTURE, MOST_DEPARTED).optional(),
  /** A copy of each of the server's own or changed conditions that someone here has. */
  rules: z.array(CONDITION).optional(),
  /** Conditions that came with an import, and hold for this fight whatever the server says. */
  imported: z.array(CONDITION).optional(),
});
export type Fight = z.infer<typeof FIGHT>;
