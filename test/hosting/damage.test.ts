import { closeSync, existsSync, openSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { DailyBackups } from '../../src/store/backups.ts';
import { reading } from '../../src/store/inspect.ts';
import { Store } from '../../src/store/store.ts';
import { DAY } from '../../src/timers/clock.ts';
import { fight, TestTable } from '../support/table.ts';
import { Host } from './support.ts';

let host: Host;

beforeEach(async () => {
  host = await Host.open();
});

const backups = () => readdirSync(join(host.folder, 'backups')).sort();
const ADVICE = /is damaged.*turniquet restore/;

function change(path: string, name: string, edit: (page: Buffer) => void): void {
  const client = new Sqlite(path);
  const start = 4096 * (client.prepare('select rootpage from sqlite_master where name = ?').pluck().get(name) - 1);
  client.close();
  const page = readFileSync(path).subarray(start, start + 4096);
  edit(page);
  const file = openSync(path, 'r+');
  writeSync(file, page, 0, 4096, start);
  closeSync(file);
}

const DAMAGE = {
  'a table': (path: string) => change(path, 'creatures', (page) => page.fill(0xff)),
  'an index, which quick_check passes': (path: string) => {
    change(path, 'creatures_by_guild', (page) => page.write('guile', page.lastIndexOf('guild')));
    expect(reading(path, (client) => client.pragma('quick_check', { simple: true }))).toBe('ok');
  },
  'the list of free pages, which no copy inherits': (path: string) => {
    const bytes = readFileSync(path);
    bytes.writeUInt32BE(9, 36);
    writeFileSync(path, bytes);
  },
};

function start(day: number) {
  const table = new TestTable({ path: host.database });
  table.now += day * DAY;
  const { store } = table.app.services;
  const errors: string[] = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line).msg) });
  const daily = new DailyBackups(store, () => table.now, log);
  const stop = () => {
    daily.stop();
    store.close();
  };
  onTestFinished(stop);
  return { table, store, daily, errors, stop };
}

const setUp = () => fight({ path: host.database }).app.services.store.close();

test.each(Object.entries(DAMAGE))(
  'damage to %s displaces no backup, and is remembered until a restore',
  async (_, spoil) => {
    setUp();
    const sound = start(0);
    for (let day = 0; day < 7; day++, sound.table.now += DAY) await sound.daily.make();
    sound.stop();
    const kept = backups();
    spoil(host.database);

    const first = start(7);
    for (const _ of [1, 2, 3]) await first.daily.make();
    expect([first.errors, first.store.isWorking]).toEqual([[expect.stringMatching(ADVICE)], false]);
    first.table.now += DAY;
    await first.daily.make();
    expect(first.errors).toHaveLength(2);
    first.stop();

    const second = start(8);
    expect(second.store.isWorking).toBe(false);
    await second.daily.make();
    expect([second.errors, second.store.isWorking]).toEqual([[expect.stringMatching(ADVICE)], false]);
    second.stop();
    for (const command of ['doctor', 'backup'])
      expect(await host.finish([command])).toEqual({ status: 1, output: expect.stringMatching(ADVICE) });
    expect(backups()).toEqual(kept);

    await host.finish(['restore', `backups/${kept.at(-1)}`]);
    const restored = start(8);
    expect([restored.store.isWorking, restored.table.turn]).toEqual([true, '1 Bob']);
  },
);

test.each(['/status', '/damage 1 to Orc'])(
  'damage that %s runs into is reported, and remembered until the file is repaired',
  async (line) => {
    setUp();
    const sound = readFileSync(host.database);
    DAMAGE['a table'](host.database);
    const { table, store, errors, stop } = start(0);
    const answer = table.app.handle({
      ...table.caller('dm'),
      id: '1',
      input: {
        via: 'command',
        command: line.slice(1).split(' ')[0],
        options: line === '/status' ? {} : { amount: '1 to Orc' },
      },
    });
    expect(answer.message.content).toMatch(/my database is damaged/);
    store.write(() => store.wiper.request());
    await store.tidy();
    expect([errors, store.isWorking]).toEqual([[expect.stringMatching(ADVICE)], false]);
    stop();

    writeFileSync(host.database, sound);
    const mended = start(0);
    expect(mended.store.isWorking).toBe(false);
    await mended.daily.make();
    expect([mended.errors, mended.store.isWorking, existsSync(`${host.database}.damaged`)]).toEqual([[], true, false]);
  },
);

test('a damaged database of an earlier version is neither backed up nor migrated', () => {
  writeFileSync(host.database, readFileSync('test/formats/1/turniquet.db'));
  change(host.database, 'creatures_by_guild', (page) => page.write('!', page.readUInt16BE(8) + 5));
  const before = readFileSync(host.database);
  expect(() => new Store(host.database)).toThrow(ADVICE);
  expect([readFileSync(host.database).equals(before), existsSync(join(host.folder, 'backups'))]).toEqual([true, false]);
});
