import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { seededRoller } from '../../src/dice/rollers.ts';
import { requireIntact } from '../../src/store/inspect.ts';
import { Store } from '../../src/store/store.ts';
import { scratchFolder } from '../support/process.ts';
import { fight } from '../support/table.ts';
import { dump, Host, hit, hpOf } from './support.ts';

let folder: string;
let path: string;

beforeEach(() => {
  const scratch = scratchFolder();
  onTestFinished(() => scratch.remove());
  folder = scratch.path;
  path = join(folder, 'bot.db');
});

function open(file = path): Store {
  const store = new Store(file);
  onTestFinished(() => store.close());
  return store;
}

const USERS = 400;
const mark = (user: number) => `<${String(user).padStart(3, '0')}>`;
const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Every part of a row bears its user's mark, in bytes that no compression hides. */
function populate(db: Pick<Sqlite.Database, 'prepare'>, seed: number, rows = 6000): void {
  const roll = seededRoller(seed);
  const [creature, member, entry, grow] = [
    "insert into creatures values (?, 'guild', ?, ?, ?, ?, '')",
    'insert or ignore into members (user_id, channel_id) values (?, ?)',
    "insert into history values (?, ?, ?, 0, ?, '', 0, 0, 1, ?)",
    'update creatures set body = ? where id = ?',
  ].map((sql) => db.prepare(sql));
  const made: [string, string][] = [];
  for (const row of range(rows)) {
    const [user, channel] = [mark(roll(USERS) - 1), `channel-${roll(60)}`];
    const id = `${roll(1000)}-${seed}-${row}${user}`;
    made.push([id, user]);
    creature.run(id, channel, user, `${id}${user}`, user.repeat(roll(80)));
    member.run(user, channel);
    entry.run(
      seed * 1e6 + row,
      channel,
      seed * 1e6 + row,
      user,
      Buffer.from(user.repeat(roll(roll(20) > 1 ? 150 : 1000))),
    );
    const [earlier, owner] = made[roll(made.length) - 1];
    grow.run(owner.repeat(roll(120)), earlier);
  }
}

function erase(db: Pick<Sqlite.Database, 'prepare'>, users: number[]): void {
  for (const sql of [
    'delete from creatures where owner_id = ?',
    'delete from members where user_id = ?',
    "update history set user_id = 'someone', record = zeroblob(length(record) / 4) where user_id = ?",
  ])
    for (const user of users) db.prepare(sql).run(mark(user));
}

function forget(store: Store, users: number[]): void {
  store.write(() => {
    erase(store.db.$client, users);
    store.wiper.request();
  });
}

/** Read by another process: closing the file in this one would drop SQLite's locks on it. */
function onDisk(users: number[], where = folder): number[] {
  const files = readdirSync(where)
    .filter((name) => name.startsWith('bot.db'))
    .map((name) => join(where, name));
  const bytes = execFileSync(
    process.execPath,
    ['-e', 'for (const f of process.argv.slice(1)) process.stdout.write(fs.readFileSync(f))', ...files],
    { maxBuffer: 1e9 },
  );
  const marks = new Set(bytes.toString('latin1').match(/<\d{3}>/g));
  return users.filter((user) => marks.has(mark(user)));
}

function populated(seed = 1): Store {
  const store = open();
  store.write(() => populate(store.db.$client, seed));
  return store;
}

function sorted({ db }: Store): string[] {
  const rows = ['creatures', 'members', 'history'].flatMap((name) => db.$client.prepare(`select * from ${name}`).all());
  return rows.map((row) => Object.values(row).join()).sort();
}

const LEAVERS = range(USERS).filter((user) => user % 3 === 0);

test.each([1, 2, 3])('no byte of an erased user is left, though zeroing alone leaves some (seed %i)', async (seed) => {
  const store = populated(seed);
  forget(store, LEAVERS);
  store.db.$client.pragma('wal_checkpoint(TRUNCATE)');
  expect(onDisk(LEAVERS)).not.toEqual([]);
  const before = sorted(store);
  await store.tidy();
  expect(onDisk(range(USERS))).toEqual(range(USERS).filter((user) => user % 3));
  expect(sorted(store)).toEqual(before);
  expect(readdirSync(folder).filter((name) => name.includes('wiping'))).toEqual([]);
});

test('whatever is written during a wipe is kept, and whatever is erased during it is wiped by the next', async () => {
  const [store, twin] = [populated(), open(':memory:')];
  twin.write(() => populate(twin.db.$client, 1));
  for (const each of [store, twin]) forget(each, LEAVERS);
  const { ino } = statSync(path);
  let isOver = false;
  const wiping = store.tidy().finally(() => (isOver = true));
  for (let seed = 2; !isOver; seed++) {
    for (const each of [store, twin])
      each.write(() => {
        const client = each.db.$client;
        populate(client, seed, seed === 5 ? 1500 : 1);
        client
          .prepare("update or replace members set channel_id = 'channel-1' where user_id = ?")
          .run(mark(seed % USERS));
        // Two characters trade names, which the copy may learn of in either order.
        const [one, other] = client
          .prepare('select id, name_key from creatures where owner_id = ? order by id')
          .all(mark(2));
        for (const [id, name] of [
          [one.id, ''],
          [other.id, one.name_key],
          [one.id, other.name_key],
        ])
          client.prepare('update creatures set name_key = ? where id = ?').run(name, id);
        if (seed === 6) forget(each, [1]);
      });
    await setTimeout(1);
  }
  await wiping;
  expect(statSync(path).ino).not.toBe(ino);
  expect(sorted(store)).toEqual(sorted(twin));
  const second = statSync(path).ino;
  store.write(() => erase(store.db.$client, [1, ...LEAVERS]));
  await store.tidy();
  expect(statSync(path).ino).not.toBe(second);
  expect(onDisk([1, ...LEAVERS])).toEqual([]);
  requireIntact(path);
});

test('a crash at any point of a wipe loses no row, and the next start finishes it', async () => {
  const store = populated();
  forget(store, LEAVERS);
  const rows = sorted(store);
  const crashes = new Map<string, string>();
  let isOver = false;
  const wiping = store.tidy().finally(() => (isOver = true));
  while (!isOver) {
    const names = readdirSync(folder).filter((name) => name.startsWith('bot.db'));
    if (!crashes.has(names.join())) {
      const crash = scratchFolder();
      onTestFinished(() => crash.remove());
      const copy =
        'for (const f of process.argv.slice(2)) try { fs.copyFileSync(f, path.join(process.argv[1], f)) } catch {}';
      execFileSync(process.execPath, ['-e', copy, crash.path, ...names], { cwd: folder });
      crashes.set(names.join(), crash.path);
    }
    await setImmediate();
  }
  await wiping;
  expect(crashes.size).toBeGreaterThan(2);
  for (const crash of crashes.values()) {
    const restarted = open(join(crash, 'bot.db'));
    await restarted.tidy();
    expect([onDisk(LEAVERS, crash), sorted(restarted)]).toEqual([[], rows]);
  }
});

test('what the first version left in its file is wiped unasked', async () => {
  cpSync('test/formats/1/turniquet.db', path);
  const old = new Sqlite(path);
  old.pragma('secure_delete = FAST');
  old.transaction(() => populate(old, 1))();
  old.transaction(() => erase(old, LEAVERS))();
  old.close();
  const store = open();
  expect(onDisk(LEAVERS)).not.toEqual([]);
  await store.tidy();
  expect(onDisk(LEAVERS)).toEqual([]);
});

test('a fight goes on in the new file, which keeps its place behind a link and its permissions', async () => {
  open().close();
  chmodSync(path, 0o600);
  symlinkSync(path, join(folder, 'link.db'));
  const table = fight({ path: join(folder, 'link.db') });
  const { store } = table.app.services;
  const { ino } = statSync(path);
  await store.tidy();
  expect(statSync(path).ino).toBe(ino);
  table.say('/damage 5 to Orc');
  store.write(() => store.wiper.request());
  await store.tidy();
  table.say('/undo', '/damage 1 to Orc');
  store.close();
  expect(statSync(path).ino).not.toBe(ino);
  expect([statSync(path).mode & 0o777, lstatSync(join(folder, 'link.db')).isSymbolicLink()]).toEqual([0o600, true]);
  expect(JSON.parse(dump(path).creatures.find((row) => row.name_key === 'orc').body).hp).toBe(59);
});

/** Lets time go by for the wiper. */
function clock() {
  const [now, ahead] = [performance.now.bind(performance), { ms: 0 }];
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now() + ahead.ms);
  onTestFinished(() => spy.mockRestore());
  return ahead;
}

test.each(['reads', 'writes'])('the file is not replaced under another program that %s it', async (what) => {
  const [store, ahead] = [populated(), clock()];
  forget(store, LEAVERS);
  const other = new Sqlite(path);
  other.pragma('user_version');
  const wiping = store.tidy();
  if (what === 'writes') {
    await vi.waitUntil(() => readdirSync(folder).includes('bot.db.wiping'), { interval: 1 });
    other.exec("insert into members (user_id, channel_id) values ('other', 'other')").close();
  }
  await expect(wiping).rejects.toThrow(what === 'writes' ? /Another program/ : /locked/);
  // It does not try again at once.
  await store.tidy();
  other.close();
  const rows = sorted(store);
  ahead.ms += 5000;
  await store.tidy();
  expect([onDisk(LEAVERS), sorted(store)]).toEqual([[], rows]);
});

test('if asked constantly, it waits a hundred times as long as it works', async () => {
  const [store, ahead] = [open(), clock()];
  const TAKES = 20_000;
  let wipes = 0;
  for (const _ of range(60)) {
    store.write(() => store.wiper.request());
    const { ino } = statSync(path);
    const wiping = store.tidy();
    await setImmediate();
    ahead.ms += TAKES;
    await wiping;
    if (statSync(path).ino !== ino) wipes++;
  }
  expect(wipes).toBe(4);
  const { ino } = statSync(path);
  ahead.ms += 100 * TAKES;
  await store.tidy();
  expect(statSync(path).ino).not.toBe(ino);
});

test('a running bot wipes by itself after /forget', async () => {
  const host = await Host.open();
  await host.start();
  const table = await host.fight();
  await table.slash('bo', 'join', { name: mark(7), hp: 9 });
  expect(onDisk([7], host.folder)).toEqual([7]);
  await table.press('bo', await table.slash('bo', 'forget'), /Yes/);
  await host.bot?.tick();
  expect(onDisk([7], host.folder)).toEqual([]);
  await hit(table);
  expect(await hpOf(table)).toBe(999);
});
