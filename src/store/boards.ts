// The channels that keep a pinned board.
import { eq, getTableColumns, ne } from 'drizzle-orm';
import { type Database, param } from './database.ts';
import { boards, channels } from './schema.ts';

export type Board = typeof boards.$inferSelect;

const prepare = (db: Database) =>
  db
    .select()
    .from(boards)
    .where(eq(boards.channelId, param('channelId')))
    .prepare();

export class Boards {
  readonly #db: Database;
  readonly #byChannel: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#db = db;
    this.#byChannel = prepare(db);
  }

  get(channelId: string): Board | undefined {
    return this.#byChannel.get({ channelId });
  }

  /** Those that a change has overtaken, as a crash leaves them. */
  behind(): Board[] {
    return this.#db
      .select(getTableColumns(boards))
      .from(boards)
      .innerJoin(channels, eq(channels.id, boards.channelId))
      .where(ne(boards.shown, channels.entries))
      .all();
  }

  want(guildId: string, channelId: string, wanted: boolean): void {
    this.#db
      .insert(boards)
      .values({ guildId, channelId, wanted, shown: 0 })
      .onConflictDoUpdate({ target: boards.channelId, set: { wanted } })
      .run();
  }

  record(channelId: string, messageId: string | null, shown: number): void {
    this.#db.update(boards).set({ messageId, shown }).where(eq(boards.channelId, channelId)).run();
  }

  remove(channelId: string): void {
    this.#db.delete(boards).where(eq(boards.channelId, channelId)).run();
  }
}
