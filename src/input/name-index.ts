// The names that a caller can use at a table. The same creatures stand there for days, so they are indexed once.

import { LRUCache } from 'lru-cache';
import type { Context } from '../app/context.ts';
import { groupBy } from '../group-by.ts';
import { PARTY } from '../model/creature.ts';
import { type Entry, Lookup } from '../text/lookup.ts';
import { canSee, groupSeenBy } from '../view/secrets.ts';

/** A name, and the places in the table's list of those whom it means. */
export interface Listing {
  name: string;
  places: number[];
  shared?: boolean;
}

/** A creature's group, its side if the caller sees it, and whether it is the caller's own. */
type Membership = [group: string, side: 'party' | 'enemies' | '', isOwn: boolean];

/** In characters of the lists that they were made from. */
const INDEXES_KEPT = 50_000;

/** Each is made from its list alone, and so serves any table and caller with the same. */
function indexed<Item>(index: (items: Item[]) => Lookup<Listing>): (items: Item[]) => Lookup<Listing> {
  const made = new LRUCache<string, Lookup<Listing>, Item[]>({
    maxSize: INDEXES_KEPT,
    sizeCalculation: (_index, key) => key.length,
    memoMethod: (_key, _stale, { context }) => index(context),
  });
  return (items) => made.memo(JSON.stringify(items), { context: items });
}

const indexOfNames = indexed<string | undefined>((names) => {
  const entries = names.flatMap((name, place) => (name ? { name, value: { name, places: [place] } } : []));
  return new Lookup('creature here', entries, entries.length ? undefined : 'Nobody is here yet.');
});

const indexOfMemberships = indexed<Membership>((all) => {
  const entry = (name: string, places: number[], aliases?: string[]): Entry<Listing>[] =>
    name && places.length ? [{ name, aliases, value: { name, places, shared: true } }] : [];
  const where = (test: (one: Membership) => unknown): number[] => all.flatMap((one, place) => (test(one) ? place : []));
  const onSide = (wanted: Membership[1]): number[] => where(([, side]) => side === wanted);
  const [own, seen] = [where(([, , isOwn]) => isOwn), where(([, side]) => side)];
  return new Lookup('group', [
    ...[...groupBy(seen, (place) => all[place]?.[0] ?? '')].flatMap(([name, places]) => entry(name, places)),
    ...entry('me', own, ['myself', 'self']),
    ...entry('party', onSide('party'), ['the party', 'players']),
    ...entry('enemies', onSide('enemies'), ['the enemies', 'monsters']),
    ...entry('everyone', seen, ['all']),
  ]);
});

export const singleNames = ({ table, viewer }: Context): Lookup<Listing> =>
  indexOfNames(table.creatures.map((creature) => (canSee(viewer, creature) ? creature.name : undefined)));

export const sharedNames = ({ table, viewer, own }: Context): Lookup<Listing> =>
  indexOfMemberships(
    table.creatures.map((creature): Membership => {
      const isOwn = own.includes(creature);
      if (!canSee(viewer, creature)) return ['', '', isOwn];
      return [groupSeenBy(viewer, creature) ?? '', creature.side === PARTY ? 'party' : 'enemies', isOwn];
    }),
  );
