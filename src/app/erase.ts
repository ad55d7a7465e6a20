// Deleting all that the bot holds of one user.
import { leave } from '../engine/departures.ts';
import type { Entry } from '../store/history.ts';
import type { Owed } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import { type Call, ownCall } from './call.ts';
import { commit, turnIdOf } from './commit.ts';
import { localRequestId } from './request.ts';

const ENTRIES_AT_ONCE = 200;
const SOMEONE = 'someone';
/** An erasure's `ids` are the user's, then their characters'. With this first, it is for the characters alone. */
const NO_USER = '';

/** The user leaves a table. Its undo stack is cut, for undo would bring their characters back. */
function leaveTable(there: Call, userId: string): Owed | undefined {
  const { table, channel } = there;
  const turnBefore = turnIdOf(there);
  for (const creature of table.creatures.filter(({ owner }) => owner === userId)) leave(there, creature, false);
  channel.dms = channel.dms.filter((dm) => dm !== userId);
  channel.members = channel.members.filter((member) => member !== userId);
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
    const there = ownCall(call.services, guildId, id);
    const message = leaveTable(there, userId);
    if (message) owed.push(message);
    store.erasures.clearMenus(id, ids);
    store.erasures.save({ id: call.services.newId(), channelId: id, entry: there.channel.entries, ids, since: 0 });
  }
  store.tables.removeOwnedBy(userId);
  store.people.forget(userId);
  store.prompts.removeAllOf(userId);
  store.forget();
  return owed;
}

/** Finds characters that the user no longer had when they asked. */
function charactersIn({ image, events }: Entry, userId: string): string[] {
  const joined = events.flatMap((event) => (event.type === 'joined' && event.player === userId ? event.who.id : []));
  return [...joined, ...(image?.creatures ?? []).filter(({ row }) => row?.ownerId === userId).map(({ id }) => id)];
}

function withoutEventsOf(entry: Entry, ids: string[]): Entry {
  const events = entry.events.filter((event) => {
    const text = JSON.stringify(event);
    return !ids.some((id) => text.includes(`"${id}"`));
  });
  return { ...entry, events };
}

/** Undo no longer reaches the entry. Other players' rows stay in its image, by which their own erasure finds them. */
function withoutUser(entry: Entry, userId: string): Entry {
  const { image } = entry;
  return {
    ...entry,
    userId: entry.userId === userId ? SOMEONE : entry.userId,
    image: image && {
      ...image,
      creatures: image.creatures.filter(({ row }) => row?.ownerId && row.ownerId !== userId),
    },
    replay: undefined,
  };
}

/** A little at a time, so that a long history holds up no command. Returns whether there was anything to do. */
export function eraseSome(store: Store): boolean {
  const erasure = store.erasures.first();
  if (!erasure) return false;
  const { id, channelId, ids } = erasure;
  const [userId, ...known] = ids;
  store.write(() => {
    const last = Math.max(0, erasure.entry - ENTRIES_AT_ONCE);
    const characters = new Set(known);
    for (let number = erasure.entry; number > last; number--) {
      const entry = store.history.get(channelId, number);
      if (!entry) continue;
      if (userId) {
        for (const character of charactersIn(entry, userId)) characters.add(character);
        store.history.rewrite(withoutUser(withoutEventsOf(entry, [userId, ...characters]), userId));
      } else store.history.rewrite(withoutEventsOf(entry, known));
    }
    store.erasures.save({ ...erasure, entry: last, ids: [userId ?? NO_USER, ...characters] });
    // Later entries, already passed, may name a character that was found only now.
    if (characters.size > new Set(known).size) {
      const entry = store.tables.channel(channelId)?.entries ?? 0;
      store.erasures.save({ id: `${id}-again`, channelId, entry, since: 0, ids: [NO_USER, ...characters] });
    }
  });
  return true;
}
