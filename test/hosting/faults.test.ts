import Sqlite from 'better-sqlite3';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../src/timers/clock.ts';
import { DiscordClient, read } from '../support/discord-client.ts';
import { TOKEN } from '../support/discord-server.ts';
import { ONLINE } from '../support/process.ts';
import { dump, Host, hit, hpOf } from './support.ts';

let host: Host;

beforeEach(async () => {
  host = await Host.open();
});

afterEach(() => expect(host.server.faults).toEqual([]));

function lockOut(): () => void {
  const other = new Sqlite(host.database).exec('begin immediate');
  onTestFinished(() => void other.close());
  host.client.pragma('busy_timeout = 10');
  return () => other.exec('rollback');
}

function makeReadOnly(): () => void {
  host.client.pragma('query_only = true');
  return () => host.client.pragma('query_only = false');
}

const restart = async () => {
  await host.stop();
  await host.start();
};

test.each([1, 8])(
  'as the disk fills, with %i commands at a time, exactly those that were answered count',
  async (n) => {
    await host.start();
    const table = await host.fight();
    host.client.pragma(`max_page_count = ${Number(host.client.pragma('page_count', { simple: true })) + 3}`);
    const answers = [];
    while (answers.length < 80) answers.push(...(await Promise.all(Array.from({ length: n }, () => hit(table)))));
    const refused = answers.filter((answer) => answer.private);
    const saved = answers.length - refused.length;
    expect([saved > 0, refused.length > 0]).toEqual([true, true]);
    for (const { text } of refused) expect(text).toMatch(/my disk is full, and nothing was changed/);
    expect(await hpOf(table)).toBe(1000 - saved);

    host.client.pragma('max_page_count = 1000000');
    await hit(table);
    await restart();
    expect(await hpOf(table)).toBe(999 - saved);
    expect(host.client.pragma('integrity_check', { simple: true })).toBe('ok');
  },
);

test.each([
  ['read-only', makeReadOnly, /my disk cannot be written to/],
  ['locked', lockOut, /another program is holding my database/],
])(
  'a %s database refuses changes, still shows the fight, and holds timers until it recovers',
  async (_, spoil, why) => {
    await host.start();
    const table = await host.fight();
    await hit(table);
    const heal = spoil();
    const before = dump(host.client);
    const answers = [await table.slash('ann', 'next'), ...(await Promise.all([hit(table), hit(table)]))];
    for (const answer of answers) expect(answer).toMatchObject({ private: true, text: expect.stringMatching(why) });
    expect([await hpOf(table), host.app.services.store.isWorking]).toEqual([999, false]);
    host.now += DAY;
    const calls = host.server.calls.length;
    await host.bot?.tick();
    expect([dump(host.client), host.server.calls.length]).toEqual([before, calls]);

    heal();
    const [reminder] = await Promise.all([table.nextPost(), host.bot?.tick()]);
    expect(read(reminder.body).pinged).toEqual(['ann']);
    await hit(table);
    expect([await hpOf(table), host.app.services.store.isWorking]).toEqual([998, true]);
  },
);

test('a bot that cannot write still shuts down cleanly, and loses nothing', async () => {
  const bot = await host.run(['start']).says(ONLINE);
  const table = await host.fight();
  // The lock comes between the saving of a command and its answer.
  host.server.failNext(/callback/, 429, 0, 2);
  const limited = host.server.nextCall(({ status }) => status === 429);
  const answer = hit(table);
  await limited;
  const other = new Sqlite(host.database).exec('begin immediate');
  await answer;
  const status = await bot.kill('SIGTERM');
  other.close();
  await host.start();
  expect([status, await hpOf(table)]).toEqual([0, 999]);
});

test('an answer with a file is sent again, whole, after a server error', async () => {
  await host.start();
  const table = await host.fight();
  host.server.failNext(/callback/, 502, 0, 2);
  const [taken] = await Promise.all([
    host.server.nextCall(({ status }) => status === 204),
    table.slash('dm', 'combat export'),
  ]);
  expect(JSON.parse(taken.file ?? '').creatures).toMatchObject([{ hp: 1000 }]);
});

describe('an import', () => {
  async function exported() {
    await host.start();
    const { call } = await (await host.fight()).slash('dm', 'combat export');
    return { cave: new DiscordClient(host.server), file: call.file };
  }

  test('is answered at once if its file comes quickly, and asks for time if not', async () => {
    const { cave, file } = await exported();
    expect(await cave.slash('dm', 'combat import', { file })).toMatchObject({
      private: true,
      call: { body: { type: 4 } },
    });
    const tower = new DiscordClient(host.server);
    host.server.held = { path: /attachments/, until: host.server.nextCall(({ body }) => body?.type === 5) };
    expect(await tower.slash('dm', 'combat import', { file })).toMatchObject({
      private: true,
      call: { body: { type: 5 } },
    });
    expect([await hpOf(cave), await hpOf(tower)]).toEqual([1000, 1000]);
  });

  test('whose file cannot be downloaded changes nothing', async () => {
    const { cave, file } = await exported();
    host.server.failNext(/attachments/, 404);
    expect((await cave.slash('dm', 'combat import', { file })).text).toMatch(/couldn't download/);
    expect((await cave.slash('dm', 'next')).text).toMatch(/no combat here/);
  });
});

test('after a 429 an answer or a post is sent again, and the command counts once', async () => {
  await host.start();
  const table = await host.fight();
  const before = host.server.calls.length;
  host.server.failNext(/callback/, 429, 0, 2);
  expect(await hit(table, 5)).toMatchObject({ private: false, call: { status: 204 } });
  host.server.failNext(/messages/, 429, 0, 2);
  await Promise.all([table.nextPost(), table.slash('dm', 'add', { name: 'Imp', hp: 4, initiative: -9 })]);
  const calls = host.server.calls.slice(before);
  expect(calls.map(({ status }) => status)).toEqual([429, 429, 204, 204, 429, 429, 200]);
  expect(new Set(calls.slice(-3).map(({ body }) => body.nonce)).size).toBe(1);
  expect((await table.state()).combatants.map(({ hp }) => hp)).toEqual([995, 4]);
});

test('a channel closed to the bot in mid-command keeps the change, is not tried again, and troubles no other', async () => {
  await host.start();
  const [table, other] = [await host.fight(), await host.fight()];
  host.server.failNext(/callback/, 404, 10062);
  host.server.failNext(new RegExp(`channels/${table.channel}`), 403, 50001, 99);
  const posts = () => host.server.calls.filter(({ path }) => path.startsWith(`/channels/${table.channel}`)).length;
  const told = host.server.nextCall(({ body }) => /That is saved/.test(body?.data?.content));
  await Promise.all([told, hit(table, 5)]);
  await restart();
  host.now += DAY;
  const [reminder] = await Promise.all([other.nextPost(), host.bot?.tick()]);
  expect([read(reminder.body).pinged, posts(), await hpOf(table)]).toEqual([['ann'], 1, 995]);
});

test('SIGTERM in mid-command: what was saved is answered, and nothing counts twice when it all comes again', async () => {
  const bot = await host.run(['start']).says(ONLINE);
  const table = await host.fight();
  const { interaction } = await hit(table);
  const burst = Array.from({ length: 40 }, (_, index) => {
    const id = String(BigInt(interaction.id) + 10_000n + BigInt(index));
    return { ...interaction, id, token: `token-${id}` };
  });
  const answered = () =>
    host.server.calls.filter(({ status, body }) => status === 204 && /takes/.test(body.data.content));
  // The first answer is still waiting out a rate limit when the signal comes.
  host.server.failNext(/callback/, 429, 0, 3);
  const limited = host.server.nextCall(({ status }) => status === 429);
  host.server.dispatch('INTERACTION_CREATE', burst[0]);
  await limited;
  for (const one of burst.slice(1, 20)) host.server.dispatch('INTERACTION_CREATE', one);
  const ended = bot.kill('SIGTERM');
  for (const one of burst.slice(20)) host.server.dispatch('INTERACTION_CREATE', one);
  expect(await ended).toBe(0);
  expect(answered().some(({ path }) => path.includes(burst[0].id))).toBe(true);
  expect(dump(host.database).outbox).toEqual([]);

  await host.start();
  expect(await hpOf(table)).toBe(1000 - answered().length);
  for (const one of burst) host.server.dispatch('INTERACTION_CREATE', one);
  expect(await hpOf(table)).toBe(1000 - 41);
});

test('no token reaches the log, whatever fails', async () => {
  const bot = await host.run(['start'], { LOG_LEVEL: 'debug' }).says(ONLINE);
  const table = await host.fight();
  host.server.failNext(/callback/, 500, 0, 4);
  host.server.failNext(/messages/, 401);
  await hit(table);
  await bot.says(/A receipt could not be posted/);

  // A failed command is logged with what was typed.
  const other = new Sqlite(host.database).exec('begin immediate');
  await table.slash('dm', 'add', { name: TOKEN });
  other.close();
  await bot.says(/A command failed/);
  host.server.closeGateway(4004);
  expect(await bot.ended).toBe(1);
  expect(bot.output).toMatch(/did not accept an answer.*\[token\].*Discord refused DISCORD_TOKEN/s);
  expect(bot.output).not.toMatch(/token-\d|stand-in|for-tests/);
});
