// The image is not built here. The bot is started with the environment that its files would give it.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import { TOKEN } from '../support/discord-server.ts';
import { ONLINE } from '../support/process.ts';
import { freePort, Host, hit, hpOf } from './support.ts';

const text = (name: string) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const dockerfile = text('Dockerfile');
const image = parse(/^ENV (.*)/m.exec(dockerfile)[1].replaceAll(' ', '\n'));
const envFile = parse(text('.env.example'));
const compose = parse(/^ {4}environment:\n((?: {6}.*\n)+)/m.exec(text('compose.yaml'))[1]);

test.each([
  ['docker compose', { ...image, ...envFile, ...compose }],
  ['docker run --env-file', { ...image, ...envFile }],
])('started as by %s, it plays, is healthy and keeps its database in the volume', async (_, env) => {
  expect(env.SHARD_COUNT).toBe('');
  const host = await Host.open();
  const port = await freePort();
  // The volume and the port must be this test's own.
  const here = (values) =>
    Object.fromEntries(
      Object.entries<string>(values).map(([name, value]) => [
        name,
        value.replace(/^\/data\//, `${host.folder}/data/`).replace(/^8080$/, String(port)),
      ]),
    );
  const [, writesDefaults = ''] = /^RUN (.*> \.env)$/m.exec(dockerfile) ?? [];
  execFileSync('sh', ['-c', writesDefaults], { cwd: host.folder, env: { ...here(image), PATH: process.env.PATH } });

  await host.run(['start'], { ...here(env), DISCORD_TOKEN: TOKEN, DISCORD_API_URL: host.server.apiUrl }).says(ONLINE);
  const table = await host.fight();
  await hit(table);
  expect([await hpOf(table), existsSync(join(host.folder, 'data/turniquet.db'))]).toEqual([999, true]);
  expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(200);
});
