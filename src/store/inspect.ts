// What a database file is, found out without writing to it.
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { SetupError } from '../settings.ts';
import { ADVICE, damageAdvice, isDamage, requireOk } from './damage.ts';

export const MIGRATIONS = join(dirname(createRequire(import.meta.url).resolve('#package')), 'migrations');

/** A running bot may put a new file in the database's place, though not once a connection has read from it. */
export function connect(path: string, options: Sqlite.Options): Sqlite.Database {
  const fileId = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const before = fileId();
  const client = new Sqlite(path, options);
  try {
    client.pragma('schema_version');
  } catch (error) {
    client.close();
    throw error;
  }
  if (!before || before === fileId()) return client;
  client.close();
  return connect(path, options);
}

export function reading<T>(path: string, read: (client: Sqlite.Database) => T): T {
  let client: Sqlite.Database | undefined;
  try {
    client = connect(path, { readonly: true });
    return read(client);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code?.startsWith('SQLITE_CORRUPT')) throw new SetupError(damageAdvice(path, message));
    const doubt = isDamage(error) ? ` If it is the right file, it is damaged. ${ADVICE}` : '';
    throw new SetupError(`The database ${path} cannot be read: ${message}.${doubt}`);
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

/** Reads the whole file. `quick_check` would miss an index that disagrees with its table. */
export const requireIntact = (path: string): void =>
  reading(path, (client) => requireOk(client.pragma('integrity_check(1)', { simple: true })));

/** Returns whether it has yet to be migrated. */
export function requireSound(path: string): boolean {
  requireIntact(path);
  const age = ageOf(path);
  if (age === 'empty') throw new SetupError(`The file ${path} is empty: it is not a Turniquet database.`);
  return age === 'older';
}
