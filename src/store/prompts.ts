import { and, desc, eq, inArray, notInArray, sql } from 'drizzle-orm';
import type { Choice } from '../view/message.ts';
import { type Database, param, params } from './database.ts';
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
  /** The control that leaves it unanswered. */
  back?: string;
}

function prepare(db: Database) {
  const asked = and(eq(prompts.channelId, param('channelId')), eq(prompts.userId, param('userId')));
  const newest = db
    .select({ id: prompts.id })
    .from(prompts)
    .where(asked)
    .orderBy(desc(prompts.at))
    .limit(KEPT - 1);
  return {
    trim: db
      .delete(prompts)
      .where(and(asked, notInArray(prompts.id, newest)))
      .prepare(),
    put: db
      .insert(prompts)
      .values(params(prompts))
      .onConflictDoUpdate({ target: prompts.id, set: { at: sql`excluded.at`, body: sql`excluded.body` } })
      .prepare(),
    get: db
      .select({ body: prompts.body })
      .from(prompts)
      .where(and(eq(prompts.id, param('id')), asked))
      .prepare(),
  };
}

/** Open menus, and what the Act panel remembers. */
export class Prompts {
  readonly #db: Database;
  #prepared?: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#db = db;
  }

  get #query(): ReturnType<typeof prepare> {
    this.#prepared ??= prepare(this.#db);
    return this.#prepared;
  }

  add<Body = Prompt>(id: string, { channelId, userId }: Asker, at: number, body: Body): void {
    this.#query.trim.run({ channelId, userId });
    this.#query.put.run({ id, channelId, userId, at, body: JSON.stringify(body) });
  }

  get<Body = Prompt>(id: string, { channelId, userId }: Asker): Body | undefined {
    const row = this.#query.get.get({ id, channelId, userId });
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
