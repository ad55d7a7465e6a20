import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Queue } from '../../src/app/queue.ts';
import { Host, hit, hpOf } from '../hosting/support.ts';
import { DiscordClient, read } from '../support/discord-client.ts';

let host: Host;
let table: DiscordClient;

/** The next request waits in the queue until then. */
function holdUp(until = host.server.nextCall(({ body }) => body?.type === 5 || body?.type === 6)) {
  const { answer } = Queue.prototype;
  vi.spyOn(Queue.prototype, 'answer').mockImplementationOnce(async function (request) {
    await until;
    return answer.call(this, request);
  });
}

const followUp = () => host.server.nextCall(({ method, path }) => method === 'POST' && path.startsWith('/webhooks/'));
const callbacks = () => host.server.calls.filter(({ path }) => path.endsWith('/callback')).length;

beforeEach(async () => {
  host = await Host.open();
  await host.start();
  table = await host.fight();
});

afterEach(() => {
  vi.restoreAllMocks();
  expect(host.server.faults).toEqual([]);
});

test('a long read is deferred, and filled in with an edit that carries its file', async () => {
  holdUp();
  expect(await table.slash('ann', 'combat log', { file: true })).toMatchObject({
    private: true,
    call: { method: 'PATCH', path: expect.stringMatching(/@original$/), file: expect.stringMatching(/Bob/) },
  });
});

test('a deferred button on a private message still replaces that message', async () => {
  const question = await table.slash('ann', 'forget');
  holdUp();
  expect((await table.press('ann', question, /yes/i)).call).toMatchObject({
    method: 'PATCH',
    body: { type: 7, data: { components: [] } },
  });
});

test('a card that had to be deferred still reaches the table, with its ping', async () => {
  holdUp();
  const [card] = await Promise.all([followUp(), table.slash('dm', 'next')]);
  expect(read(card.body)).toMatchObject({ private: false, pinged: ['ann'] });
});

test('what may open a form is never deferred', async () => {
  const card = await table.slash('dm', 'next');
  for (const open of [
    () => table.press('dm', card, /Damage/),
    () => table.slash('cy', 'character create'),
    () => table.slash('ann', 'character edit'),
  ]) {
    holdUp(sleep(1200));
    expect((await open()).call.body.type).toBe(9);
  }
});

test('a callback is not waited on past its three seconds: the receipt is posted, and the callback never sent again', async () => {
  const before = callbacks();
  host.server.retryAfter = 4;
  host.server.failNext(/callback/, 429);
  const [post] = await Promise.all([table.nextPost(), void hit(table)]);
  await sleep(1500);
  expect([read(post.body).text, callbacks() - before]).toEqual([expect.stringMatching(/takes/), 1]);
});

test('a callback that hangs is given up, and is not tried again', async () => {
  const before = callbacks();
  const posted = table.nextPost();
  host.server.held = { path: /callback/, until: posted };
  await hit(table);
  expect([await hpOf(table), callbacks() - before]).toEqual([999, 2]);
});

test('answers and follow-ups go out while the global rate limit holds back posts', async () => {
  Object.assign(host.server, { retryAfter: 600, globalLimit: true });
  host.server.failNext(/^\/channels/, 429);
  await Promise.all([
    host.server.nextCall(({ status }) => status === 429),
    table.slash('dm', 'add', { name: 'Imp', hp: 9 }),
  ]);
  const menu = await table.slash('dm', 'apply', { condition: 'prone' });
  const [receipt] = await Promise.all([followUp(), table.pick('dm', menu, 'Imp')]);
  expect(read(receipt.body).text).toMatch(/Prone/);
});

test('a download names the bot, and one that fails logs why', async () => {
  host.server.failNext(/attachments/, 404);
  await new DiscordClient(host.server).slash('dm', 'combat import', { file: '{}' });
  expect(host.server.calls.find(({ path }) => path.startsWith('/attachments'))?.userAgent).toMatch(/^DiscordBot \(/);
  expect(host.logged).toMatchObject([{ msg: 'A file could not be downloaded', err: { message: 'status 404' } }]);
});
