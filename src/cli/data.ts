// `turniquet backup`, `restore` and `move`.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { databaseSetting, SetupError } from '../settings.ts';
import { backupPath, copyDatabase, stampOf } from '../store/backups.ts';
import { Damage } from '../store/damage.ts';
import { requireIntact, requireSound } from '../store/inspect.ts';
import { lockDatabase } from '../store/lock.ts';
import { Store } from '../store/store.ts';

const SIDE_FILES = ['', '-wal', '-shm'];

function pathsIn(args: string[], usage: string, fewest: number, most: number): string[] {
  if (args.length < fewest || args.length > most || args.some((arg) => arg.startsWith('-')))
    throw new SetupError(`Usage: turniquet ${usage}`);
  return args;
}

function existing(path: string): string {
  if (!existsSync(path)) throw new SetupError(`There is no database at ${path}. DATABASE_PATH names the bot's.`);
  return path;
}

export function backup(args: string[]): void {
  const [file] = pathsIn(args, 'backup [FILE]', 0, 1);
  const database = existing(databaseSetting());
  const target = file ? resolve(file) : backupPath(database, `manual-${stampOf(Date.now())}`);
  copyDatabase(database, target);
  console.log(`Backed up to ${target}`);
}

export function restore(args: string[]): void {
  const source = existing(resolve(pathsIn(args, 'restore FILE', 1, 1)[0] ?? ''));
  const database = databaseSetting();
  const unlock = lockDatabase(database);
  requireSound(source);
  const incoming = `${database}.incoming`;
  rmSync(incoming, { force: true });
  copyDatabase(source, incoming);
  // Its write-ahead log holds its latest commands, so that goes along. Renaming works even on a file that is damaged.
  const kept = `${database}.replaced-${stampOf(Date.now())}`;
  const hadOne = existsSync(database);
  for (const side of SIDE_FILES) if (existsSync(database + side)) renameSync(database + side, kept + side);
  renameSync(incoming, database);
  new Damage(database).clear();
  unlock();
  console.log(`Restored ${source} to ${database}.${hadOne ? ` The file that it replaced is ${kept}` : ''}`);
}

export async function move(args: string[]): Promise<void> {
  const [guildId = '', file = ''] = pathsIn(args, 'move SERVER FILE', 2, 2);
  const [database, target] = [existing(databaseSetting()), resolve(file)];
  if (database === target) throw new SetupError('That is the database that the server is in. Name another file.');
  const unlocks = [lockDatabase(database), lockDatabase(target)];
  new Store(target).close();
  const store = new Store(database);
  try {
    requireIntact(database);
    const rows = store.servers.move(guildId, target);
    console.log(`Moved ${rows} rows of server ${guildId} to ${target}`);
    await store.wiper.run().catch(({ message }: Error) => {
      throw new SetupError(
        `Its traces could not be wiped from ${database}: ${message}. The bot wipes them when it next runs.`,
      );
    });
  } finally {
    store.close();
    for (const unlock of unlocks) unlock();
  }
}
