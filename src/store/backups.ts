// Copies of the database, in a folder beside it.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import type { Logger } from 'pino';
import { SetupError } from '../settings.ts';
import { copyRows, runSql } from './background.ts';
import type { Connection } from './connection.ts';
import { damageAdvice, isDamage, requireOk } from './damage.ts';
import { reading, requireIntact } from './inspect.ts';
import type { Store } from './store.ts';

const DAILY_KEPT = 7;
const LOOK_EVERY_MS = 600_000;

export const stampOf = (time: number): string => new Date(time).toISOString().replace(/[-:.]/g, '');

export const backupPath = (database: string, label: string): string =>
  join(dirname(database), 'backups', `${parse(database).name}-${label}.db`);

/** One consistent snapshot, even of a database that is being written to. It overwrites nothing. */
export function copyDatabase(source: string, target: string): void {
  if (existsSync(target)) throw new SetupError(`${target} exists already. Name another file.`);
  requireIntact(source);
  // A copy gets its name only once it is whole and checked.
  const partial = `${target}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    rmSync(partial, { force: true });
    try {
      reading(source, (client) => client.prepare('vacuum into ?').run(partial));
      requireIntact(partial);
      renameSync(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
  } catch (error) {
    throw new SetupError(`No copy could be written to ${target}. ${(error as Error).message}`);
  }
}

/** One for each UTC day on which the bot has run for ten minutes, so that a loop of crashes costs no good backup. */
export class DailyBackups {
  readonly #connection: Connection;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #interval: NodeJS.Timeout;
  #making?: Promise<void>;
  /** Damage does not heal, so it is looked at again only at a start and once a day. */
  #damagedOn?: string;

  constructor(store: Store, now: () => number, log: Logger) {
    this.#connection = store.db.$client;
    this.#now = now;
    this.#log = log;
    const look = (): Promise<void> => this.make().catch((err) => log.error({ err }, 'The daily backup failed'));
    this.#interval = setInterval(look, LOOK_EVERY_MS).unref();
    const { damage } = this.#connection;
    damage.onFound = (finding) => this.#report(finding);
    if (damage.isKnown) void look();
  }

  /** Other processes read and copy, so commands go on meanwhile. */
  make(): Promise<void> {
    this.#making ??= this.#make()
      .catch((error) => {
        const { damage, closing } = this.#connection;
        if (closing.aborted) return;
        if (!isDamage(error)) throw error;
        damage.consider(error);
        if (this.#damagedOn !== this.#today) this.#report(error.message);
      })
      .finally(() => {
        this.#making = undefined;
      });
    return this.#making;
  }

  stop(): void {
    clearInterval(this.#interval);
  }

  get #today(): string {
    return new Date(this.#now()).toISOString().slice(0, 10);
  }

  #report(finding: string): void {
    this.#damagedOn = this.#today;
    this.#log.error(`${damageAdvice(this.#connection.name, finding)} Until then no backup is made or deleted.`);
  }

  async #check(path: string, check: 'integrity_check' | 'quick_check'): Promise<void> {
    requireOk(await runSql(path, [`pragma ${check}(1)`], this.#connection.closing));
  }

  async #make(): Promise<void> {
    const connection = this.#connection;
    const { name: database, damage } = connection;
    if (this.#damagedOn === this.#today) return;
    if (damage.isKnown) {
      await connection.inTurn(() => this.#check(database, 'integrity_check'));
      damage.clear();
      this.#log.info('The database is sound again');
      return;
    }
    const target = backupPath(database, `daily-${this.#today}`);
    if (existsSync(target)) return;
    // One name for every day, so that what a crash leaves is overwritten.
    const partial = `${backupPath(database, 'daily')}.partial`;
    await mkdir(dirname(target), { recursive: true, mode: 0o700 });
    try {
      await connection.inTurn(async () => {
        // The copy inherits any fault of an index, but not those of the pages. Its slower check need not hold the file.
        await this.#check(database, 'quick_check');
        await copyRows(database, partial, connection.closing);
      });
      await this.#check(partial, 'integrity_check');
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true });
    }
    await prune(database);
  }
}

async function prune(database: string): Promise<void> {
  const { dir, name: prefix } = parse(backupPath(database, 'daily-'));
  const dailies = (await readdir(dir)).filter(
    (name) => name.startsWith(prefix) && /^\d{4}-\d\d-\d\d\.db$/.test(name.slice(prefix.length)),
  );
  for (const name of dailies.sort().slice(0, -DAILY_KEPT)) await rm(join(dir, name));
}
