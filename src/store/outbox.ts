// What the channels are owed. A row is stored with the change that it tells of, and kept until it has been delivered.
import { eq } from 'drizzle-orm';
import type { Message } from '../view/message.ts';
import { type Database, param } from './database.ts';
import { outbox } from './schema.ts';

export type OutboxRow = typeof outbox.$inferSelect;

export interface OutgoingMessage {
  id: number;
  channelId: string;
  /** Lets Discord drop a second posting of the same message. */
  nonce: string;
  message: Message;
  /** For a reminder: the turn that it is about. */
  turn?: number;
}

function prepare(db: Database) {
  return {
    addReceipt: db
      .insert(outbox)
      .values({ channelId: param('channelId'), nonce: param('nonce'), entry: param('entry') })
      .prepare(),
    all: db.select().from(outbox).orderBy(outbox.id).prepare(),
    remove: db
      .delete(outbox)
      .where(eq(outbox.id, param('id')))
      .prepare(),
  };
}

export class Outbox {
  /** Delivered, but still in the table: they are deleted with the next write, which saves each a sync of its own. */
  readonly delivered = new Set<number>();
  readonly #db: Database;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#db = db;
    this.#query = prepare(db);
  }

  /** The message is not stored, since its history entry can be told again. */
  addReceipt(channelId: string, nonce: string, entry: number, message: Message): OutgoingMessage {
    const { lastInsertRowid } = this.#query.addReceipt.run({ channelId, nonce, entry });
    return { id: Number(lastInsertRowid), channelId, nonce, message };
  }

  addReminder(channelId: string, nonce: string, turn: number, reminder: Message): OutgoingMessage {
    const { lastInsertRowid } = this.#db.insert(outbox).values({ channelId, nonce, entry: turn, reminder }).run();
    return { id: Number(lastInsertRowid), channelId, nonce, message: reminder, turn };
  }

  undelivered(): OutboxRow[] {
    return this.#query.all.all().filter(({ id }) => !this.delivered.has(id));
  }

  deleteDelivered(): void {
    for (const id of this.delivered) this.#query.remove.run({ id });
  }
}
