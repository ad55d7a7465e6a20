// Histories from which a user is still being erased.
import { and, eq, like, or, sql } from 'drizzle-orm';
import { type Database, param } from './database.ts';
import type { Prompt } from './prompts.ts';
import { erasures, outbox, prompts } from './schema.ts';

export type Erasure = typeof erasures.$inferSelect;

export const isDone = ({ entry, since }: Erasure): boolean => entry < Math.max(1, since);

const prepare = (db: Database) => ({
  oldest: db.select().from(erasures).orderBy(sql`rowid`).limit(1).prepare(),
  inChannel: db
    .select()
    .from(erasures)
    .where(eq(erasures.channelId, param('channelId')))
    .prepare(),
});

export class Erasures {
  readonly #db: Database;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#db = db;
    this.#query = prepare(db);
  }

  /** Saving one puts it last, so they take turns. */
  first(): Erasure | undefined {
    return this.#query.oldest.get();
  }

  inChannel(channelId: string): Erasure[] {
    return this.#query.inChannel.all({ channelId });
  }

  /** Drops the reminders that were still to be posted to a user. */
  clearReminders(channelId: string, userId: string): void {
    this.#db
      .delete(outbox)
      .where(and(eq(outbox.channelId, channelId), like(outbox.reminder, `%<@${userId}>%`)))
      .run();
  }

  /** Takes a user and their characters off a channel's open menus. A menu that is about them lapses, as does a panel's memory. */
  clearMenus(channelId: string, ids: string[]): void {
    const namesThem = (value: unknown): boolean => ids.some((id) => JSON.stringify(value).includes(id));
    const naming = and(
      eq(prompts.channelId, channelId),
      or(...ids.map((id) => sql`instr(${prompts.id} || ${prompts.body}, ${id})`)),
    );
    for (const { id, body } of this.#db.select().from(prompts).where(naming).all()) {
      const prompt: Partial<Prompt> = JSON.parse(body);
      const choices = prompt.choices?.filter(({ value }) => !namesThem(value));
      if (!choices?.length || namesThem(prompt.options)) this.#db.delete(prompts).where(eq(prompts.id, id)).run();
      else
        this.#db
          .update(prompts)
          .set({ body: JSON.stringify({ ...prompt, choices }) })
          .where(eq(prompts.id, id))
          .run();
    }
  }

  /** One with no entries left is done, and is deleted. */
  save(erasure: Erasure): void {
    this.#db.delete(erasures).where(eq(erasures.id, erasure.id)).run();
    if (!isDone(erasure)) this.#db.insert(erasures).values(erasure).run();
  }
}
