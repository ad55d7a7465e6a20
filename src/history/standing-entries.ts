import type { Context } from '../app/context.ts';
import type { Entry } from '../store/history.ts';
import { readEntry } from './entries.ts';

/** One request may walk back many times, as a panel does for each target. */
const entriesRead = new WeakMap<Context, Map<number, Entry>>();

/** The commands that stand, the latest first, as far back as the start of the fight. */
export function* standingEntries(context: Context, most: number): Generator<Entry> {
  const read = entriesRead.get(context) ?? new Map<number, Entry>();
  entriesRead.set(context, read);
  let number = context.channel.undoable;
  for (let count = 0; count < most; count++) {
    const entry = read.get(number) ?? readEntry(context.services.store, context.channel.id, number);
    if (!entry) return;
    read.set(number, entry);
    yield entry;
    if (entry.events.some(({ type }) => type === 'fight-started')) return;
    number = entry.below;
  }
}
