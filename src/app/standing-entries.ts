import type { Entry } from '../store/history.ts';
import type { Call } from './call.ts';

/** The commands that stand, the latest first, as far back as the start of the fight. */
export function* standingEntries(call: Call, most: number): Generator<Entry> {
  const { history } = call.services.store;
  let entry = history.get(call.channel.id, call.channel.undoable);
  for (let count = 0; entry && count < most; count++) {
    yield entry;
    if (entry.events.some(({ type }) => type === 'fight-started')) return;
    entry = history.get(call.channel.id, entry.below);
  }
}
