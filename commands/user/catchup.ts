import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { internal, PAGE } from '../../src/app/options.ts';
import { withoutBudget } from '../../src/budget.ts';
import { standingEntries } from '../../src/history/standing-entries.ts';
import type { Creature } from '../../src/model/creature.ts';
import type { Event } from '../../src/model/events.ts';
import type { Sliced } from '../../src/slices.ts';
import { catchUp, type Missed } from '../../src/view/catch-up.ts';
import { eventsFor } from '../../src/view/secrets.ts';

const MOST = { commands: 300, events: 2000 };

/** Since a turn of theirs last ended, or they joined. For the DM and onlookers, since their own last command or the fight's start. */
function* missedEvents(context: Context, own: Creature[]): Sliced<Missed> {
  const ids = new Set(own.map(({ id }) => id));
  const isMark = (event: Event): boolean =>
    (event.type === 'turn-ended' || event.type === 'joined') && ids.has(event.who.id);
  const entries = standingEntries(context, MOST.commands + 1);
  let missed: Event[] = [];
  for (let count = 0; count < MOST.commands && missed.length < MOST.events; count++) {
    const { done, value } = withoutBudget(() => entries.next());
    if (done) return { events: missed, whole: true };
    const { events, userId } = value;
    const mark = events.findLastIndex(isMark);
    // What came of ending one's turn was not seen by someone whose turn was ended for them.
    const since = mark >= 0 && events[mark]?.type === 'joined' ? events.slice(mark + 1) : events;
    missed = [...eventsFor(context.viewer, since, context.table), ...missed];
    if (mark >= 0 || (!own.length && userId === context.caller.userId)) return { events: missed, whole: true };
    yield;
  }
  return { events: missed, whole: false };
}

export const catchup = command({
  name: 'catchup',
  description: 'What has happened since your last turn, what is on you now, and what you can do about it',
  who: 'anyone',
  needs: 'party',
  options: { page: internal(PAGE) },
  *inSlices(context, { page = 1 }) {
    const own = context.table.creatures.filter(({ owner }) => context.playsFor(owner));
    const missed = yield* missedEvents(context, own);
    yield;
    return catchUp(context, own, missed, context.channel, page);
  },
});
