// What holds for a whole server.

import { and, eq, gt, min } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { spend } from '../budget.ts';
import { type Database, param } from './database.ts';
import { definitions, guilds, type Patch, pastDefinitions } from './schema.ts';

export type Guild = typeof guilds.$inferSelect;
export type Patches = ReadonlyMap<string, Patch>;

const GUILDS_KEPT = 200;

function prepare(db: Database) {
  const byId = eq(guilds.id, param('id'));
  return {
    guild: db.select().from(guilds).where(byId).prepare(),
    revision: db.select({ revision: guilds.revision }).from(guilds).where(byId).prepare(),
  };
}

export class Guilds {
  readonly #db: Database;
  readonly #query: ReturnType<typeof prepare>;
  readonly #kept = new LRUCache<string, { revision: number; patches: Patches }>({ max: GUILDS_KEPT });
  /** Every command asks for its server's. */
  readonly #revisions = new LRUCache<string, number>({
    max: GUILDS_KEPT,
    memoMethod: (id) => this.#query.revision.get({ id })?.revision ?? 0,
  });

  constructor(db: Database) {
    this.#db = db;
    this.#query = prepare(db);
  }

  get(id: string): Guild {
    return this.#query.guild.get({ id }) ?? { id, editorRole: null, revision: 0, removedAt: null, stored: 0 };
  }

  /** It rises with each change to the server's conditions. */
  revision(id: string): number {
    return this.#revisions.memo(id);
  }

  save(guild: Guild): void {
    this.#revisions.delete(guild.id);
    this.#db.insert(guilds).values(guild).onConflictDoUpdate({ target: guilds.id, set: guild }).run();
  }

  /** The same object for as long as nothing changes, and none for a server that never changed anything. */
  patches(guildId: string): Patches | undefined {
    const revision = this.revision(guildId);
    if (!revision) return undefined;
    const kept = this.#kept.get(guildId);
    if (kept?.revision === revision) return kept.patches;
    const rows = this.#db.select().from(definitions).where(eq(definitions.guildId, guildId)).all();
    const patches = new Map(rows.map(({ id, patch }) => [id, patch]));
    this.#kept.set(guildId, { revision, patches });
    return patches;
  }

  /** As they were at an earlier revision. */
  patchesAt(guildId: string, revision: number): Patches | undefined {
    const patches = new Map(this.patches(guildId));
    // With `min`, SQLite takes the other columns from that same row.
    const replaced = this.#db
      .select({ id: pastDefinitions.id, patch: pastDefinitions.patch, until: min(pastDefinitions.until) })
      .from(pastDefinitions)
      .where(and(eq(pastDefinitions.guildId, guildId), gt(pastDefinitions.until, revision)))
      .groupBy(pastDefinitions.id)
      .all();
    spend(100 + patches.size + 20 * replaced.length);
    for (const { id, patch } of replaced) {
      if (patch) patches.set(id, patch);
      else patches.delete(id);
    }
    return patches.size ? patches : undefined;
  }

  clearCache(): void {
    this.#kept.clear();
    this.clearRevisions();
  }

  clearRevisions(): void {
    this.#revisions.clear();
  }

  /** With no patch, the definition is removed. */
  define(guildId: string, id: string, patch?: Patch): void {
    const guild = this.get(guildId);
    const revision = guild.revision + 1;
    this.#db
      .insert(pastDefinitions)
      .values({ guildId, until: revision, id, patch: this.patches(guildId)?.get(id) })
      .run();
    this.save({ ...guild, revision });
    this.#db
      .delete(definitions)
      .where(and(eq(definitions.guildId, guildId), eq(definitions.id, id)))
      .run();
    if (patch)
      this.#db
        .insert(definitions)
        .values({ guildId, id, patch: { ...patch, revision } })
        .run();
  }
}
