// What a database file is, found out without writing to it.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { SetupError } from '../settings.ts';

export const MIGRATIONS = join(dirname(createRequire(import.meta.url).resolve('#package')), 'migrations');

export function reading<T>(path: string, read: (client: Sqlite.Database) => T): T {
  let client: Sqlite.Database | undefined;
  try {
    client = new Sqlite(path, { readonly: true });
    return read(client);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The database ${path} cannot be read: ${(error as Error).message}.`);
  } finally {
    client?.close();
  }
}

/** Refuses another program's file, and one from a later version. */
export function ageOf(path: string, migrationsFolder = MIGRATIONS): 'empty' | 'older' | 'current' {
  return reading(path, (client) => {
    const tables = client.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all();
    const ours = tables.includes('__drizzle_migrations');
    const latest = ours
      ? client.prepare<[], number | null>('select max(created_at) from __drizzle_migrations').pluck().get()
      : null;
    if (!latest && tables.length <= Number(ours)) return 'empty';
    const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
    if (latest && tables.includes('channels') && latest > Math.max(...known)) {
      throw new SetupError(
        `The database ${path} was written by a newer version of Turniquet, and is left untouched. Upgrade, or restore the backup made before its migration.`,
      );
    }
    if (!latest || !known.includes(latest))
      throw new SetupError(`The file ${path} is not a Turniquet database, and is left untouched.`);
    return latest === Math.max(...known) ? 'current' : 'older';
  });
}

/** Reads the whole file. Returns whether it has yet to be migrated. */
export function requireSound(path: string): boolean {
  const verdict = reading(path, (client) => client.pragma('quick_check(1)', { simple: true }));
  if (verdict !== 'ok') throw new SetupError(`The database ${path} is damaged: ${String(verdict).split('\n').at(-1)}.`);
  const age = ageOf(path);
  if (age === 'empty') throw new SetupError(`The file ${path} is empty: it is not a Turniquet database.`);
  return age === 'older';
}
