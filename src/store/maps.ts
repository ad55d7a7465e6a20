// The plans and art of a server's maps. Each is stored once, under a hash of its bytes, and never changed.
import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Plan } from '../model/plan.ts';
import type { Database } from './database.ts';
import { mapParts } from './schema.ts';

const PLANS_KEPT = 20;

const idOfPart = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('base64url').slice(0, 22);

export class Maps {
  readonly #db: Database;
  /** The same object each time, so that what is worked out from a plan can be kept with it. */
  readonly #plans = new LRUCache<string, Plan>({
    max: PLANS_KEPT,
    memoMethod: (id) => JSON.parse(this.bytes(id).toString()),
  });

  constructor(db: Database) {
    this.#db = db;
  }

  plan(id: string): Plan {
    return this.#plans.memo(id);
  }

  /** Any server's copy will do, since the id follows from the bytes. */
  bytes(id: string): Buffer {
    const row = this.#db.select({ body: mapParts.body }).from(mapParts).where(eq(mapParts.id, id)).get();
    if (!row) throw new Error(`No part of a map has the id ${id}`);
    return row.body;
  }

  /** Returns its id. */
  savePlan(guildId: string, plan: Plan): string {
    return this.#saveBytes(guildId, Buffer.from(JSON.stringify(plan)));
  }

  /** Returns the id of its plan. */
  saveWithArt(guildId: string, plan: Plan, art?: Buffer): string {
    return this.savePlan(guildId, { ...plan, art: art && this.#saveBytes(guildId, art) });
  }

  #saveBytes(guildId: string, body: Buffer): string {
    const id = idOfPart(body);
    this.#db.insert(mapParts).values({ guildId, id, body }).onConflictDoNothing().run();
    return id;
  }
}
