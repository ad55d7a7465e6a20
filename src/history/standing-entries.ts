import type { Context } from '../app/context.ts';
import type { Entry } from '../store/history.ts';
import { readEntry } from './entries.ts';

/** The commands that stand, the latest first, as far back as the start of the fight. `read` are those of an earlier walk. */
export function* standingEntries(context: Context, most: number, read: readonly Entry[] = []): Generator<Entry> {
  let number = context.channel.undoable;
  for (let count = 0; count < most; count++) {
    const entry = read[count] ?? readEntry(context.services.store, context.channel.id, number);
    if (!entry) return;
    yield entry;
    if (entry.events.some(({ type }) => type === 'fight-started')) return;
    number = entry.below;
  }
}
