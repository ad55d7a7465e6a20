// The real client against the stand-in, in this process, so that the test holds the clock.
import { join } from 'node:path';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test } from 'vitest';
import type { App } from '../../src/app/app.ts';
import { assemble } from '../../src/assemble.ts';
import { type Bot, startBot } from '../../src/discord/bot.ts';
import { DAY, HOUR } from '../../src/timers/clock.ts';
import { DiscordClient, read } from '../support/discord-client.ts';
import { DiscordServer, TOKEN } from '../support/discord-server.ts';
import { scratchFolder } from '../support/process.ts';

const MONDAY = Date.UTC(2027, 0, 4);
const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

let server: DiscordServer;
let folder: ReturnType<typeof scratchFolder>;
let table: DiscordClient;
let app: App;
let bot: Bot;
let now: number;
let pings: string[];

async function start() {
  const log = pino({ level: 'silent' });
  app = assemble(join(folder.path, 'bot.db'), log, { now: () => now });
  bot = await startBot(app, log, { token: TOKEN, apiUrl: server.apiUrl, commandsPerMinute: 0 });
}

async function stop() {
  await bot.stop();
  app.services.store.close();
}

const timeOf = (moment: string) => MONDAY + DAYS.indexOf(moment.slice(0, 3)) * DAY + Number(moment.slice(4, 6)) * HOUR;

/** Times are UTC. */
async function until(moment: string) {
  while (now < timeOf(moment)) {
    now += HOUR / 4;
    await bot.tick();
  }
}

beforeEach(async () => {
  [server, folder, now, pings] = [await DiscordServer.start(), scratchFolder(), timeOf('Mon 09'), []];
  server.on('call', ({ method, body, status }) => {
    const message = read(body?.data ?? body);
    const moment = `${DAYS[Math.floor((now - MONDAY) / DAY)]} ${new Date(now).toISOString().slice(11, 16)}`;
    if (method === 'POST' && status < 300 && !message.private && message.pinged.length)
      pings.push(`${moment} ${message.pinged.join('+')}`);
  });
  await start();
  table = new DiscordClient(server);
  await table.slash('dm', 'combat start');
});

afterEach(async () => {
  await stop();
  server.close();
  folder.remove();
  expect(server.faults).toEqual([]);
});

test('seven days: four players in four time zones, one absent, two restarts and an archived thread', async () => {
  // Quiet in UTC: ann 22–06, bo 04–12, cy 14–22, eve 07–15.
  const players = { ann: 'Berlin', bo: 'New York', cy: 'Tokyo', eve: 'Los Angeles' } as const;
  for (const [index, [user, timezone]] of Object.entries(players).entries()) {
    await table.slash(user, 'away', { timezone, quiet: '23-7' });
    await table.slash(user, 'join', { name: user.toUpperCase(), hp: 20, initiative: [20, 18, 8, 6][index] });
  }
  await Promise.all([table.nextPost(), table.slash('dm', 'add', { name: 'Ogre', initiative: 12 })]);
  await table.slash('eve', 'away', { until: '4 days', proxy: 'ann' });
  await table.slash('dm', 'combat settings', { order: 'blocks' });
  await table.slash('dm', 'pace', { remind: '12 hours', deadline: '24 hours' });
  await table.slash('dm', 'next');

  await until('Mon 13');
  await table.slash('ann', 'next');
  await until('Tue 10');
  await stop();
  await start();
  await until('Tue 15');
  await table.slash('dm', 'next');
  await until('Tue 23');
  await table.slash('cy', 'next');

  // Nobody posts, and the thread is archived until the bot's reminder opens it.
  server.archived.add(table.channel);
  await until('Wed 08');
  expect(server.archived.size).toBe(0);
  await table.slash('ann', 'next');
  await until('Wed 13');
  await table.slash('bo', 'next');
  await table.slash('dm', 'damage', { amount: 20, target: 'CY' });

  // The bot is down over ann's reminder and her deadline.
  await stop();
  now = timeOf('Thu 12');
  await start();
  await until('Thu 14');
  await table.slash('dm', 'next');
  await until('Sat 12');
  expect((await table.state()).combatants.find(({ name }) => name === 'CY')).toMatchObject({
    life: 'dying',
    deathSaves: { successes: 0, failures: 0 },
  });
  await table.slash('dm', 'heal', { amount: 5, target: 'CY' });
  await table.slash('cy', 'next');
  await until('Sun 23');

  expect(pings).toEqual([
    'Mon 09:00 ann', // Round 1. It is night for bo.
    'Mon 12:00 bo',
    'Mon 21:00 bo', // His reminder.
    'Tue 13:00 dm', // The deadline fell in his night, and waited an hour into his morning.
    'Tue 15:00 ann', // For eve, who is away. It is night for cy.
    'Tue 22:00 cy',
    'Wed 06:00 ann', // Her reminder, held through her night.
    'Wed 08:00 ann', // Round 2.
    'Wed 12:00 bo',
    'Thu 12:15 ann', // The deadline passed in the outage, and moves.
    'Thu 13:15 dm',
    'Thu 14:00 ann',
    'Thu 22:00 cy',
    'Fri 02:00 cy', // Reminders.
    'Fri 06:00 ann',
    'Fri 15:00 eve', // She came back in her night, and is told in her morning.
    'Fri 23:00 dm', // The deadline passes eve's part, and leaves cy's death save to the DM.
    'Sat 12:00 ann+bo', // Round 3.
    'Sun 00:00 bo',
    'Sun 06:00 ann',
    'Sun 12:00 dm',
  ]);
});

test('a pinned board follows the fight with one edit for many changes, and heals if it is deleted', async () => {
  const boardCalls = async () => {
    await table.state();
    const before = server.calls.length;
    await bot.tick();
    return server.calls.slice(before).map(({ method, path }) => `${method} ${path.split('/').slice(3).join('/')}`);
  };
  await table.slash('ann', 'join', { name: 'Bob', hp: 20 });
  await table.slash('dm', 'combat board');
  expect(await boardCalls()).toEqual(['POST messages', 'PUT messages/pins/1']);
  for (const amount of [1, 2, 3]) await table.slash('dm', 'damage', { amount, target: 'Bob' });
  expect(await boardCalls()).toEqual(['PATCH messages/1']);
  expect(read(server.calls.at(-1)?.body).text).toMatch(/14\/20 HP/);
  expect(await boardCalls()).toEqual([]);

  server.deletedMessages.add('1');
  await table.slash('dm', 'damage', { amount: 1, target: 'Bob' });
  await stop();
  await start();
  expect(await boardCalls()).toEqual(['PATCH messages/1', 'POST messages', 'PUT messages/pins/3']);
  await table.slash('dm', 'combat board', { on: false });
  expect(await boardCalls()).toEqual(['DELETE messages/3']);
});

test.each([
  [404, 10004, /was gone/],
  [403, 50013, /not allowed to post/],
])('a %i stops the timers, and the next command says why', async (status, code, why) => {
  await table.slash('ann', 'join', { name: 'Bob', hp: 20 });
  await table.slash('dm', 'pace', { remind: '1 hour', deadline: '2 hours' });
  await table.slash('dm', 'next');
  server.failNext(/messages/, status, code);
  await until('Wed 09');
  expect(pings).toEqual(['Mon 09:00 ann']);
  const [notice] = await Promise.all([
    server.nextCall(({ path }) => path.startsWith('/webhooks/')),
    table.slash('ann', 'status'),
  ]);
  expect(read(notice.body)).toMatchObject({ private: true, text: expect.stringMatching(why) });
  await until('Wed 10');
  expect(pings.at(-1)).toBe('Wed 10:00 ann');
});

test('a reminder that could not be posted is dropped once its turn has ended', async () => {
  await table.slash('ann', 'join', { name: 'Bob', hp: 20 });
  await table.slash('dm', 'next');
  server.failNext(/messages/, 500, 0, 4);
  await until('Tue 09');
  await table.slash('dm', 'next');
  await stop();
  await start();
  await table.state();
  expect([pings, app.services.store.outbox.undelivered()]).toEqual([['Mon 09:00 ann', 'Tue 09:00 ann'], []]);
});

test('a file goes out and comes in through Discord', async () => {
  await table.slash('ann', 'join', { name: 'Bob', hp: 20 });
  await table.slash('dm', 'next');
  const { call } = await table.slash('dm', 'combat export');
  const cave = new DiscordClient(server);
  expect(await cave.slash('dm', 'combat import', { file: '{"format"' })).toMatchObject({
    private: true,
    text: expect.stringMatching(/not valid JSON/),
  });
  const [card, answer] = await Promise.all([cave.nextPost(), cave.slash('dm', 'combat import', { file: call.file })]);
  expect([answer.private, read(card.body).pinged]).toEqual([true, ['ann']]);
});
