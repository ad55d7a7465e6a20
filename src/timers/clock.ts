// When a turn's reminders and its deadline fall. Times are milliseconds since 1970.
import type { Pace } from '../engine/settings.ts';
import { type Absence, nextAwakeTime } from './absence.ts';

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
  /** The deadline has fired, and will not fire again in this turn. */
  overdue?: boolean;
  /** After an outage, the deadline is no sooner than this. */
  grace?: number;
  /** The creatures whose turns were passed since a person last acted. */
  skipped?: string[];
  /** Why the timers have stopped, for the next command here to report. */
  halted?: string;
  /** What the table of timers holds for this channel. It may be early, but never late. */
  wakeAt?: number;
}

/** A deadline never falls in the quiet hours of someone who is up, unless they leave it no hour at all. */
export function deadlineOf(clock: Clock, { deadline, paused }: Pace, absences: Absence[]): number | undefined {
  if (!deadline || paused || clock.overdue) return undefined;
  const earliest = Math.max(clock.since + deadline, clock.grace ?? 0);
  // Each person gets an hour after their quiet hours end.
  const afterQuietHours = (time: number, absence: Absence): number =>
    nextAwakeTime(absence, time) > time ? nextAwakeTime(absence, time) + HOUR : time;
  const time = absences.reduce(afterQuietHours, earliest);
  return absences.reduce(afterQuietHours, time) === time
    ? time
    : Math.max(...absences.map((absence) => afterQuietHours(earliest, absence)));
}
