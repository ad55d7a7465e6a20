// Reading a channel's history, with everyone who has been forgotten left out.

import type { Context } from '../app/context.ts';
import { withoutBudget } from '../budget.ts';
import type { Event } from '../model/events.ts';
import type { Erasure } from '../store/erasures.ts';
import type { Entry } from '../store/history.ts';
import type { Store } from '../store/store.ts';

/** The command under which history tells that a forgotten user's characters left. */
export const FORGET = 'forget';

/** Stands where a forgotten user's id stood. */
export const SOMEONE = 'someone';

/** Those of a user's characters that an entry shows to be theirs. */
export function charactersIn({ image, events }: Entry, userId: string | undefined): string[] {
  if (!userId) return [];
  const joined = events.flatMap((event) => (event.type === 'joined' && event.player === userId ? event.who.id : []));
  return [...joined, ...(image?.creatures ?? []).filter(({ row }) => row?.ownerId === userId).map(({ id }) => id)];
}

/** All else stays, so that the entry can still be undone. Returns the same entry if there is nothing to erase. */
export function erased(entry: Entry, [userId, ...known]: Erasure['ids']): Entry {
  const characters = new Set([...known, ...charactersIn(entry, userId)]);
  let found = entry.userId === userId && Boolean(userId);
  const hasTrace = (value: unknown): boolean =>
    typeof value === 'object' && value
      ? Object.values(value).some(hasTrace)
      : Boolean(value) && (value === userId || characters.has(value as string));
  const events = entry.events.flatMap((event): Event | [] => {
    if (!hasTrace(event)) return event;
    found = true;
    if (event.type === 'fight-started') return { ...event, dm: '' };
    const up = event.type === 'turn-opened' ? event.up.filter(({ id }) => !characters.has(id)) : [];
    return up.length && event.type === 'turn-opened' ? { ...event, up } : [];
  });
  const creatures = entry.image?.creatures.filter(({ id }) => !characters.has(id)) ?? [];
  found ||= creatures.length < (entry.image?.creatures.length ?? 0);
  found ||= hasTrace(entry.replay);
  if (!found) return entry;
  return {
    ...entry,
    userId: userId && entry.userId === userId ? SOMEONE : entry.userId,
    events,
    image: entry.image && { ...entry.image, creatures },
    replay: undefined,
  };
}

/** An erasure holds from the moment that it is asked for, though the rows are rewritten later. */
export function readEntry(store: Store, channelId: string, number: number): Entry | undefined {
  let entry = store.history.get(channelId, number);
  for (const { ids, entry: latest, since } of entry ? store.erasures.inChannel(channelId) : [])
    if (entry && number <= latest && number >= since) entry = erased(entry, ids);
  return entry;
}

/** One entry, however large: a command has written it, so one can read it. */
export const entryAt = ({ services, channel }: Context, number: number): Entry | undefined =>
  withoutBudget(() => readEntry(services.store, channel.id, number));
