// A bot in this process, where a test holds its clock and its database, and a look at what a database holds.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { App } from '../../src/app/app.ts';
import { assemble } from '../../src/assemble.ts';
import { type Bot, startBot } from '../../src/discord/bot.ts';
import { reading } from '../../src/store/inspect.ts';
import { unpack } from '../../src/store/packing.ts';
import { DiscordClient } from '../support/discord-client.ts';
import { DiscordServer, GUILD, type Json, TOKEN } from '../support/discord-server.ts';
import { fromSource, launchBot, type Program, scratchFolder } from '../support/process.ts';
import type { TestTable } from '../support/table.ts';

/** With two shards, it is not on the shard of `GUILD`. */
export const OTHER_GUILD = String(BigInt(GUILD) + 2n ** 22n);

export type Dump = Record<string, Json[]>;

/** Every row of every table, with history unpacked so that it can be searched. */
export function dump(database: Sqlite.Database | string): Dump {
  if (typeof database === 'string') return reading(database, dump);
  const tables = database
    .prepare<[], string>("select name from sqlite_master where type = 'table' and name not glob '__*'")
    .pluck()
    .all();
  const readable = (row: Json) => (row.record ? { ...row, record: unpack(row.record) } : row);
  return Object.fromEntries(
    tables.map((name) => [name, database.prepare(`select * from ${name}`).all().map(readable)]),
  );
}

/** The rows that hold any of these words, each after its table's name. */
export const traces = (tables: Dump, ...words: string[]): string[] =>
  Object.entries(tables)
    .flatMap(([name, rows]) => rows.map((row) => `${name} ${JSON.stringify(row)}`))
    .filter((row) => words.some((word) => row.toLowerCase().includes(word.toLowerCase())));

/** Gives a server rows of every kind, in more channels than a purge takes at once. */
export function furnish(table: TestTable, guild: string): void {
  Object.assign(table, { guild, channel: `${guild}-0` });
  table.say('admin: /condition define Hexed', 'admin: /bestiary save name:Hag hp:52', 'cy: /away until:3 days');
  table.say('admin: /homebrew save Luck uses:3/day shared:true', 'ann: /homebrew save Grit uses:1/day');
  for (const number of [1, 2, 3, 4, 5, 6]) {
    table.channel = `${guild}-${number}`;
    table.say('/combat start', `ann: /join Bob${number} hp:20`, '/add Hag hp:52', '/next', '/combat board');
    // The menu stays open, as a row of its own.
    table.say('/damage 3');
    table.say('/apply hexed on Hag');
  }
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A folder and a stand-in for one test. All that is started here ends with that test. */
export class Host {
  now = Date.UTC(2027, 0, 4);
  app!: App;
  bot?: Bot;
  /** The warnings and errors of the bot in this process. */
  readonly logged: Json[] = [];
  readonly server: DiscordServer;
  readonly folder: string;
  readonly database: string;
  readonly #programs: Program[] = [];

  constructor(server: DiscordServer) {
    const folder = scratchFolder();
    this.server = server;
    this.folder = folder.path;
    this.database = join(folder.path, 'bot.db');
    onTestFinished(async () => {
      await Promise.all([this.stop(), ...this.#programs.map((program) => program.kill())]);
      server.close();
      folder.remove();
    });
  }

  static async open(): Promise<Host> {
    return new Host(await DiscordServer.start());
  }

  get client(): Sqlite.Database {
    return this.app.services.store.db.$client;
  }

  /** `turniquet …`, as a process of its own. */
  run([name, ...args]: string[], env: Record<string, string | undefined> = {}): Program {
    const program = launchBot(this.server, this.folder, env, [...fromSource(name), ...args]);
    this.#programs.push(program);
    return program;
  }

  async finish(args: string[], env = {}): Promise<{ status: number | null; output: string }> {
    const program = this.run(args, env);
    return { status: await program.ended, output: program.output };
  }

  async start(): Promise<void> {
    const log = pino({ level: 'warn' }, { write: (line) => void this.logged.push(JSON.parse(line)) });
    this.app = assemble(this.database, log, { now: () => this.now });
    this.bot = await startBot(this.app, log, { token: TOKEN, apiUrl: this.server.apiUrl, commandsPerMinute: 0 });
  }

  async stop(): Promise<void> {
    if (!this.bot) return;
    await this.bot.stop();
    this.bot = undefined;
    this.app.services.store.close();
  }

  /** A new channel, in which ann's Bob has 1,000 HP and is up. */
  async fight(guild = GUILD): Promise<DiscordClient> {
    const table = Object.assign(new DiscordClient(this.server), { guild });
    await table.slash('dm', 'combat start');
    await table.slash('ann', 'join', { name: `Bob ${table.channel.slice(-4)}`, hp: 1000 });
    await table.slash('dm', 'next');
    return table;
  }
}

export const hit = (table: DiscordClient, amount = 1) => table.slash('dm', 'damage', { amount, target: 'Bob' });

export const hpOf = async (table: DiscordClient): Promise<number> => (await table.state()).combatants[0].hp;
