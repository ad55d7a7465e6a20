import { plural } from './words.ts';

/** "36 hours", "2 days" or "90 minutes": the largest unit that fits whole. */
export function lengthWords(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000);
  if (minutes % 1440 === 0 && minutes > 1440) return plural(minutes / 1440, 'day');
  return minutes % 60 ? plural(minutes, 'minute') : plural(minutes / 60, 'hour');
}

export const clockWords = (minute: number): string =>
  `${String(Math.floor(minute / 60)).padStart(2, '0')}:${String(minute % 60).padStart(2, '0')}`;
