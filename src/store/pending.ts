import { eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { boards, outbox, prompts, timers } from './schema.ts';

/** Drops all that waits to be shown or answered in a channel. */
export function dropPending(db: Database, channelId: string): void {
  for (const table of [boards, outbox, prompts, timers]) db.delete(table).where(eq(table.channelId, channelId)).run();
}
