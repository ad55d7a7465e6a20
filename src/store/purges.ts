// Deleting a server's data in small steps. The bot may be invited back after any of them, so a channel goes out of use
// in one, and its history, which nothing then reads, follows.

import { eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Database } from './database.ts';
import { dropPending } from './pending.ts';
import {
  absences,
  channels,
  creatures,
  definitions,
  erasures,
  guilds,
  history,
  homebrew,
  mapParts,
  members,
  monsters,
  pastDefinitions,
  prompts,
  purges,
} from './schema.ts';

const STEP = { rows: 64, bytes: 256_000 };
/** Taking a channel out of use touches about this many tables. */
const ROWS_A_CHANNEL = 8;

type Purge = typeof purges.$inferSelect;

/** One step, for one transaction. */
export class PurgeStep {
  readonly #db: Database;
  readonly #guildId: string;
  readonly #left = { ...STEP };

  constructor(db: Database, guildId: string) {
    this.#db = db;
    this.#guildId = guildId;
  }

  /** Returns whether the server is gone. */
  purge(): boolean {
    const guildId = this.#guildId;
    for (;;) {
      if (!this.finishChannel()) return false;
      const channel = this.#db
        .select({ id: channels.id })
        .from(channels)
        .where(eq(channels.guildId, guildId))
        .limit(1)
        .get();
      if (!channel) break;
      if (!this.#deleteSome(prompts, prompts.body, eq(prompts.channelId, channel.id))) return false;
      this.#retire(channel.id);
    }
    for (const table of [creatures, monsters, homebrew, absences, mapParts])
      if (!this.#deleteSome(table, table.body, eq(table.guildId, guildId))) return false;
    if (!this.#deleteSome(pastDefinitions, pastDefinitions.patch, eq(pastDefinitions.guildId, guildId))) return false;
    // Last and together, since creatures name conditions, and conditions each other.
    this.#db.delete(definitions).where(eq(definitions.guildId, guildId)).run();
    this.#db.delete(guilds).where(eq(guilds.id, guildId)).run();
    return true;
  }

  /** Returns whether nothing is left of the channel that was last taken out of use. */
  finishChannel(): boolean {
    const ofGuild = eq(purges.guildId, this.#guildId);
    const purge = this.#db.select().from(purges).where(ofGuild).get();
    if (!purge) return true;
    if (!this.#deleteHistory(purge)) return false;
    this.#db.delete(purges).where(ofGuild).run();
    return true;
  }

  /** If the channel is in use again, its new entries count from 1, and a trigger makes way for each. */
  #deleteHistory({ channelId }: Purge): boolean {
    const inUse = sql`coalesce((select ${channels.entries} from ${channels} where ${channels.id} = ${channelId}), 0)`;
    const isOld = sql`${history.channelId} = ${channelId} and ${history.entry} > ${inUse}`;
    return this.#deleteSome(history, history.record, isOld);
  }

  #retire(channelId: string): void {
    const db = this.#db;
    dropPending(db, channelId);
    for (const table of [members, erasures]) db.delete(table).where(eq(table.channelId, channelId)).run();
    this.#left.rows -= ROWS_A_CHANNEL;
    this.#delete(creatures, creatures.body, eq(creatures.channelId, channelId));
    this.#delete(channels, channels.state, eq(channels.id, channelId));
    db.insert(purges).values({ guildId: this.#guildId, channelId }).run();
  }

  /** As many as the step still allows. Returns whether none is left. */
  #deleteSome(table: SQLiteTable, bulk: SQLiteColumn, where: SQL): boolean {
    const { rows, bytes } = this.#left;
    if (rows <= 0 || bytes <= 0) return false;
    const next = sql`select rowid as id, coalesce(octet_length(${bulk}), 0) as size from ${table} where ${where} limit ${rows}`;
    const summed = sql`select id, sum(size) over (rows unbounded preceding) - size as earlier from (${next})`;
    this.#delete(table, bulk, sql`rowid in (select id from (${summed}) where earlier < ${bytes})`);
    return this.#left.rows > 0 && this.#left.bytes > 0;
  }

  #delete(table: SQLiteTable, bulk: SQLiteColumn, where: SQL): void {
    const sizes = this.#db
      .delete(table)
      .where(where)
      .returning({ size: sql<number>`coalesce(octet_length(${bulk}), 0)` })
      .all();
    if (!sizes.length) return;
    const bytes = sizes.reduce((sum, { size }) => sum + size, 0);
    this.#left.rows -= sizes.length;
    this.#left.bytes -= bytes;
    this.#db
      .update(guilds)
      .set({ stored: sql`max(0, ${guilds.stored} - ${bytes})` })
      .where(eq(guilds.id, this.#guildId))
      .run();
  }
}
