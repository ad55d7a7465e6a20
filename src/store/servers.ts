// A whole server's data: noting that the bot has left it, purging it, and moving it to another database.
import { and, eq, getTableName, inArray, isNull, lte, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { SetupError } from '../settings.ts';
import { type Database, param } from './database.ts';
import {
  absences,
  boards,
  channels,
  creatures,
  definitions,
  erasures,
  guilds,
  history,
  members,
  monsters,
  outbox,
  prompts,
  timers,
} from './schema.ts';

const BY_CHANNEL = [history, outbox, prompts, timers, boards, members, erasures];
const BY_GUILD = [creatures, definitions, monsters, absences];
const CHANNELS_AT_ONCE = 5;

export class Servers {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The bot is in these servers, which cancels any purge. */
  arePresent(guildIds: Iterable<string>): void {
    const note = this.#db
      .insert(guilds)
      .values({ id: param('id'), revision: 0 })
      .onConflictDoUpdate({ target: guilds.id, set: { removedAt: null } })
      .prepare();
    for (const id of guildIds) note.run({ id });
  }

  present(): string[] {
    return this.#db
      .select({ id: guilds.id })
      .from(guilds)
      .where(isNull(guilds.removedAt))
      .all()
      .map(({ id }) => id);
  }

  isRemoved(guildId: string, at: number): void {
    this.#db
      .update(guilds)
      .set({ removedAt: at })
      .where(and(eq(guilds.id, guildId), isNull(guilds.removedAt)))
      .run();
  }

  removedBefore(time: number): string | undefined {
    return this.#db.select({ id: guilds.id }).from(guilds).where(lte(guilds.removedAt, time)).limit(1).get()?.id;
  }

  /** Deletes a few channels, or with none left, the rest. Returns whether the server is gone. */
  purgeSome(guildId: string): boolean {
    const ids = this.#db
      .select({ id: channels.id })
      .from(channels)
      .where(eq(channels.guildId, guildId))
      .limit(CHANNELS_AT_ONCE)
      .all()
      .map(({ id }) => id);
    for (const table of [...BY_CHANNEL, creatures]) this.#db.delete(table).where(inArray(table.channelId, ids)).run();
    this.#db.delete(channels).where(inArray(channels.id, ids)).run();
    if (ids.length === CHANNELS_AT_ONCE) return false;
    for (const table of BY_GUILD) this.#db.delete(table).where(eq(table.guildId, guildId)).run();
    this.#db.delete(guilds).where(eq(guilds.id, guildId)).run();
    return true;
  }

  /** The copy is on disk before anything is deleted here. Returns the number of rows. */
  move(guildId: string, target: string): number {
    const db = this.#db;
    const ofChannels = sql`channel_id in (select id from main.channels where guild_id = ${guildId})`;
    const parts: [SQLiteTable, SQL][] = [
      ...[channels, ...BY_GUILD].map((table): [SQLiteTable, SQL] => [table, sql`guild_id = ${guildId}`]),
      // A message that is owed is the old bot's to post, and its id means nothing there.
      ...BY_CHANNEL.filter((table) => table !== outbox).map((table): [SQLiteTable, SQL] => [table, ofChannels]),
    ];
    const nameOf = (table: SQLiteTable) => sql.identifier(getTableName(table));
    const holds = (schema: 'main' | 'target'): boolean =>
      parts.some(([table, where]) =>
        db.get(sql`select 1 from ${sql.raw(schema)}.${nameOf(table)} where ${where} limit 1`),
      );
    db.run(sql`attach ${target} as target`);
    db.run(sql`pragma target.synchronous = FULL`);
    if (!holds('main'))
      throw new SetupError(
        `This database holds nothing of server ${guildId}. Give the server's id, from "Copy Server ID" in Discord.`,
      );
    if (holds('target')) throw new SetupError(`${target} already holds data of server ${guildId}. Nothing was moved.`);
    const rows = db.transaction(() => {
      db.run(sql`insert or replace into target.guilds select * from main.guilds where id = ${guildId}`);
      return parts.reduce(
        (sum, [table, where]) =>
          sum +
          db.run(sql`insert into target.${nameOf(table)} select * from main.${nameOf(table)} where ${where}`).changes,
        0,
      );
    });
    db.run(sql`detach target`);
    db.transaction(() => {
      while (!this.purgeSome(guildId));
    });
    return rows;
  }
}
