// When each channel is next to be looked at.
import { eq, lte, sql } from 'drizzle-orm';
import { type Database, param, params } from './database.ts';
import { timers } from './schema.ts';

export type Timer = typeof timers.$inferSelect;

const AT_ONCE = 40;

function prepare(db: Database) {
  return {
    set: db
      .insert(timers)
      .values(params(timers))
      .onConflictDoUpdate({ target: timers.channelId, set: { wakeAt: sql`excluded.wake_at` } })
      .prepare(),
    clear: db
      .delete(timers)
      .where(eq(timers.channelId, param('channelId')))
      .prepare(),
    due: db
      .select()
      .from(timers)
      .where(lte(timers.wakeAt, param('now')))
      .orderBy(timers.wakeAt)
      .limit(AT_ONCE)
      .prepare(),
  };
}

export class Timers {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#query = prepare(db);
  }

  set(guildId: string, channelId: string, wakeAt: number | undefined): void {
    if (wakeAt === undefined) this.#query.clear.run({ channelId });
    else this.#query.set.run({ guildId, channelId, wakeAt });
  }

  /** The longest overdue first, and only a few. */
  due(now: number): Timer[] {
    return this.#query.due.all({ now });
  }
}
