// Lengths of real time, times of day and time zones.
import { DateTime, Info } from 'luxon';
import { memoised } from '../memoised.ts';
import { Lookup } from '../text/lookup.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import type { Absence } from '../timers/absence.ts';
import { DAY, HOUR, MINUTE } from '../timers/clock.ts';

const UNITS: Record<string, number> = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const PART = /(\d+(?:[.,]\d{1,2})?|\ban?) ?(m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?)(?![a-z])/g;
const LONGEST_ABSENCE = 366 * DAY;

export const isOff = (text: string): boolean => /^(off|none|never|no|0)$/.test(fold(text));

/** "36h", "2 days" or "1 day 12 hours"; nothing if it is no length of time. */
export function lengthOfTime(text: string): number | undefined {
  let total = 0;
  const rest = fold(text).replace(PART, (_, count: string, unit: string) => {
    total += (count.startsWith('a') ? 1 : Number(count.replace(',', '.'))) * (UNITS[unit.charAt(0)] ?? 0);
    return '';
  });
  return total && /^(for|in|and|[ ,])*$/.test(rest) ? Math.round(total) : undefined;
}

/** 0 is off. */
export function parseWait(text: string): number {
  if (isOff(text)) return 0;
  const length =
    lengthOfTime(text) ??
    refuse(`I can't read ${quoted(text)} as a length of time. Write \`24 hours\`, \`2 days\` or \`off\`.`);
  return length >= 5 * MINUTE && length <= 60 * DAY
    ? length
    : refuse(`That must be 5 minutes to 60 days, not ${quoted(text)}.`);
}

const DATE_FORMATS = [
  'yyyy-M-d',
  ...['MMMM d', 'MMM d', 'd MMMM', 'd MMM'].flatMap((format) => [format, `${format} yyyy`]),
];

/** The next day that goes by this name. Day and month in figures alone are left unread, since their order varies. */
function dayNamed(text: string, today: DateTime): DateTime | undefined {
  const plain = fold(text).replace(/(?<=\d)(st|nd|rd|th)\b|,|\b(the|of) /g, '');
  if (/^(today|tonight|tomorrow)$/.test(plain)) return today.plus({ days: plain === 'tomorrow' ? 1 : 0 });
  const weekday = Info.weekdays('long', { locale: 'en' }).findIndex(
    (name) => plain.length > 2 && fold(name).startsWith(plain),
  );
  if (weekday >= 0) return today.plus({ days: ((weekday + 7 - today.weekday) % 7) + 1 });
  const date = DATE_FORMATS.map((format) =>
    DateTime.fromFormat(plain, format, { zone: today.zone, locale: 'en' }),
  ).find(({ isValid }) => isValid);
  if (!date || /\d{4}/.test(plain)) return date;
  const thisYear = date.set({ year: today.year });
  return thisYear < today ? thisYear.plus({ years: 1 }) : thisYear;
}

/** A date means through the end of that day, in the person's own zone. */
export function parseReturn(text: string, now: number, zone = 'UTC'): number {
  const length = lengthOfTime(text);
  const day = length ? undefined : dayNamed(text, DateTime.fromMillis(now, { zone }).startOf('day'));
  const until = length ? now + length : day?.isValid && day.endOf('day').toMillis();
  if (!until)
    refuse(
      `I can't read ${quoted(text)} as a time to come back. Write \`3 days\`, \`Friday\`, \`March 5\`, or a date as year-month-day: \`${DateTime.fromMillis(now + 7 * DAY).toISODate()}\`.`,
    );
  return until > now && until <= now + LONGEST_ABSENCE
    ? until
    : refuse(`${quoted(text)} is not within the coming year.`);
}

const ZONE_NICKNAMES: Record<string, string[]> = {
  'America/New_York': ['US Eastern', 'Eastern'],
  'America/Chicago': ['US Central', 'Central'],
  'America/Denver': ['US Mountain', 'Mountain'],
  'America/Los_Angeles': ['US Pacific', 'Pacific'],
  'Europe/London': ['UK', 'Britain'],
  'Asia/Calcutta': ['India', 'Delhi', 'Mumbai'],
  'Asia/Tokyo': ['Japan'],
  'Asia/Shanghai': ['China', 'Beijing'],
};

export const zones = memoised((intl: typeof Intl) => {
  const entries = ['UTC', ...intl.supportedValuesOf('timeZone')].map((name) => ({
    name,
    aliases: [name.split('/').at(-1) ?? name, ...(ZONE_NICKNAMES[name] ?? [])],
    value: name,
  }));
  return new Lookup(
    'time zone',
    entries,
    'Give a large city in your zone, such as `Berlin` or `New York`, or an offset such as `UTC+2`.',
  );
});

export function parseZone(text: string): string {
  const plain = fold(text).replaceAll(' ', '');
  const offset = /^(?:utc|gmt)?([+-](?:0?\d|1[0-4])(?::[0-5]\d)?)$/.exec(plain)?.[1];
  if (offset) return `UTC${offset}`;
  if (/^[a-z]{3,4}$/.test(plain) && plain.endsWith('t') && plain !== 'gmt')
    refuse(`${quoted(text)} can mean several zones, and ignores summer time. Give a city, such as \`New York\`.`);
  // Some zones have newer names than the list knows, such as Asia/Kolkata.
  const newer = ['', 'Asia/', 'Europe/']
    .map((region) => `${region}${text.replaceAll(' ', '_')}`)
    .find((name) => name.includes('/') && Info.isValidIANAZone(name));
  return plain === 'gmt' ? 'UTC' : (zones(Intl).exact(text) ?? newer ?? zones(Intl).find(text));
}

function minuteOfDay(text: string): number {
  const [, hours, minutes = '0', half] = /^(\d\d?)(?:[:.h]([0-5]\d)?)? ?([ap])?\.?(?:m\.?)?$/.exec(text) ?? [];
  if (!hours || Number(hours) > (half ? 12 : 24)) return Number.NaN;
  return (half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours) % 24) * 60 + Number(minutes);
}

export function parseQuietHours(text: string): Absence['quiet'] {
  const [from = Number.NaN, to = Number.NaN, more] = fold(text)
    .replace(/^from /, '')
    .split(/ ?- ?| (?:to|until|till) /)
    .map(minuteOfDay);
  if (Number.isNaN(from + to) || more !== undefined)
    refuse(`I can't read ${quoted(text)} as quiet hours. Write \`23-7\`, \`22:30-06:00\` or \`11pm to 7am\`.`);
  const length = (to - from + 1440) % 1440;
  if (!length || length > 16 * 60)
    refuse(
      `${quoted(text)} would be quiet for over 16 hours a day. Use the 24-hour clock, as in \`23-7\`, or add am and pm.`,
    );
  return { from, to };
}
