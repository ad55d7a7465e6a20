import { eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { creatures } from './schema.ts';

/** The channels of a server that have anyone at their table. */
export const occupiedChannels = (db: Database, guildId: string): string[] =>
  db
    .selectDistinct({ id: creatures.channelId })
    .from(creatures)
    .where(eq(creatures.guildId, guildId))
    .all()
    .flatMap(({ id }) => id ?? []);
