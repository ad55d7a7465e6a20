// Deleting all that the bot holds of one user.
import { leave } from '../engine/roster.ts';
import type { Entry } from '../store/history.ts';
import type { Owed } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import { Call } from './call.ts';
import { commit, turnIdOf } from './commit.ts';
import { localRequestId } from './request.ts';

const ENTRIES_AT_ONCE = 200;
const SOMEONE = 'someone';

/** The user leaves a table. Its undo stack is cut, for undo would bring their characters back. */
function leaveTable(there: Call, userId: string): Owed | undefined {
  const { table, channel } = there;
  const turnBefore = turnIdOf(there);
  for (const creature of table.creatures.filter(({ owner }) => owner === userId)) leave(there, creature, false);
  channel.dms = channel.dms.filter((dm) => dm !== userId);
  for (const list of ['held', 'reminded'] as const)
    channel.clock[list] = channel.clock[list]?.filter((id) => id !== userId);
  there.cutsUndo = true;
  return commit(there, { id: localRequestId(), command: 'forget', options: {}, turnBefore }).owed;
}

/** Returns the messages that tell their tables. History is rewritten afterwards, by `eraseSome`. */
export function forgetUser(call: Call): Owed[] {
  const { store } = call.services;
  const { userId } = call.caller;
  const ids = [userId, ...store.tables.ownedBy(userId).map(({ id }) => id)];
  const owed: Owed[] = [];
  for (const { id, guildId } of store.people.channelsOf(userId).flatMap((id) => store.tables.channel(id) ?? [])) {
    const there = new Call(call.services, { ...call.caller, guildId, channelId: id, userId: '' });
    const message = leaveTable(there, userId);
    if (message) owed.push(message);
    store.tables.saveChannel({
      ...there.channel,
      members: there.channel.members.filter((member) => member !== userId),
    });
    store.erasures.save({ id: call.services.newId(), channelId: id, entry: there.channel.entries, ids });
  }
  store.tables.removeOwnedBy(userId);
  store.people.forget(userId);
  store.prompts.removeAllOf(userId);
  store.forget();
  return owed;
}

/** `ids` are the user's, then their characters'. One that they deleted long ago is found in the images, and added. */
function erased(entry: Entry, ids: string[]): Entry {
  for (const { id, row } of entry.image?.creatures ?? [])
    if (row?.ownerId === ids[0] && !ids.includes(id)) ids.push(id);
  const events = entry.events.filter((event) => {
    const text = JSON.stringify(event);
    return !ids.some((id) => text.includes(`"${id}"`));
  });
  return {
    ...entry,
    userId: entry.userId === ids[0] ? SOMEONE : entry.userId,
    events,
    image: undefined,
    replay: undefined,
  };
}

/** A little at a time, so that a long history holds up no command. Returns whether there was anything to do. */
export function eraseSome(store: Store): boolean {
  const erasure = store.erasures.first();
  if (!erasure) return false;
  store.write(() => {
    const last = Math.max(0, erasure.entry - ENTRIES_AT_ONCE);
    for (let number = erasure.entry; number > last; number--) {
      const entry = store.history.get(erasure.channelId, number);
      if (entry) store.history.rewrite(erased(entry, erasure.ids));
    }
    store.erasures.save({ ...erasure, entry: last });
  });
  return true;
}
