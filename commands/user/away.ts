import { command } from '../../src/app/command.ts';
import { flag, text, user } from '../../src/app/options.ts';
import { isOff, parseQuietHours, parseReturn, parseZone, zones } from '../../src/input/time.ts';
import type { Event } from '../../src/model/events.ts';
import { fullTime, literal, mention } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { clockWords } from '../../src/text/time-words.ts';
import { type Absence, isAway } from '../../src/timers/absence.ts';

function summaryOf(absence: Absence, now: number): string {
  const { until = 0, proxy, zone, quiet } = absence;
  return [
    isAway(absence, now) ? `You are away until ${fullTime(until)}.` : 'You are not away.',
    `While you are, ${proxy ? `${mention(proxy)} is pinged and may act for you` : 'the DM is pinged in your place'}.`,
    zone && `Your time zone is ${literal(zone)}.`,
    quiet
      ? `From ${clockWords(quiet.from)} to ${clockWords(quiet.to)}, your pings and deadlines wait.`
      : 'You have no quiet hours.',
    'This holds for every fight on this server.',
  ]
    .filter(Boolean)
    .join('\n');
}

export const away = command({
  name: 'away',
  description: 'Say when you are away, who may act for you, and your time zone and quiet hours',
  examples: ['/away until:5 days proxy:@cy', '/away timezone:Berlin quiet:23-7', '/away back:true'],
  who: 'anyone',
  options: {
    until: text('How long, such as 3 days; or through which day, such as Friday or March 5'),
    proxy: user('Who may act for you while you are away. Name yourself for nobody'),
    back: flag('You are back'),
    timezone: text('A city in your zone, or an offset such as UTC+2', (_, typed) => [
      ...zones(Intl).suggestNames(typed),
      ...(typed ? [typed] : []),
    ]),
    quiet: text('Hours in which you are not pinged, such as 23-7; or off'),
  },
  change(context, { until, proxy, back, timezone, quiet }) {
    const { store, now } = context.services;
    const { guildId, userId } = context.caller;
    const before = store.people.absence(guildId, userId);
    const absence = { ...before };
    if (timezone) absence.zone = isOff(timezone) ? undefined : parseZone(timezone);
    if (quiet) absence.quiet = isOff(quiet) ? undefined : parseQuietHours(quiet);
    if (absence.quiet && !absence.zone) refuse('Quiet hours need your `timezone`, such as `Berlin`.');
    if (proxy) absence.proxy = proxy === userId ? undefined : proxy;
    if (until && back) refuse('Give `until` to go away, or `back` to return, not both.');
    if (until || back) absence.until = until && !isOff(until) ? parseReturn(until, now(), absence.zone) : undefined;
    store.people.saveAbsence(guildId, userId, absence);

    const gone = isAway(absence, now());
    // The table hears of an absence. Where someone lives and sleeps is their own business.
    const isNews = context.channel.dms.length && (gone ? until || proxy : isAway(before, now()));
    const event: Event = { type: 'away', user: userId, until: gone ? absence.until : undefined, proxy: absence.proxy };
    return { events: isNews ? [event] : [], reply: { content: summaryOf(absence, now()) } };
  },
});
