// When a turn's reminders and its deadline fall. Times are milliseconds since 1970.
import type { Pace } from '../engine/settings.ts';
import { type Absence, awake } from './absence.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A channel's timers. They belong to the present turn, and are no part of what undo restores. */
export interface Clock {
  /** When the turn began, or its clock was last started. */
  since: number;
  /** The users whose ping for this turn waits for their quiet hours to end. */
  held?: string[];
  reminded?: string[];
  /** The deadline has been met with a word to the DM, and will not come again in this turn. */
  overdue?: boolean;
  /** After an outage, the deadline is no sooner than this. */
  grace?: number;
  /** The creatures whose turns were passed since a person last acted. */
  skipped?: string[];
  /** Why the timers have stopped, for the next command here to tell. */
  halted?: string;
  /** What the table of timers holds for this channel. It may be early, but never late. */
  wakeAt?: number;
}

/** A deadline never falls in the quiet hours of someone who is up, unless they leave it no hour at all. */
export function deadlineOf(clock: Clock, { deadline, paused }: Pace, absences: Absence[]): number | undefined {
  if (!deadline || paused || clock.overdue) return undefined;
  const earliest = Math.max(clock.since + deadline, clock.grace ?? 0);
  // Each gets an hour of their morning.
  const clearOf = (time: number, absence: Absence): number =>
    awake(absence, time) > time ? awake(absence, time) + HOUR : time;
  const time = absences.reduce(clearOf, earliest);
  return absences.reduce(clearOf, time) === time
    ? time
    : Math.max(...absences.map((absence) => clearOf(earliest, absence)));
}
