// Copies of the database, in a folder beside it.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Logger } from 'pino';
import { SetupError } from '../settings.ts';
import { reading } from './inspect.ts';
import type { Store } from './store.ts';

const DAILY_KEPT = 7;
const LOOK_EVERY_MS = 600_000;

export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:.]/g, '');

export const backupPath = (database: string, label: string): string =>
  join(dirname(database), 'backups', `${parse(database).name}-${label}.db`);

/** A copy gets its name only once it is whole. */
function partialFor(target: string): string {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  const partial = `${target}.partial`;
  rmSync(partial, { force: true });
  return partial;
}

/** One consistent snapshot, even of a database that is being written to. It overwrites nothing. */
export function copyDatabase(source: string, target: string): void {
  if (existsSync(target)) throw new SetupError(`${target} exists already. Name another file.`);
  try {
    const partial = partialFor(target);
    reading(source, (client) => client.prepare('vacuum into ?').run(partial));
    renameSync(partial, target);
  } catch (error) {
    throw new SetupError(`No copy could be written to ${target}. ${(error as Error).message}`);
  }
}

/** One for each UTC day on which the bot has run for ten minutes, so that a loop of crashes costs no good backup. */
export class DailyBackups {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #interval: NodeJS.Timeout;

  constructor(store: Store, now: () => number, log: Logger) {
    this.#store = store;
    this.#now = now;
    this.#interval = setInterval(
      () => this.make().catch((err) => log.error({ err }, 'The daily backup failed')),
      LOOK_EVERY_MS,
    ).unref();
  }

  /** It copies a few pages at a time, so commands go on meanwhile. */
  async make(): Promise<void> {
    const { $client: client } = this.#store.db;
    const target = backupPath(client.name, `daily-${new Date(this.#now()).toISOString().slice(0, 10)}`);
    if (existsSync(target)) return;
    const partial = partialFor(target);
    try {
      await client.backup(partial);
      // In WAL mode a copy could not be read from a read-only disk, and reading would leave files beside it.
      new Sqlite(partial).exec('pragma journal_mode = DELETE').close();
      renameSync(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
    const prefix = basename(backupPath(client.name, 'daily-'), '.db');
    const dailies = readdirSync(dirname(target)).filter(
      (name) => name.startsWith(prefix) && /^\d{4}-\d\d-\d\d\.db$/.test(name.slice(prefix.length)),
    );
    for (const name of dailies.sort().slice(0, -DAILY_KEPT)) rmSync(join(dirname(target), name));
  }

  stop(): void {
    clearInterval(this.#interval);
  }
}
