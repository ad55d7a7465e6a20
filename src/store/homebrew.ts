// The spells, features and counters of a server, and those of each member.
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Homebrew, HomebrewKind } from '../model/homebrew.ts';
import { keyOf } from '../text/typed.ts';
import { type Database, param, params } from './database.ts';
import { homebrew } from './schema.ts';

/** One member's homebrew on a server, or with an empty `ownerId` the server's own. */
export type HomebrewKey = { guildId: string; ownerId: string };

const BATCH = 20;

function prepare(db: Database) {
  const { ownerId, guildId, nameKey, name, kind, body } = homebrew;
  const owned = eq(ownerId, param('ownerId'));
  const onServer = and(owned, eq(guildId, param('guildId')));
  const named = and(onServer, eq(nameKey, param('nameKey')));
  const someOwned = db.select({ id: sql`rowid` }).from(homebrew).where(owned).limit(BATCH);
  return {
    list: db.select({ name, kind }).from(homebrew).where(onServer).orderBy(nameKey).prepare(),
    get: db.select({ body }).from(homebrew).where(named).prepare(),
    add: db.insert(homebrew).values(params(homebrew)).prepare(),
    remove: db.delete(homebrew).where(named).prepare(),
    removeSome: db.delete(homebrew).where(inArray(sql`rowid`, someOwned)).prepare(),
  };
}

export class SavedHomebrew {
  readonly #db: Database;
  #prepared?: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Prepared on first use, which keeps that work out of start-up. */
  get #query(): ReturnType<typeof prepare> {
    this.#prepared ??= prepare(this.#db);
    return this.#prepared;
  }

  list(key: HomebrewKey): { name: string; kind: HomebrewKind }[] {
    return this.#query.list.all(key);
  }

  get(key: HomebrewKey, name: string): Homebrew | undefined {
    return this.#query.get.get({ ...key, nameKey: keyOf(name) })?.body;
  }

  /** In place of any of that name. */
  save(key: HomebrewKey, body: Homebrew): void {
    const { name, kind } = body;
    this.remove(key, name);
    this.#query.add.run({ ...key, nameKey: keyOf(name), name, kind, body });
  }

  remove(key: HomebrewKey, name: string): void {
    this.#query.remove.run({ ...key, nameKey: keyOf(name) });
  }

  /** Deletes a few of a user's own, on any server. Returns whether there were any. */
  removeSomeOwnedBy(userId: string): boolean {
    return Boolean(userId) && this.#query.removeSome.run({ ownerId: userId }).changes > 0;
  }
}
