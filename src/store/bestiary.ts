// A server's own monsters.
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Monster } from '../engine/monster.ts';
import { keyOf } from '../text/typed.ts';
import { type Database, param, params } from './database.ts';
import { monsters } from './schema.ts';

const BATCH = 50;

function prepare(db: Database) {
  const rowId = sql`rowid`;
  const someOwned = db
    .select({ rowId })
    .from(monsters)
    .where(eq(monsters.ownerId, param('ownerId')))
    .limit(BATCH);
  const inGuild = eq(monsters.guildId, param('guildId'));
  const byName = and(inGuild, eq(monsters.nameKey, param('nameKey')));
  return {
    names: db.select({ name: monsters.name }).from(monsters).where(inGuild).orderBy(monsters.nameKey).prepare(),
    get: db.select({ body: monsters.body }).from(monsters).where(byName).prepare(),
    save: db
      .insert(monsters)
      .values(params(monsters))
      .onConflictDoUpdate({
        target: [monsters.ownerId, monsters.guildId, monsters.nameKey],
        set: { name: sql`excluded.name`, body: sql`excluded.body` },
      })
      .prepare(),
    remove: db.delete(monsters).where(byName).prepare(),
    removeSome: db.delete(monsters).where(inArray(rowId, someOwned)).prepare(),
  };
}

export class Bestiary {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#query = prepare(db);
  }

  names(guildId: string): string[] {
    return this.#query.names.values({ guildId }).map(([name]) => name as string);
  }

  get(guildId: string, name: string): Monster | undefined {
    return this.#query.get.get({ guildId, nameKey: keyOf(name) })?.body;
  }

  save(guildId: string, body: Monster): void {
    this.#query.save.run({ guildId, ownerId: '', nameKey: keyOf(body.name), name: body.name, body });
  }

  remove(guildId: string, name: string): void {
    this.#query.remove.run({ guildId, nameKey: keyOf(name) });
  }

  /** Deletes a few of a user's private monsters, on any server. Returns whether there were any. */
  removeSomeOwnedBy(userId: string): boolean {
    return Boolean(userId) && this.#query.removeSome.run({ ownerId: userId }).changes > 0;
  }
}
