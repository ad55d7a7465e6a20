// What is looked up by user: who is away, and who has been at which table.
import { and, eq, gt } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Absence } from '../timers/absence.ts';
import { type Database, param } from './database.ts';
import { absences, members } from './schema.ts';

function prepare(db: Database) {
  return {
    absence: db
      .select({ body: absences.body })
      .from(absences)
      .where(and(eq(absences.guildId, param('guildId')), eq(absences.userId, param('userId'))))
      .prepare(),
    covered: db
      .select({ guildId: absences.guildId, userId: absences.userId })
      .from(absences)
      .where(and(eq(absences.proxyId, param('userId')), gt(absences.until, param('now'))))
      .prepare(),
    channels: db
      .select({ id: members.channelId })
      .from(members)
      .where(eq(members.userId, param('userId')))
      .prepare(),
  };
}

export class People {
  readonly #db: Database;
  readonly #query: ReturnType<typeof prepare>;
  /** Every turn asks about whoever is up. */
  readonly #absences = new LRUCache<string, Readonly<Absence>, { guildId: string; userId: string }>({
    max: 200,
    memoMethod: (_key, _stale, { context }) => this.#query.absence.get(context)?.body ?? {},
  });

  constructor(db: Database) {
    this.#db = db;
    this.#query = prepare(db);
  }

  absence(guildId: string, userId: string): Readonly<Absence> {
    return this.#absences.memo(`${guildId} ${userId}`, { context: { guildId, userId } });
  }

  clearCache(): void {
    this.#absences.clear();
  }

  saveAbsence(guildId: string, userId: string, body: Absence): void {
    this.clearCache();
    const set = { body, proxyId: body.proxy ?? null, until: body.until ?? 0 };
    this.#db
      .insert(absences)
      .values({ guildId, userId, ...set })
      .onConflictDoUpdate({ target: [absences.guildId, absences.userId], set })
      .run();
  }

  /** Those who are away, and have asked this user to act for them. */
  coveredBy(userId: string, now: number): { guildId: string; userId: string }[] {
    return this.#query.covered.all({ userId, now });
  }

  channelsOf(userId: string): string[] {
    return this.#query.channels.all({ userId }).map(({ id }) => id);
  }

  anyMembership(userId: string): typeof members.$inferSelect | undefined {
    return this.#db.select().from(members).where(eq(members.userId, userId)).limit(1).get();
  }

  removeMember(channelId: string, userId: string): void {
    this.#db
      .delete(members)
      .where(and(eq(members.userId, userId), eq(members.channelId, channelId)))
      .run();
  }

  addMember(channelId: string, userId: string, since: number): void {
    this.#db.insert(members).values({ userId, channelId, since }).onConflictDoNothing().run();
  }

  removeAbsences(userId: string): void {
    this.clearCache();
    this.#db.delete(absences).where(eq(absences.userId, userId)).run();
    for (const row of this.#db.select().from(absences).where(eq(absences.proxyId, userId)).all())
      this.saveAbsence(row.guildId, row.userId, { ...row.body, proxy: undefined });
  }
}
