// Takes what has been deleted off the disk.
import type { Database } from './database.ts';

export class Wiper {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Call it in the transaction that deletes. The file's header keeps the request across a restart. */
  request(): void {
    this.#db.$client.pragma('user_version = 1');
  }

  /** Does what was requested, if anything. */
  async run(): Promise<void> {
    const { $client: client } = this.#db;
    if (!client.pragma('user_version', { simple: true })) return;
    if (!client.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) client.pragma('user_version = 0');
  }
}
