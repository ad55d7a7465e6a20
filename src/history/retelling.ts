// What a late reaction's receipt tells of the commands that were applied again.

import { spend } from '../budget.ts';
import type { Event } from '../model/events.ts';

/** What makes an event the same one as before. Hit points are left to the corrections, which give them as they are now. */
function gistOf(event: Event): string | undefined {
  if (!('who' in event)) return undefined;
  const gist = (...parts: unknown[]): string => JSON.stringify([event.type, event.who.id, event.other?.id, parts]);
  switch (event.type) {
    case 'attacked':
      return gist(event.roll.total, event.outcome, event.sheet?.parts.at(-1));
    case 'save':
    case 'check':
      return gist(event.roll.total, event.success);
    case 'damaged':
      return gist(event.lines.map(({ dealt }) => dealt));
    case 'answered':
    case 'countered':
      return gist(event.name);
    case 'may-react':
      return gist(event.name, event.moment, event.slot);
    case 'note':
      return gist(event.text);
    default:
      return undefined;
  }
}

/** Those of an entry's events that are worth telling, and that it did not have before. */
export function newsIn(events: Event[], before: Event[]): Event[] {
  spend(2 * (events.length + before.length));
  const had = new Map<string | undefined, number>();
  for (const gist of before.map(gistOf)) had.set(gist, (had.get(gist) ?? 0) + 1);
  return events.flatMap((event): Event | [] => {
    const gist = gistOf(event);
    const left = had.get(gist) ?? 0;
    had.set(gist, Math.max(0, left - 1));
    if (!gist || left) return [];
    return event.type === 'damaged' ? { ...event, health: undefined, sheet: undefined } : event;
  });
}
