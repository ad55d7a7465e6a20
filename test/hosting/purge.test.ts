import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';
import { dump, furnish, traces } from './support.ts';

const GONE = 'leavers';

function server() {
  const table = new TestTable({ fallback: () => 2 });
  furnish(table, 'neighbours');
  furnish(table, GONE);
  for (const channel of [1, 4]) {
    table.channel = `${GONE}-${channel}`;
    for (let count = 0; count < 75; count++) table.say('/damage 1 to Hag', '/heal 1 to Hag');
  }
  const { store } = table.app.services;
  store.write(() => store.servers.markRemoved(GONE, 0));
  const step = () => {
    const isGone = store.write(() => store.servers.purgeSome(GONE));
    store.clearCache();
    return isGone;
  };
  return { table, store, step, rows: () => dump(store.db.$client) };
}

test('each step of a purge is small in rows and in bytes, and the last asks for a wipe', () => {
  const { store, step, rows } = server();
  const client = store.db.$client;
  const neighbours = traces(rows(), 'neighbours');
  client.exec(`
    update history set record = zeroblob(100000) where channel_id = '${GONE}-4' and entry < 30;
    with recursive n(i) as (select 1 union select i + 1 from n where i < 300)
    insert into monsters (guild_id, owner_id, name_key, name, body) select '${GONE}', 'ann', i, i, '{}' from n`);
  const size = client
    .prepare(
      'select (select count(*) from history) + (select count(*) from monsters), (select sum(length(record)) from history)',
    )
    .raw();
  for (let isGone = false; !isGone; ) {
    const [count, bytes] = size.get();
    expect(client.pragma('user_version', { simple: true })).toBe(1);
    isGone = step();
    expect(count - size.get()[0]).toBeLessThanOrEqual(64);
    expect(bytes - size.get()[1]).toBeLessThan(360_000);
  }
  expect([traces(rows(), GONE), traces(rows(), 'neighbours')]).toEqual([[], neighbours]);
  expect(client.pragma('user_version', { simple: true })).toBe(0);
});

test('invited back after any step, each channel is whole or new, and can be played in', async () => {
  let interruptions = 0;
  for (let steps = 1; ; steps++) {
    const { table, store, step, rows } = server();
    const before = rows();
    if (Array.from({ length: steps }, step).includes(true)) break;
    store.write(() => store.servers.markPresent([GONE]));
    if (store.servers.interrupted()) interruptions++;
    const fresh = [];
    for (const number of [1, 2, 3, 4, 5, 6]) {
      const channel = `${GONE}-${number}`;
      table.channel = channel;
      if (store.tables.channel(channel)) expect(traces(rows(), channel)).toEqual(traces(before, channel));
      else {
        table.say('/combat start', '/add Newt hp:9');
        fresh.push(channel);
      }
    }
    await store.tidy();
    for (const channel of fresh) {
      expect(rows().history.filter((row) => row.channel_id === channel)).toHaveLength(2);
      table.channel = channel;
      table.say('/damage 1 to Newt', '/undo', '/undo');
    }
    expect(rows().purges).toEqual([]);
  }
  expect(interruptions).toBeGreaterThan(3);
});
