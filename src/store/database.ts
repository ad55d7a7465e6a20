import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { getTableColumns, type Placeholder, type SQL, sql, type Table } from 'drizzle-orm';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { backupPath, copyDatabase, stampOf } from './backups.ts';
import { Connection } from './connection.ts';
import { isDamage } from './damage.ts';
import { ageOf, MIGRATIONS } from './inspect.ts';
import { WIPE } from './wiper.ts';

export type Database = BetterSQLite3Database & { $client: Connection };

export function openDatabase(path: string, migrationsFolder = MIGRATIONS): Database {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const age = existsSync(path) ? ageOf(path, migrationsFolder) : 'empty';
  if (age === 'older') copyDatabase(path, backupPath(path, `before-migration-${stampOf(Date.now())}`));
  const connection = new Connection(path);
  const db = drizzle({ client: connection as never }) as unknown as Database;
  if (age !== 'current') migrate(db, { migrationsFolder });
  if (age === 'empty') connection.pragma(`user_version = ${WIPE.done}`);
  return db;
}

const FAULTS: [RegExp, string][] = [
  [/^SQLITE_FULL/, 'my disk is full'],
  [/^SQLITE_(READONLY|IOERR|CANTOPEN)/, 'my disk cannot be written to'],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program is holding my database'],
];

/** The cause, if the error is the disk's or another program's, and not the command's. */
export function storageFault(error: unknown): string | undefined {
  if (isDamage(error)) return 'my database is damaged';
  const { code = '', cause } = (error ?? {}) as { code?: string; cause?: unknown };
  return FAULTS.find(([pattern]) => pattern.test(code))?.[1] ?? (cause ? storageFault(cause) : undefined);
}

export const param = sql.placeholder;

/** A placeholder for every column, named after it. Where nothing needs encoding it is bare SQL, which drizzle fills in sooner. */
export function params<T extends Table>(table: T): Record<keyof T['_']['columns'], Placeholder | SQL> {
  const entries = Object.entries(getTableColumns(table)).map(([name, { dataType }]) => [
    name,
    ['string', 'number', 'buffer'].includes(dataType) ? sql`${param(name)}` : param(name),
  ]);
  return Object.fromEntries(entries);
}
