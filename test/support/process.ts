// The programs as their users run them.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type DiscordServer, TOKEN } from './discord-server.ts';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

export const fromSource = (name: string): string[] => [
  '--import',
  TSX,
  fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url)),
  name,
];

export function scratchFolder(): { path: string; remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), 'turniquet-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** It runs in `folder` with only the given settings, so it finds no real token, .env or database. */
export class Program {
  output = '';
  readonly ended: Promise<number | null>;
  readonly child: ChildProcess;

  constructor(args: string[], folder: string, env: Record<string, string | undefined> = {}) {
    this.child = spawn(process.execPath, args, { cwd: folder, env: { HOME: folder, ...env } });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => {
        this.output += text;
        this.child.emit('output');
      });
    }
    this.ended = once(this.child, 'close').then(([code]) => code);
  }

  async says(pattern: RegExp): Promise<this> {
    const failed = this.ended.then(() => {
      if (!pattern.test(this.output)) throw new Error(`It ended without saying ${pattern}:\n${this.output}`);
    });
    while (!pattern.test(this.output)) await Promise.race([once(this.child, 'output'), failed]);
    return this;
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}

export function launchBot(
  server: DiscordServer,
  folder: string,
  env: Record<string, string | undefined> = {},
  args = fromSource('start'),
): Program {
  return new Program(args, folder, {
    DISCORD_TOKEN: TOKEN,
    DATABASE_PATH: join(folder, 'bot.db'),
    COMMANDS_PER_MINUTE: '0',
    DISCORD_API_URL: server.apiUrl,
    ...env,
  });
}

export const ONLINE = /Online as/;
