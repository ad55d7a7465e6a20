// `turniquet play`: the same commands at a prompt, with no Discord.

import { parseArgs } from 'node:util';
import { destination, pino } from 'pino';
import { assemble } from '../assemble.ts';
import { seededRoller } from '../dice/rollers.ts';
import { loadAll } from '../on-demand.ts';
import { dataFile, SetupError } from '../settings.ts';
import { lockDatabase } from '../store/lock.ts';
import type { Store } from '../store/store.ts';
import { Painter } from '../terminal/paint.ts';
import { runPrompt } from '../terminal/prompt.ts';
import { linesOf, playScript } from '../terminal/script.ts';
import { Session } from '../terminal/session.ts';
import { listed } from '../text/words.ts';

const USAGE = `Usage: turniquet play [SCRIPT] [--seed TEXT] [--sample]
In a checkout: npm run play -- …

With no script, opens a prompt on the table that you left last time.
A script, from a file or a pipe, is played at an empty table that is not kept.
DATABASE_PATH names the SQLite file for either.

  --seed TEXT  the same seed rolls the same dice
  --sample     begin with the sample fight`;

function readArguments(args: string[]): { script?: string; seed?: string; sample?: boolean; help?: boolean } {
  try {
    const options = {
      seed: { type: 'string' },
      sample: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length > 1) throw new Error('Give one script.');
    return { ...values, script: positionals[0] };
  } catch (error) {
    throw new SetupError(`${(error as Error).message}\n\n${USAGE}`);
  }
}

async function playLines(
  session: Session,
  lines: AsyncIterable<string>,
  paint: Painter,
  sample?: boolean,
): Promise<void> {
  if (sample) session.say('sample');
  const refused = await playScript(session, lines, paint, console.log);
  if (!refused.length) return;
  console.error(`Refused: ${refused.length > 1 ? 'lines' : 'line'} ${listed(refused.map(String))}.`);
  process.exitCode = 1;
}

/** Takes what `/forget` deleted off the disk. A bot that runs on the same file does that itself. */
async function wipeUnlessInUse(store: Store, database: string): Promise<void> {
  if (!store.wiper.isRequested) return;
  try {
    const unlock = lockDatabase(database);
    await store.tidy().finally(unlock);
  } catch (error) {
    if (!(error instanceof SetupError)) console.error(`Deleted data is yet to be wiped: ${(error as Error).message}`);
  }
}

export async function play(args: string[]): Promise<void> {
  const { script, seed, sample, help } = readArguments(args);
  if (help) return console.log(USAGE);
  const scripted = script !== undefined || !process.stdin.isTTY;
  const database = process.env.DATABASE_PATH?.trim() || (scripted ? ':memory:' : dataFile('play.db'));
  const app = assemble(database, pino(destination(2)), seed === undefined ? {} : { roller: seededRoller(seed) });
  const paint = new Painter(Boolean(process.stdout.isTTY && process.stdout.hasColors()));
  const session = new Session(app, paint, console.log);
  // A reader such as `head` may stop early.
  process.stdout.on('error', () => process.exit(0));
  process.on('exit', () => app.services.store.close());

  await loadAll();
  if (scripted) await playLines(session, linesOf(script), paint, sample);
  else await runPrompt(session, database, sample);
  await wipeUnlessInUse(app.services.store, database);
}
