// The two ways in, each as a function that carries out one line and resolves when its answer has arrived.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { pino } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import { assemble } from '../src/assemble.ts';
import { Store } from '../src/store/store.ts';
import { Lines } from '../src/terminal/line.ts';
import { Painter } from '../src/terminal/paint.ts';
import { Session } from '../src/terminal/session.ts';
import { DiscordClient, type Shown, type UserName } from '../test/support/discord-client.ts';
import { DiscordServer, GUILD } from '../test/support/discord-server.ts';
import { launchBot, ONLINE, scratchFolder } from '../test/support/process.ts';

export interface Front {
  say(line: string): Promise<void>;
  /** The history entry that /undo would take back. */
  undoable(): number;
  /** Waits for receipts that trail their answers. */
  rest(): Promise<void>;
  close(): Promise<void>;
}

export interface BotFront extends Front {
  server: DiscordServer;
  startUpMs: number;
  megabytes(): number;
}

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Compiled ahead, as the real bot is, so that neither pays for a loader. */
function floorProgram(): string {
  const outfile = pathOf('../node_modules/.cache/floor.mjs');
  buildSync({ entryPoints: [pathOf('floor.ts')], outfile, format: 'esm' });
  return outfile;
}

/** `fill` is given the database's path before the bot starts, and returns the channel to play in. */
export async function discordFront(
  bot: 'turniquet' | 'floor',
  fill?: (path: string) => string,
  servers = 1,
): Promise<BotFront> {
  const [server, folder] = [await DiscordServer.start(), scratchFolder()];
  for (let index = 1; index < servers; index++) server.guilds.add(String(BigInt(GUILD) + BigInt(index)));
  const args = bot === 'floor' ? [floorProgram()] : [pathOf('../dist/turniquet.js'), 'start'];
  const channel = fill?.(join(folder.path, 'bot.db'));
  const launched = performance.now();
  const program = await launchBot(server, folder.path, { STORAGE_MB_PER_USER: '5000' }, args).says(ONLINE);
  const startUpMs = performance.now() - launched;
  const store = bot === 'floor' ? undefined : new Store(join(folder.path, 'bot.db'));
  const client = new DiscordClient(server, channel);
  const lines = new Lines(COMMANDS);
  let last: Shown;
  return {
    server,
    startUpMs,
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(program.child.pid)])) / 1024,
    async say(line) {
      const [, user = 'dm', verb, rest = ''] = /^(?:(\w+): )?(press |pick |complete |submit )?(.*)$/.exec(line) ?? [];
      const typed = verb && verb !== 'complete ' ? undefined : lines.read(rest);
      const options = typed?.upload ? { ...typed.options, file: typed.upload.bytes } : typed?.options;
      if (typed && verb) await client.complete(user as UserName, typed.command, typed.options);
      else if (typed) last = await client.slash(user as UserName, typed.command, options);
      else if (verb === 'submit ') last = await client.submit(user as UserName, last, JSON.parse(rest));
      else
        last = await (verb === 'pick '
          ? client.pick(user as UserName, last, rest)
          : client.press(user as UserName, last, new RegExp(rest)));
      server.calls.length = 0;
      server.files.clear();
    },
    undoable: () => store?.tables.channel(client.channel)?.undoable ?? 0,
    async rest() {
      while (store?.outbox.undelivered().length) await new Promise((resolve) => setTimeout(resolve, 100));
    },
    async close() {
      await program.kill();
      store?.close();
      server.close();
      folder.remove();
    },
  };
}

/** A refusal is an error here, which also shows that the same lines are carried out through Discord. */
export function terminalFront(): Front {
  const folder = scratchFolder();
  const app = assemble(join(folder.path, 'play.db'), pino());
  let printed = '';
  const session = new Session(app, new Painter(true), (text) => {
    printed = text;
  });
  return {
    async say(line) {
      const say = (text: string): void => {
        if (!session.say(text)) throw new Error(`${line}: ${printed}`);
      };
      const [, form] = /^(?:\w+: )?submit (.*)$/.exec(line) ?? [];
      if (form) {
        const values = Object.values<string | string[]>(JSON.parse(form));
        while (session.isFillingForm) say(String(values.shift() ?? ''));
        return;
      }
      if (session.isFillingForm) say('cancel');
      if (line.startsWith('complete ')) session.complete(line.slice('complete '.length));
      else say(line.replace(/^admin: /, ''));
    },
    undoable: () => app.services.store.tables.channel(session.channel)?.undoable ?? 0,
    async rest() {},
    async close() {
      app.services.store.close();
      folder.remove();
    },
  };
}
