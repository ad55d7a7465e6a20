import { DateTime } from 'luxon';

/** What a person has told one server about when they can be reached. */
export interface Absence {
  /** They are away until then. */
  until?: number;
  /** Who may act for them while they are away. */
  proxy?: string;
  zone?: string;
  /** Minutes after their midnight. */
  quiet?: { from: number; to: number };
}

export const isAway = ({ until = 0 }: Absence, time: number): boolean => until > time;

/** The time itself, or the end of the quiet hours in which it falls. */
export function nextAwakeTime({ zone, quiet }: Absence, time: number): number {
  if (!zone || !quiet) return time;
  const local = DateTime.fromMillis(time, { zone });
  const minute = local.hour * 60 + local.minute;
  const { from, to } = quiet;
  if (from < to ? minute < from || minute >= to : minute < from && minute >= to) return time;
  const day = minute < to ? local : local.plus({ days: 1 });
  return Math.max(time, day.set({ hour: Math.floor(to / 60), minute: to % 60, second: 0, millisecond: 0 }).toMillis());
}
