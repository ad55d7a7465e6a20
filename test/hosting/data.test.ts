import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { beforeEach, expect, test } from 'vitest';
import { assemble } from '../../src/assemble.ts';
import { DailyBackups } from '../../src/store/backups.ts';
import { openDatabase } from '../../src/store/database.ts';
import { MIGRATIONS, requireSound } from '../../src/store/inspect.ts';
import { lockDatabase } from '../../src/store/lock.ts';
import { DAY } from '../../src/timers/clock.ts';
import { ONLINE } from '../support/process.ts';
import { fight, TestTable } from '../support/table.ts';
import { dump, furnish, Host, hit, hpOf } from './support.ts';

const log = pino({ level: 'silent' });
let host: Host;

const file = (name: string) => join(host.folder, name);
const backups = () => readdirSync(file('backups')).sort();
const byText = (a: object, b: object) => JSON.stringify(a).localeCompare(JSON.stringify(b));
const close = (table: TestTable) => table.app.services.store.close();

function change(path: string, sql: string) {
  new Sqlite(path).exec(sql).close();
}

beforeEach(async () => {
  host = await Host.open();
});

test('a running bot can be backed up, but not restored over or joined; a restore keeps what it replaces', async () => {
  const bot = await host.run(['start']).says(ONLINE);
  const table = await host.fight();
  await hit(table, 5);
  const [backup, second] = await Promise.all([host.finish(['backup']), host.finish(['start'])]);
  const copy = file(`backups/${backups()[0]}`);
  expect(backup).toEqual({ status: 0, output: `Backed up to ${copy}\n` });
  const refused = { status: 1, output: expect.stringMatching(/^A bot is running on the database .*\n$/) };
  expect([second, host.server.logins.length]).toEqual([refused, 1]);
  expect(await host.finish(['restore', copy])).toEqual(refused);
  await hit(table, 20);

  // A crash leaves the latest commands in the write-ahead log, and must not leave the lock.
  await bot.kill();
  const restored = await host.finish(['restore', copy]);
  expect(restored.status).toBe(0);
  const [, kept] = /it replaced is (.*)/.exec(restored.output) ?? [];
  expect(JSON.parse(dump(kept).creatures[0].body).hp).toBe(975);
  await host.start();
  expect(await hpOf(table)).toBe(995);
  await table.slash('dm', 'undo');
  expect(await hpOf(table)).toBe(1000);
});

test('the lock holds under another name for the file, until it is let go', () => {
  close(fight({ path: host.database }));
  symlinkSync(host.database, file('link.db'));
  const unlock = lockDatabase(host.database);
  expect(() => lockDatabase(file('link.db'))).toThrow(/A bot is running/);
  unlock();
  lockDatabase(file('link.db'))();
});

test('a backup overwrites nothing, and a damaged or empty one is not restored', async () => {
  close(fight({ path: host.database }));
  const before = readFileSync(host.database);
  writeFileSync(file('cut.db'), before.subarray(0, before.length / 2));
  writeFileSync(file('empty.db'), '');
  expect(await host.finish(['backup', 'cut.db'])).toEqual({ status: 1, output: expect.stringMatching(/exists/) });
  for (const name of ['cut.db', 'empty.db'])
    expect(await host.finish(['restore', name])).toEqual({ status: 1, output: expect.stringContaining(name) });
  expect(readFileSync(host.database).equals(before)).toBe(true);
});

test.each([
  [
    'of a newer version',
    (path: string) => {
      close(fight({ path }));
      change(path, "insert into __drizzle_migrations (hash, created_at) values ('later', 9999999999999)");
    },
    /written by a newer version/,
  ],
  ["of another program's", (path: string) => change(path, 'create table recipes (name)'), /not a Turniquet database/],
  [
    "of another program's with the same migration tool",
    (path: string) =>
      change(
        path,
        'create table recipes (name); create table __drizzle_migrations (created_at); insert into __drizzle_migrations values (9999999999999)',
      ),
    /not a Turniquet database/,
  ],
  ['that is no database', (path: string) => writeFileSync(path, 'Campaign notes\n'.repeat(99)), /cannot be read/],
])('a file %s is refused, byte for byte untouched', (_, make, why) => {
  make(host.database);
  const before = readFileSync(host.database);
  expect(() => assemble(host.database, log)).toThrow(why);
  expect(() => requireSound(host.database)).toThrow(why);
  expect(readFileSync(host.database).equals(before)).toBe(true);
});

function laterMigrations(sql: string): string {
  const folder = file('migrations');
  cpSync(MIGRATIONS, folder, { recursive: true });
  const journal = JSON.parse(readFileSync(join(folder, 'meta/_journal.json'), 'utf8'));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: 'later' });
  writeFileSync(join(folder, 'meta/_journal.json'), JSON.stringify(journal));
  writeFileSync(join(folder, 'later.sql'), sql);
  return folder;
}

test('a backup is made before a migration and only then, and the older version can open it', () => {
  close(fight({ path: host.database }));
  openDatabase(host.database).$client.close();
  expect(existsSync(file('backups'))).toBe(false);
  const later = laterMigrations('create table later (id)');
  for (const _ of [1, 2]) openDatabase(host.database, later).$client.close();
  expect(backups()).toEqual([expect.stringMatching(/^bot-before-migration-.*\.db$/)]);
  const copy = file(`backups/${backups()[0]}`);
  expect(dump(host.database)).toEqual({ ...dump(copy), later: [] });
  const table = new TestTable({ path: copy });
  expect(table.turn).toBe('1 Bob');
  close(table);
});

test('a migration that fails, or whose backup cannot be written, changes nothing', () => {
  close(fight({ path: host.database }));
  const before = dump(host.database);
  const later = laterMigrations('delete from creatures;\n--> statement-breakpoint\ndrop table absent;');
  expect(() => openDatabase(host.database, later)).toThrow(/absent/);
  expect(dump(host.database)).toEqual(before);

  mkdirSync(file('blocked'));
  writeFileSync(file('blocked/backups'), '');
  cpSync(host.database, file('blocked/bot.db'));
  expect(() => openDatabase(file('blocked/bot.db'), later)).toThrow(/No copy could be written/);
  expect(dump(file('blocked/bot.db'))).toEqual(before);
});

test('daily backups are one a day, keep the latest seven, and spare every other file', async () => {
  const table = fight({ path: host.database });
  const daily = new DailyBackups(table.app.services.store, () => table.now, log);
  const others = ['bot-manual-20200101.db', 'other-daily-2020-01-01.db'];
  mkdirSync(file('backups'));
  for (const name of others) writeFileSync(file(`backups/${name}`), '');
  for (let day = 1; day <= 9; day++, table.now += DAY) {
    await daily.make();
    table.say('/damage 1 to Orc');
    await daily.make();
  }
  daily.stop();
  close(table);
  const dailies = [3, 4, 5, 6, 7, 8, 9].map((day) => `bot-daily-2027-03-0${day}.db`);
  const hp = (name: string) =>
    JSON.parse(dump(file(`backups/${name}`)).creatures.find((row) => row.name_key === 'orc').body).hp;
  expect(dailies.map(hp)).toEqual([58, 57, 56, 55, 54, 53, 52]);
  // Reading one leaves nothing beside it, so it can be restored from a read-only disk.
  expect(backups()).toEqual([...dailies, ...others]);
});

test("move takes all of one server's data to another file, and none of its neighbour's", async () => {
  close(fight({ path: host.database }));
  const neighbour = dump(host.database);
  const table = new TestTable({ path: host.database, fallback: () => 2 });
  furnish(table, 'wanderers');
  table.app.services.store.db.$client.exec(
    "insert into monsters (guild_id, owner_id, name_key, name, body) values ('wanderers', 'ann', 'pet', 'Pet', '{}'); update guilds set stored = 12345 where id = 'wanderers'",
  );
  close(table);
  const before = dump(host.database);
  cpSync(host.database, file('twin.db'));
  const [moved, unknown] = await Promise.all([
    host.finish(['move', 'wanderers', 'far.db']),
    host.finish(['move', 'nobody', 'near.db'], { DATABASE_PATH: file('twin.db') }),
  ]);
  expect(moved).toEqual({ status: 0, output: expect.stringMatching(/^Moved \d+ rows/) });
  expect(unknown).toEqual({ status: 1, output: expect.stringMatching(/holds nothing of server nobody/) });
  expect(readFileSync(host.database).includes('wanderers')).toBe(false);
  // What a user has stored is counted for the machine, not for a server.
  const { usage, ...byServer } = before;
  expect(dump(host.database)).toEqual({ ...neighbour, usage });
  const far = dump(file('far.db'));
  for (const [name, rows] of Object.entries(byServer))
    expect([...neighbour[name], ...far[name]].sort(byText), name).toEqual(rows.sort(byText));

  expect(await host.finish(['move', 'wanderers', 'far.db'], { DATABASE_PATH: file('twin.db') })).toEqual({
    status: 1,
    output: expect.stringMatching(/already holds data/),
  });
  expect([dump(file('twin.db')).history.length, dump(file('far.db'))]).toEqual([before.history.length, far]);

  const there = Object.assign(new TestTable({ path: file('far.db') }), { guild: table.guild, channel: table.channel });
  expect(there.who('Hag').hexed).toBe(1);
  there.say('/undo');
  expect(there.who('Hag').conditions).toEqual([]);
  close(there);
});
