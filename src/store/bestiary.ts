// A server's bestiary, and its members' private monsters.
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Monster } from '../model/monster.ts';
import { keyOf } from '../text/typed.ts';
import { type Database, param, params } from './database.ts';
import { monsters } from './schema.ts';

/** One member's private monsters on a server, or with an empty `ownerId` the server's own. */
export type BestiaryKey = { guildId: string; ownerId: string };

/** A monster made ready to write, so that a long import's transaction has only the writing to do. */
export type MonsterRow = { nameKey: string; name: string; json: string };

export const rowOf = (monster: Monster): MonsterRow => ({
  nameKey: keyOf(monster.name),
  name: monster.name,
  json: JSON.stringify(monster),
});

const BATCH = 20;

function prepare(db: Database) {
  const rowId = sql`rowid`;
  const owned = eq(monsters.ownerId, param('ownerId'));
  const onShelf = and(owned, eq(monsters.guildId, param('guildId')));
  const byKey = and(onShelf, eq(monsters.nameKey, param('nameKey')));
  const someOwned = db.select({ rowId }).from(monsters).where(owned).limit(BATCH);
  return {
    keys: db.select({ key: monsters.nameKey }).from(monsters).where(onShelf).orderBy(monsters.nameKey).prepare(),
    names: db.select({ name: monsters.name }).from(monsters).where(onShelf).orderBy(monsters.nameKey).prepare(),
    name: db.select({ name: monsters.name }).from(monsters).where(byKey).prepare(),
    json: db
      .select({ json: sql<string>`${monsters.body}` })
      .from(monsters)
      .where(byKey)
      .prepare(),
    save: db
      .insert(monsters)
      .values({ ...params(monsters), body: sql`${param('json')}` })
      .onConflictDoUpdate({
        target: [monsters.ownerId, monsters.guildId, monsters.nameKey],
        set: { name: sql`excluded.name`, body: sql`excluded.body` },
      })
      .prepare(),
    remove: db.delete(monsters).where(byKey).prepare(),
    removeSome: db.delete(monsters).where(inArray(rowId, someOwned)).prepare(),
  };
}

export class Bestiary {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#query = prepare(db);
  }

  /** Read from the index alone, so they cost far less than the names. */
  keys(bestiaryKey: BestiaryKey): string[] {
    return this.#query.keys.values(bestiaryKey).map(([key]) => key as string);
  }

  names(bestiaryKey: BestiaryKey): string[] {
    return this.#query.names.values(bestiaryKey).map(([name]) => name as string);
  }

  nameAt(bestiaryKey: BestiaryKey, nameKey: string): string | undefined {
    return this.#query.name.get({ ...bestiaryKey, nameKey })?.name;
  }

  jsonAt(bestiaryKey: BestiaryKey, nameKey: string): string | undefined {
    return this.#query.json.get({ ...bestiaryKey, nameKey })?.json;
  }

  get(bestiaryKey: BestiaryKey, name: string): Monster | undefined {
    const json = this.jsonAt(bestiaryKey, keyOf(name));
    return json && JSON.parse(json);
  }

  save(bestiaryKey: BestiaryKey, row: MonsterRow): void {
    this.#query.save.run({ ...bestiaryKey, ...row });
  }

  remove(bestiaryKey: BestiaryKey, name: string): void {
    this.#query.remove.run({ ...bestiaryKey, nameKey: keyOf(name) });
  }

  /** Deletes a few of a user's private monsters, on any server. Returns whether there were any. */
  removeSomeOwnedBy(userId: string): boolean {
    return Boolean(userId) && this.#query.removeSome.run({ ownerId: userId }).changes > 0;
  }
}
