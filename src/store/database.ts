import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { getTableColumns, type Placeholder, sql, type Table } from 'drizzle-orm';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const MIGRATIONS = join(dirname(createRequire(import.meta.url).resolve('#package')), 'migrations');

export function openDatabase(path: string): Database {
  mkdirSync(dirname(path), { recursive: true });
  // Discord allows three seconds for an answer, so a longer wait for the lock is no use.
  const client = new Sqlite(path, { timeout: 2000 });
  client.pragma('journal_mode = WAL');
  client.pragma('synchronous = FULL');
  const db = drizzle(client);
  migrate(db, { migrationsFolder: MIGRATIONS });
  return db;
}

export const param = sql.placeholder;

/** A placeholder for every column, named after it. */
export function params<T extends Table>(table: T): Record<keyof T['_']['columns'], Placeholder> {
  const names = Object.keys(getTableColumns(table));
  return Object.fromEntries(names.map((name) => [name, param(name)])) as Record<keyof T['_']['columns'], Placeholder>;
}
