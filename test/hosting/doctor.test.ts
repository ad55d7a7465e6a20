import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeEach, expect, test, vi } from 'vitest';
import { serveHealth } from '../../src/cli/health.ts';
import { botSettings } from '../../src/settings.ts';
import { TOKEN } from '../support/discord-server.ts';
import { ONLINE } from '../support/process.ts';
import { freePort, Host, hit } from './support.ts';

let host: Host;

async function doctor(env = {}) {
  const { status, output } = await host.finish(['doctor'], env);
  return [status, ...output.trimEnd().split('\n')];
}

beforeEach(async () => {
  host = await Host.open();
});

test('doctor passes before the first start and beside a running bot, and neither logs in nor makes a file', async () => {
  const path = join(host.folder, 'new/bot.db');
  await host.start();
  await host.fight();
  host.server.advisedShards = 2;
  const verdict = (database: string) => [
    0,
    'ok    Settings: all are in order',
    `ok    Database: ${database}`,
    'ok    Token: Discord knows it as Turniquet, and advises 2 shards',
  ];
  expect(await Promise.all([doctor({ DATABASE_PATH: path }), doctor()])).toEqual([
    verdict(`${path} will be made at the first start`),
    verdict(`${host.database} is sound`),
  ]);
  expect([existsSync(join(host.folder, 'new')), host.server.logins.length]).toEqual([false, 1]);
});

test('doctor passes an empty file, as the bot starts on one', async () => {
  writeFileSync(host.database, '');
  expect((await doctor())[0]).toBe(0);
});

test('doctor names every fault, never the token, and fails', async () => {
  writeFileSync(host.database, 'Campaign notes\n'.repeat(99));
  host.server.loginsLeft = 0;
  const reports = await Promise.all([
    doctor({ DISCORD_TOKEN: 'not.the.token' }),
    doctor({ HEALTH_PORT: 'eighty', DATABASE_PATH: join(host.database, 'bot.db') }),
    doctor(),
  ]);
  const lines = (...patterns: RegExp[]) => [1, ...patterns.map((pattern) => expect.stringMatching(pattern))];
  expect(reports).toEqual([
    lines(/^ok/, /^FAIL {2}Database: .*not a database/, /^FAIL {2}Token: Discord refused DISCORD_TOKEN/),
    lines(/^FAIL {2}Settings: HEALTH_PORT must be/, /^FAIL {2}Database/),
    lines(/^ok/, /^FAIL/, /^FAIL {2}Token: .*Only 0 of today's 1000 logins/),
  ]);
  expect(reports.join()).not.toMatch(/not\.the\.token|stand-in/);
  expect(readFileSync(host.database, 'utf8')).toBe('Campaign notes\n'.repeat(99));
});

test('the health endpoint is off unless asked for, and on loopback unless told otherwise', () => {
  for (const [name, value] of Object.entries({ DISCORD_TOKEN: TOKEN, HEALTH_PORT: '', HEALTH_HOST: '' }))
    vi.stubEnv(name, value);
  // Away from any .env of the checkout.
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(host.folder);
  const { HEALTH_HOST, HEALTH_PORT } = botSettings();
  cwd.mockRestore();
  vi.unstubAllEnvs();
  expect([HEALTH_HOST, HEALTH_PORT]).toEqual(['127.0.0.1', undefined]);
});

test('it is 200 while the bot can save, and 503 while it cannot or is off the gateway', async () => {
  const port = await freePort();
  await host.run(['start'], { HEALTH_PORT: String(port) }).says(ONLINE);
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${port}/`);
    return `${response.status} ${await response.text()}`;
  };
  const table = await host.fight();
  expect(await health()).toBe('200 ok\n');
  await expect(serveHealth('127.0.0.1', port, () => true)).rejects.toThrow(/cannot listen.*HEALTH_PORT/);

  const other = new Sqlite(host.database).exec('begin immediate');
  await hit(table);
  expect(await health()).toBe('503 unavailable\n');
  other.close();
  await hit(table);
  expect(await health()).toBe('200 ok\n');

  // The stand-in resumes no session, so the bot stays off.
  host.server.closeGateway(4000);
  await expect.poll(health, { timeout: 20_000 }).toBe('503 unavailable\n');
});
