// Histories from which a user is still being erased.
import { eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import type { Prompt } from './prompts.ts';
import { erasures, prompts } from './schema.ts';

export type Erasure = typeof erasures.$inferSelect;

const prepare = (db: Database) => db.select().from(erasures).limit(1).prepare();

export class Erasures {
  readonly #db: Database;
  readonly #first: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#db = db;
    this.#first = prepare(db);
  }

  first(): Erasure | undefined {
    return this.#first.get();
  }

  /** Takes a user and their characters off a channel's open menus. A menu that is about them lapses. */
  clearMenus(channelId: string, ids: string[]): void {
    const namesThem = (value: unknown): boolean => ids.some((id) => JSON.stringify(value).includes(id));
    for (const { id, body } of this.#db.select().from(prompts).where(eq(prompts.channelId, channelId)).all()) {
      const prompt: Prompt = JSON.parse(body);
      const choices = prompt.choices.filter(({ value }) => !namesThem(value));
      if (!choices.length || namesThem(prompt.options)) this.#db.delete(prompts).where(eq(prompts.id, id)).run();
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
    if (erasure.entry > 0) this.#db.insert(erasures).values(erasure).run();
  }
}
