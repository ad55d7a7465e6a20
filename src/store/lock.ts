import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SetupError } from '../settings.ts';

/**
 * Keeps a second bot, or a restore, off this database, until the function that it returns is called.
 * The lock is the operating system's, on a file beside it, so it ends with the process however that ends.
 */
export function lockDatabase(path: string): () => void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const lock = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 500 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
    return () => lock.close();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'SQLITE_BUSY')
      throw new SetupError(
        `A bot is running on the database ${path}. Stop it first; a second bot needs its own DATABASE_PATH.`,
      );
    throw new SetupError(
      `The database ${path} cannot be opened: ${message}. Set DATABASE_PATH to a file in a folder that can be written to.`,
    );
  }
}
