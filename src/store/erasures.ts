// Histories from which a user is still being erased.
import { eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { erasures } from './schema.ts';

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

  /** One with no entries left is done, and is deleted. */
  save(erasure: Erasure): void {
    this.#db.delete(erasures).where(eq(erasures.id, erasure.id)).run();
    if (erasure.entry > 0) this.#db.insert(erasures).values(erasure).run();
  }
}
