// A whole server's data: noting that the bot has left it, purging it, and moving it to another database.

import { and, eq, getTableName, isNull, lte, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { SetupError } from '../settings.ts';
import { type Database, param } from './database.ts';
import { PurgeStep } from './purges.ts';
import {
  absences,
  boards,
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
  timers,
} from './schema.ts';
import type { Wiper } from './wiper.ts';

// Not the outbox: a message that is owed is the old bot's to post, and its id means nothing there.
const BY_CHANNEL = [history, prompts, timers, boards, members, erasures];
const BY_GUILD = [channels, creatures, definitions, pastDefinitions, monsters, homebrew, absences, mapParts];

export class Servers {
  readonly #db: Database;
  readonly #wiper: Wiper;

  constructor(db: Database, wiper: Wiper) {
    this.#wiper = wiper;
    this.#db = db;
  }

  /** The bot is in these servers, which cancels any purge. */
  markPresent(guildIds: Iterable<string>): void {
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

  markRemoved(guildId: string, at: number): void {
    this.#db
      .update(guilds)
      .set({ removedAt: at })
      .where(and(eq(guilds.id, guildId), isNull(guilds.removedAt)))
      .run();
  }

  removedBefore(time: number): string | undefined {
    return this.#db.select({ id: guilds.id }).from(guilds).where(lte(guilds.removedAt, time)).limit(1).get()?.id;
  }

  /** One small step. Returns whether the server is gone. */
  purgeSome(guildId: string): boolean {
    const isGone = new PurgeStep(this.#db, guildId).purge();
    if (isGone) this.#wiper.request();
    return isGone;
  }

  /** A server that invited the bot back while a channel's history was being deleted. */
  interrupted(): string | undefined {
    return this.#db
      .select({ id: guilds.id })
      .from(purges)
      .crossJoin(guilds)
      .where(and(eq(guilds.id, purges.guildId), isNull(guilds.removedAt)))
      .get()?.id;
  }

  /** One small step of deleting that history. Returns whether it is gone. */
  finishSome(guildId: string): boolean {
    const isGone = new PurgeStep(this.#db, guildId).finishChannel();
    if (isGone) this.#wiper.request();
    return isGone;
  }

  /** The copy is on disk before anything is deleted here. Returns the number of rows. */
  move(guildId: string, target: string): number {
    const db = this.#db;
    const ofChannels = sql`channel_id in (select id from main.channels where guild_id = ${guildId})`;
    const parts: [SQLiteTable, SQL][] = [
      ...BY_GUILD.map((table): [SQLiteTable, SQL] => [table, sql`guild_id = ${guildId}`]),
      ...BY_CHANNEL.map((table): [SQLiteTable, SQL] => [table, ofChannels]),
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
    db.transaction(() => {
      while (!new PurgeStep(db, guildId).finishChannel());
    });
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
