// How much each user and each server has stored, measured as the growth of the file during their commands.

import { createHash } from 'node:crypto';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { LRUCache } from 'lru-cache';
import type { Statement } from './connection.ts';
import { type Database, param } from './database.ts';
import { guilds, usage } from './schema.ts';

export interface Payer {
  guildId: string;
  userId: string;
}

/** In bytes. */
export interface StorageLimits {
  user: number;
  server: number;
}

const keys = new LRUCache<string, number>({
  max: 1000,
  memoMethod: (userId) => createHash('sha256').update(userId).digest().readUIntBE(0, 3),
});

const plusBytes = (column: SQLiteColumn): SQL => sql`max(0, ${column} + ${param('bytes')})`;

function prepare(db: Database) {
  const stored = sql`max(0, ${param('bytes')})`;
  return {
    ofUser: db
      .select({ stored: usage.stored })
      .from(usage)
      .where(eq(usage.key, param('key')))
      .prepare(),
    ofServer: db
      .select({ stored: guilds.stored })
      .from(guilds)
      .where(eq(guilds.id, param('id')))
      .prepare(),
    addToUser: db
      .insert(usage)
      .values({ key: param('key'), stored })
      .onConflictDoUpdate({ target: usage.key, set: { stored: plusBytes(usage.stored) } })
      .prepare(),
    addToServer: db
      .insert(guilds)
      .values({ id: param('id'), revision: 0, stored })
      .onConflictDoUpdate({ target: guilds.id, set: { stored: plusBytes(guilds.stored) } })
      .prepare(),
  };
}

export class Usage {
  readonly #query: ReturnType<typeof prepare>;
  readonly #pages: Statement<[], number>;
  readonly #freePages: Statement<[], number>;
  readonly #pageSize: number;
  /** By all commands, in bytes. */
  #grown = 0;
  /** What a user and their server had stored, less `#grown` at the time. With `#grown` now, it is the most that they can have. */
  readonly #read = new LRUCache<string, StorageLimits>({ max: 1000 });

  constructor(db: Database) {
    this.#query = prepare(db);
    this.#pages = db.$client.prepare<[], number>('pragma page_count').pluck();
    this.#freePages = db.$client.prepare<[], number>('pragma freelist_count').pluck();
    this.#pageSize = db.$client.pragma('page_size', { simple: true }) as number;
  }

  ofUser(userId: string): number {
    return this.#query.ofUser.get({ key: keys.memo(userId) })?.stored ?? 0;
  }

  ofServer(id: string): number {
    return this.#query.ofServer.get({ id })?.stored ?? 0;
  }

  /** Which limit has been reached, if any. */
  limitReached({ guildId, userId }: Payer, limits: StorageLimits): keyof StorageLimits | undefined {
    const payer = `${guildId} ${userId}`;
    const reached = ({ user, server }: StorageLimits): keyof StorageLimits | undefined => {
      if (user + this.#grown >= limits.user) return 'user';
      return server + this.#grown >= limits.server ? 'server' : undefined;
    };
    const earlier = this.#read.get(payer);
    if (earlier && !reached(earlier)) return undefined;
    const now = { user: this.ofUser(userId) - this.#grown, server: this.ofServer(guildId) - this.#grown };
    this.#read.set(payer, now);
    return reached(now);
  }

  /** Inside a transaction. Most commands fit in pages that are in use already, and so cost no further write. */
  charge<T>({ guildId, userId }: Payer, work: () => T): T {
    const before = this.#pagesInUse();
    const result = work();
    const bytes = (this.#pagesInUse() - before) * this.#pageSize;
    if (bytes) {
      this.#grown += Math.max(0, bytes);
      this.#query.addToUser.run({ key: keys.memo(userId), bytes });
      this.#query.addToServer.run({ id: guildId, bytes });
    }
    return result;
  }

  clearCache(): void {
    this.#read.clear();
  }

  #pagesInUse(): number {
    return (this.#pages.get() ?? 0) - (this.#freePages.get() ?? 0);
  }
}
