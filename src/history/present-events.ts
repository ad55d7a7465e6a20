// What earlier commands come to now. An amendment leaves their stored events as they were first told.

import type { Context } from '../app/context.ts';
import type { Event } from '../model/events.ts';
import type { Amendment } from '../model/move.ts';
import type { Entry } from '../store/history.ts';
import { attempt } from '../text/attempt.ts';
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
const stretches = new WeakMap<Context, Map<number, Amended | undefined>>();

/** The entries that an amendment changed. What came after it was stored as it stands. */
function replayFor(context: Context, until: number, { entry }: Amendment): Amended {
  const { entries, amendments } = entriesSince(context, entry);
  return { from: entries[0]?.entry ?? entry, events: replayEntries(context, entries, amendments, { until }).events };
}

/** Undefined if they can no longer be replayed. That is for a change to them to say, and stops no other command. */
function amendedBy(context: Context, until: number, amendment: Amendment): Amended | undefined {
  const known = stretches.get(context) ?? new Map<number, Amended | undefined>();
  stretches.set(context, known);
  const amended = known.has(until) ? known.get(until) : attempt(() => replayFor(context, until, amendment));
  known.set(until, amended);
  return amended;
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
