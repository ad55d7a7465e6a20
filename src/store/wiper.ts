// Takes what has been deleted off the disk. `secure_delete` zeroes a row where it stands, but not the copies that
// SQLite left as it moved the row between pages. Only writing the file anew gets rid of those.
import { existsSync, realpathSync, renameSync } from 'node:fs';
import { link, rm } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { copyRows } from './background.ts';
import { Changes } from './changes.ts';
import type { Connection } from './connection.ts';

/** The file's `user_version`. A file that has never been wiped has 0 there, so it counts as requested. */
export const WIPE = { requested: 0, done: 1, begun: 2 };

/** However often it is asked, it works for a minute at most, and from then on for a hundredth of the time. */
const BURST_MS = 60_000;
const REST_PER_WORK = 100;
const RETRY_MS = { first: 5000, longest: 600_000 };
const COPY = '.wiping';
const OLD = '.wiping-old';

export class Wiper {
  readonly #connection: Connection;
  readonly #onReopened: () => void;
  #running = false;
  #restUntil = Number.NEGATIVE_INFINITY;
  #retry = { at: 0, after: RETRY_MS.first };

  constructor(connection: Connection, onReopened: () => void) {
    this.#connection = connection;
    this.#onReopened = onReopened;
  }

  /** Call it in the transaction that deletes. The file's header keeps the request across a restart. */
  request(): void {
    this.#mark(WIPE.requested);
  }

  get isRequested(): boolean {
    return !this.#connection.memory && this.#state !== WIPE.done;
  }

  /** Does what was requested, if anything, while commands go on. Only the holder of the database's lock may call it. */
  async run(): Promise<void> {
    const connection = this.#connection;
    if (this.#running || connection.memory || connection.closing.aborted) return;
    this.#running = true;
    try {
      await this.#removeWorkFiles();
      if (!this.isRequested) return;
      // A copy might lose what could still be recovered from a damaged file.
      const mustWait = connection.damage.isKnown || performance.now() < Math.max(this.#restUntil, this.#retry.at);
      // Meanwhile, emptying the log is quick and leaves little behind.
      if (mustWait) this.#withoutWaiting('wal_checkpoint(TRUNCATE)');
      else await connection.inTurn(() => this.#rewriteAndRest());
    } catch (error) {
      if (!connection.closing.aborted) throw error;
    } finally {
      this.#running = false;
    }
  }

  get #state(): unknown {
    return this.#connection.pragma('main.user_version', { simple: true });
  }

  #mark(state: number, schema: 'main' | 'copy' = 'main'): void {
    this.#connection.pragma(`${schema}.user_version = ${state}`);
  }

  get #path(): string {
    return realpathSync(this.#connection.name);
  }

  async #removeWorkFiles(): Promise<void> {
    const files = [COPY, `${COPY}-journal`, OLD, `${OLD}-wal`].map((ending) => this.#path + ending);
    for (const file of files.filter(existsSync)) await rm(file);
  }

  #withoutWaiting(pragma: string): void {
    const connection = this.#connection;
    const timeout = connection.pragma('busy_timeout', { simple: true });
    connection.pragma('busy_timeout = 0');
    try {
      connection.pragma(pragma);
    } finally {
      connection.pragma(`busy_timeout = ${timeout}`);
    }
  }

  async #rewriteAndRest(): Promise<void> {
    const began = performance.now();
    try {
      await this.#rewrite();
      this.#retry.after = RETRY_MS.first;
    } catch (error) {
      const { after } = this.#retry;
      this.#retry = { at: performance.now() + after, after: Math.min(2 * after, RETRY_MS.longest) };
      throw error;
    } finally {
      const took = performance.now() - began;
      this.#restUntil = Math.max(this.#restUntil, began - BURST_MS * REST_PER_WORK) + took * REST_PER_WORK;
      await this.#removeWorkFiles();
    }
  }

  /** Until the one rename, the old file has every command; from then on, the new one has. */
  async #rewrite(): Promise<void> {
    const connection = this.#connection;
    const path = this.#path;
    const copy = path + COPY;
    this.#mark(WIPE.begun);
    try {
      const changes = connection.use((client) => new Changes(client));
      await copyRows(path, copy, connection.closing);
      // Freeing a large file is slow. With a second name, where the disk allows one, that falls to `rm`, off this thread.
      for (const ending of ['', '-wal']) await link(path + ending, path + OLD + ending).catch(() => undefined);
      connection.prepare('attach ? as copy').run(copy);
      for (const setting of ['journal_mode = MEMORY', 'synchronous = FULL']) connection.pragma(`copy.${setting}`);
      while (!changes.carrySome()) await setImmediate();
      // Once more, so that little is left to share a turn with the swap.
      do await setImmediate();
      while (!changes.carrySome());
      // What was deleted meanwhile has been in the copy too.
      this.#mark(this.#state === WIPE.begun ? WIPE.done : WIPE.requested, 'copy');
      // This takes in the log and deletes it, and fails if another program has the file open.
      this.#withoutWaiting('main.journal_mode = DELETE');
      connection.release();
      // SQLite syncs the folder when it makes the new log, so no command is answered before the rename is on disk.
      renameSync(copy, path);
    } finally {
      // The triggers end with the connection.
      connection.release();
      this.#onReopened();
    }
  }
}
