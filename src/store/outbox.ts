// A public message is stored with the change that it tells of, and kept until it has been delivered.
import { eq } from 'drizzle-orm';
import type { Message } from '../view/message.ts';
import { type Database, param } from './database.ts';
import { outbox } from './schema.ts';

export interface Owed {
  id: number;
  channelId: string;
  /** Lets Discord drop a second posting of the same message. */
  nonce: string;
  message: Message;
  /** For a reminder: the turn that it is about. */
  turn?: number | null;
}

function prepare(db: Database) {
  return {
    add: db
      .insert(outbox)
      .values({ channelId: param('channelId'), nonce: param('nonce'), message: param('message'), turn: param('turn') })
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
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Database) {
    this.#query = prepare(db);
  }

  add(channelId: string, nonce: string, message: Message, turn: number | null = null): Owed {
    const { lastInsertRowid } = this.#query.add.run({ channelId, nonce, message: JSON.stringify(message), turn });
    return { id: Number(lastInsertRowid), channelId, nonce, message, turn };
  }

  owed(): Owed[] {
    const rows = this.#query.all.all().filter(({ id }) => !this.delivered.has(id));
    return rows.map((row) => ({ ...row, message: JSON.parse(row.message) }));
  }

  deleteDelivered(): void {
    for (const id of this.delivered) this.#query.remove.run({ id });
  }
}
