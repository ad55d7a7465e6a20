import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { beforeEach, expect, test, vi } from 'vitest';
import { GUILD, shardOf } from '../support/discord-server.ts';
import { ONLINE } from '../support/process.ts';
import { dump, Host, hit, hpOf, OTHER_GUILD } from './support.ts';

/** By their shard, of two. */
const GUILDS = [GUILD, OTHER_GUILD].sort((a, b) => shardOf(a, 2) - shardOf(b, 2));
const BOTH = [
  [0, 2],
  [1, 2],
];
let host: Host;

const removals = (database: string) =>
  Object.fromEntries(dump(database).guilds.map(({ id, removed_at }) => [id, removed_at]));

beforeEach(async () => {
  host = await Host.open();
  host.server.guilds = new Set(GUILDS);
});

test('when Discord advises two shards, one process runs both', async () => {
  host.server.advisedShards = 2;
  await host.start();
  expect([host.server.logins.sort(), host.bot?.isOnline()]).toEqual([BOTH, true]);
  const tables = await Promise.all(GUILDS.map((guild) => host.fight(guild)));
  await Promise.all(tables.map((table, shard) => hit(table, shard + 1)));
  expect(await Promise.all(tables.map(hpOf))).toEqual([999, 998]);

  await host.stop();
  host.server.removeGuild(GUILDS[1]);
  await host.start();
  expect(removals(host.database)).toEqual({ [GUILDS[0]]: null, [GUILDS[1]]: host.now });
  expect(host.server.faults).toEqual([]);
});

test('a shard answers while another has yet to log in', async () => {
  await host.start();
  const table = await host.fight(GUILDS[0]);
  await host.stop();
  host.server.advisedShards = 2;
  host.server.logins = [];
  let release = () => {};
  host.server.heldLogins.set(
    1,
    new Promise<void>((resolve) => {
      release = resolve;
    }),
  );
  const started = host.start();
  await vi.waitUntil(() => host.server.logins.length === 2, 10_000);
  await hit(table);
  expect([await hpOf(table), host.bot]).toEqual([999, undefined]);
  release();
  await started;
});

test("split over two machines, each serves its shard from its own file, and takes no other's server for gone", async () => {
  await host.start();
  const tables = [await host.fight(GUILDS[0]), await host.fight(GUILDS[1])];
  await host.stop();
  const databases = [host.database, join(host.folder, 'second.db')];
  expect((await host.finish(['move', GUILDS[1], databases[1]])).status).toBe(0);
  // As after a copy of the whole file: each knows of the other's server.
  for (const [shard, path] of databases.entries())
    new Sqlite(path).exec(`insert into guilds (id, revision) values ('${GUILDS[1 - shard]}', 0)`).close();

  host.server.logins = [];
  const bots = await Promise.all(
    databases.map((DATABASE_PATH, shard) =>
      host.run(['start'], { DATABASE_PATH, SHARD_COUNT: '2', SHARD_IDS: String(shard) }).says(ONLINE),
    ),
  );
  expect(host.server.logins.sort()).toEqual(BOTH);
  await Promise.all(tables.map((table, shard) => hit(table, shard + 1)));
  expect(await Promise.all(tables.map(hpOf))).toEqual([999, 998]);
  for (const [shard, database] of databases.entries()) {
    expect(dump(database).channels.map(({ id }) => id)).toEqual([tables[shard].channel]);
    expect(removals(database)).toEqual({ [GUILD]: null, [OTHER_GUILD]: null });
  }
  await bots[0].kill();
  await hit(tables[1]);
  expect([await hpOf(tables[1]), host.server.faults]).toEqual([997, []]);
});

test('a shard id beyond the count is refused before any login', async () => {
  expect(await host.finish(['start'], { SHARD_COUNT: '2', SHARD_IDS: '1-2' })).toEqual({
    status: 1,
    output: expect.stringMatching(/^SHARD_IDS must name shards from 0/),
  });
  expect(host.server.calls).toEqual([]);
});
