import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { internal, PAGE } from '../src/app/options.ts';
import { standingEntries } from '../src/app/standing-entries.ts';
import type { Event } from '../src/engine/events.ts';
import type { Creature } from '../src/engine/model.ts';
import { catchUp } from '../src/view/catch-up.ts';
import { eventsFor } from '../src/view/secrets.ts';

const FURTHEST = 300;

/** Since a turn of theirs last ended, or they joined. For the DM and onlookers, since their own last command or the fight's start. */
function missedEvents(call: Call, own: Creature[]): Event[] {
  const isMark = (event: Event): boolean =>
    (event.type === 'turn-ended' || event.type === 'joined') && own.some(({ id }) => id === event.who.id);
  const missed: Event[] = [];
  for (const { events, userId } of standingEntries(call, FURTHEST)) {
    const mark = events.findLastIndex(isMark);
    // What came of ending one's turn was not seen by someone whose turn was ended for them.
    missed.unshift(...(mark >= 0 && events[mark]?.type === 'joined' ? events.slice(mark + 1) : events));
    if (mark >= 0 || (!own.length && userId === call.caller.userId)) break;
  }
  return eventsFor(call.viewer, missed, call.table);
}

export const catchup = command({
  name: 'catchup',
  description: 'What has happened since your last turn, what is on you now, and what you can do about it',
  who: 'anyone',
  needs: 'party',
  options: { page: internal(PAGE) },
  look(call, { page = 1 }) {
    const own = call.table.creatures.filter(({ owner }) => call.playsFor(owner));
    return catchUp(call, own, missedEvents(call, own), call.channel, page);
  },
});
