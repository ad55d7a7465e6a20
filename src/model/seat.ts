import * as z from 'zod';
import { FLAG, int, ROUND } from './fields.ts';
import { SEAT_ID } from './ids.ts';

/** Where a turn falls in the order. The members of a group hold equal places. */
export const PLACE = z.object({
  /** A rolled one takes whatever its bonus and the conditions give, so it has no limit. */
  initiative: z.int(),
  bonus: int(-99, 99),
  arrival: z.number().min(0).max(1e9),
});
export type Place = z.infer<typeof PLACE>;

/** A creature's standing in the order, which outlasts it while durations count on its turn. */
export const SEAT = z.object({
  id: SEAT_ID,
  place: PLACE,
  /** The last round in which the order came to this seat. */
  lastRound: ROUND,
  /** Its turn in this round has started, and was put off. */
  begun: FLAG,
  /** Of a seat that has been left: its creature had used its reaction, and its turn has not come since. */
  reacted: FLAG,
});
export type Seat = z.infer<typeof SEAT>;
