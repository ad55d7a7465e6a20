import { and, desc, eq, inArray, notInArray } from 'drizzle-orm';
import type { Choice } from '../view/message.ts';
import type { Database } from './database.ts';
import { prompts } from './schema.ts';

/** For one user in one channel; an older menu than these has lapsed. */
const KEPT = 25;

export interface Asker {
  channelId: string;
  userId: string;
}

/** A command that lacks one option, and the menu that asks for it. */
export interface Prompt {
  command: string;
  options: Record<string, string>;
  fills: string;
  text: string;
  choices: Choice[];
  several: boolean;
}

const askedOf = ({ channelId, userId }: Asker) => and(eq(prompts.channelId, channelId), eq(prompts.userId, userId));

export class Prompts {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add(id: string, asker: Asker, at: number, prompt: Prompt): void {
    const newest = this.#db
      .select({ id: prompts.id })
      .from(prompts)
      .where(askedOf(asker))
      .orderBy(desc(prompts.at))
      .limit(KEPT - 1);
    this.#db
      .delete(prompts)
      .where(and(askedOf(asker), notInArray(prompts.id, newest)))
      .run();
    this.#db
      .insert(prompts)
      .values({ id, channelId: asker.channelId, userId: asker.userId, at, body: JSON.stringify(prompt) })
      .onConflictDoNothing()
      .run();
  }

  get(id: string, asker: Asker): Prompt | undefined {
    const row = this.#db
      .select({ body: prompts.body })
      .from(prompts)
      .where(and(eq(prompts.id, id), askedOf(asker)))
      .get();
    return row && JSON.parse(row.body);
  }

  /** A few at a time. Returns whether there were any. */
  removeSomeOf(userId: string): boolean {
    const some = this.#db.select({ id: prompts.id }).from(prompts).where(eq(prompts.userId, userId)).limit(KEPT);
    return this.#db.delete(prompts).where(inArray(prompts.id, some)).run().changes > 0;
  }

  remove(id: string): void {
    this.#db.delete(prompts).where(eq(prompts.id, id)).run();
  }
}
