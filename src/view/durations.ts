import { ROUNDS_AN_HOUR } from '../engine/conditions/lasting.ts';
import type { Lasts } from '../model/events.ts';
import { relativeTime, shortTime } from '../text/markdown.ts';
import { plural } from '../text/words.ts';

/** Plain text. `whose` names the creature whose turn ends it, when that is not the one who has the condition. */
export function shortDuration(lasts: Lasts, whose?: string): string {
  if ('rounds' in lasts)
    return lasts.rounds < ROUNDS_AN_HOUR
      ? plural(lasts.rounds, 'round')
      : plural(Math.round(lasts.rounds / ROUNDS_AN_HOUR), 'hour');
  if (lasts.begun) return `until the end of ${whose ? `${whose}'s` : 'this'} turn`;
  return `until the ${lasts.edge} of ${whose ? `${whose}'s` : 'their'} next turn`;
}

export const longDuration = (lasts: Lasts, whose?: string): string =>
  `${'rounds' in lasts ? 'for ' : ''}${shortDuration(lasts, whose)}`;

export const deadlineWords = (deadline: number): string =>
  `The turn passes ${relativeTime(deadline)}, at ${shortTime(deadline)}.`;
