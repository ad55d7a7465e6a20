#!/usr/bin/env node
// The `turniquet` command. Each program is loaded only when it is asked for.
import { SetupError } from '../settings.ts';

// The map has a font of its own, and the canvas library would take time and memory to list the system's.
process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';

type Program = (args: string[]) => Promise<void> | void;

const PROGRAMS = new Map<string, () => Promise<Program>>([
  ['start', async () => (await import('./start.ts')).start],
  ['play', async () => (await import('./play.ts')).play],
  ['doctor', async () => (await import('./doctor.ts')).doctor],
  ['backup', async () => (await import('./data.ts')).backup],
  ['restore', async () => (await import('./data.ts')).restore],
  ['move', async () => (await import('./data.ts')).move],
]);

const USAGE = `Usage: turniquet <command>

  start              run the bot
  play [SCRIPT]      the same commands at a prompt, with no Discord
  doctor             check the settings, the database and the token
  backup [FILE]      copy the database, also while the bot runs
  restore FILE       put a backup in the database's place
  move SERVER FILE   move one Discord server's data to another database`;

const [name = '--help', ...args] = process.argv.slice(2);
try {
  const program = PROGRAMS.get(name);
  if (program) await (await program())(args);
  else if (['--help', '-h', 'help'].includes(name)) console.log(USAGE);
  else throw new SetupError(`There is no command "${name}".\n\n${USAGE}`);
} catch (error) {
  // An error that the host can fix is printed as one message. Any other keeps its stack trace.
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
