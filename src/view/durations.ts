import { ROUNDS_AN_HOUR } from '../engine/conditions/lasting.ts';
import type { Lasts } from '../model/events.ts';
import { relativeTime, shortTime } from '../text/markdown.ts';
import { plural } from '../text/words.ts';

const ROUNDS_A_MINUTE = 10;

/** What outlasts any fight is told to the nearest minute or hour. */
function timeWords(rounds: number): string {
  if (rounds >= ROUNDS_AN_HOUR) return plural(Math.round(rounds / ROUNDS_AN_HOUR), 'hour');
  return rounds > 5 * ROUNDS_A_MINUTE
    ? plural(Math.round(rounds / ROUNDS_A_MINUTE), 'minute')
    : plural(rounds, 'round');
}

/** Plain text. `whose` names the creature whose turn ends it, when that is not the one who has the condition. */
export function shortDuration(lasts: Lasts, whose?: string): string {
  if ('rounds' in lasts) return timeWords(lasts.rounds);
  if (lasts.begun) return `until the end of ${whose ? `${whose}'s` : 'this'} turn`;
  return `until the ${lasts.edge} of ${whose ? `${whose}'s` : 'their'} next turn`;
}

export const longDuration = (lasts: Lasts, whose?: string): string =>
  `${'rounds' in lasts ? 'for ' : ''}${shortDuration(lasts, whose)}`;

export const deadlineWords = (deadline: number): string =>
  `The turn passes ${relativeTime(deadline)}, at ${shortTime(deadline)}.`;
