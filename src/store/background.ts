// Work on a whole database file, done by another process so that commands go on.
import { execFile } from 'node:child_process';
import { open, rm, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const PROGRAM = fileURLToPath(new URL('./run-sql.js', import.meta.url));
/** A copy that filled the disk would make commands fail. */
const SPARE_BYTES = 20_000_000;
const SYNC_EVERY_MS = 20;

/** Returns the statement's first value. Unlike a thread, a process can be stopped in the middle of one. */
export async function runSql(
  path: string,
  [sql, ...values]: [string, ...string[]],
  signal: AbortSignal,
): Promise<unknown> {
  const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, path, sql, ...values], { signal });
  const { value, error } = JSON.parse(stdout);
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  return value;
}

/** Writes the live rows, and nothing else of the file, to a new one that no more users can read. */
export async function copyRows(source: string, target: string, signal: AbortSignal): Promise<void> {
  await rm(target, { force: true });
  const [{ size, mode }, { bavail, bsize }] = await Promise.all([stat(source), statfs(dirname(target))]);
  if (bavail * bsize < size + SPARE_BYTES) throw new Error(`The disk has no room for a copy of ${source}`);
  const file = await open(target, 'wx');
  let isOver = false;
  // Left to the end, one sync of the whole copy would hold up the sync of every command.
  const syncAsItGrows = async (): Promise<void> => {
    for (; !isOver; await sleep(SYNC_EVERY_MS)) await file.datasync();
  };
  const copy = async (): Promise<void> => {
    try {
      await file.chmod(mode);
      await runSql(source, ['vacuum into ?', target], signal);
    } finally {
      isOver = true;
    }
  };
  const outcomes = await Promise.allSettled([copy(), syncAsItGrows()]);
  await file.close();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
