// What earlier commands come to now. An amendment leaves their stored events as they were first told.

import type { Context } from '../app/context.ts';
import type { Event } from '../model/events.ts';
import type { Amendment } from '../model/move.ts';
import type { Entry } from '../store/history.ts';
import { refuse } from '../text/refusal.ts';
import { replayEntries } from './replay.ts';
import { standingEntries } from './standing-entries.ts';

const LONGEST_REPLAY = 200;

/** From entry `first` onwards, oldest first. An amendment among them takes the start back to its own entry. */
export function entriesSince(context: Context, first: number): { entries: Entry[]; amendments: Amendment[] } {
  const [entries, amendments]: [Entry[], Amendment[]] = [[], []];
  const starts = [first];
  for (const entry of standingEntries(context, LONGEST_REPLAY)) {
    entries.unshift(entry);
    if (entry.replay && 'amendment' in entry.replay) {
      amendments.unshift(entry.replay.amendment);
      starts.push(entry.replay.amendment.entry);
    }
    if (starts.some((start) => start < entry.entry)) continue;
    if (starts.every((start) => entries.some(({ entry: number }) => number === start))) return { entries, amendments };
    break;
  }
  return refuse(
    'That has been undone, or is too far back to work out again. The DM can correct things with `/clear` and `/edit`.',
  );
}

interface Amended {
  from: number;
  events: Map<number, Event[]>;
}

/** By the entry of the amendment, so that a request replays each stretch once. */
const stretches = new WeakMap<Context, Map<number, Amended>>();

/** The entries that an amendment changed. What came after it was stored as it stands. */
function amendedBy(context: Context, until: number, { entry }: Amendment): Amended {
  const known = stretches.get(context) ?? new Map<number, Amended>();
  stretches.set(context, known);
  if (!known.has(until)) {
    const { entries, amendments } = entriesSince(context, entry);
    const { events } = replayEntries(context, entries, amendments, { until });
    known.set(until, { from: entries[0]?.entry ?? entry, events });
  }
  return known.get(until) as Amended;
}

/** The latest first. It replays only if it comes to an amendment. */
export function* presentEvents(context: Context, most: number): Generator<{ entry: number; events: Event[] }> {
  let replayed: Amended | undefined;
  for (const { entry, events, replay } of standingEntries(context, most)) {
    const isReplayed = replayed !== undefined && entry >= replayed.from;
    if (!replay || !('amendment' in replay)) {
      yield { entry, events: isReplayed ? (replayed?.events.get(entry) ?? []) : events };
    } else if (!isReplayed) replayed = amendedBy(context, entry, replay.amendment);
  }
}
