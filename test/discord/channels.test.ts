import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../src/timers/clock.ts';
import { Host, hit, hpOf } from '../hosting/support.ts';
import { DiscordClient, read } from '../support/discord-client.ts';
import { BOT, GUILD } from '../support/discord-server.ts';

const ALL_SIX = 274878024704n;
const PERMISSION_NAMES = /View Channel|Send Messages|Embed Links/;
let host: Host;

const isFighting = ({ channel }: DiscordClient) =>
  Boolean(host.app.services.store.tables.load(GUILD, channel).table.fight);
const asked = () => host.server.calls.filter(({ method, path }) => method === 'GET' && path.startsWith('/channels'));

/** The private note that follows a command's answer. */
async function noteAfter(command: () => Promise<unknown>): Promise<string> {
  const [note] = await Promise.all([host.server.nextCall(({ path }) => path.startsWith('/webhooks/')), command()]);
  expect(read(note.body).private).toBe(true);
  return read(note.body).text;
}

beforeEach(async () => {
  host = await Host.open();
  await host.start();
});

afterEach(() => expect(host.server.faults).toEqual([]));

describe('a private thread', () => {
  let thread: DiscordClient;

  beforeEach(() => {
    thread = Object.assign(new DiscordClient(host.server), { channelType: 12 });
    host.server.shutOut.add(thread.channel);
  });

  async function missReminder() {
    await noteAfter(() => thread.slash('dm', 'combat start'));
    await thread.slash('ann', 'join', { name: 'Bob', hp: 9 });
    await thread.slash('dm', 'next');
    host.now += DAY;
    await host.bot?.tick();
  }

  test('is told how to let the bot in wherever it would count on a post, and no permission is blamed', async () => {
    const { call } = await (await host.fight()).slash('dm', 'combat export');
    const other = Object.assign(new DiscordClient(host.server), { channelType: 12 });
    host.server.shutOut.add(other.channel);
    for (const command of [
      () => thread.slash('dm', 'combat start'),
      () => thread.slash('dm', 'pace', { remind: '1 hour' }),
      () => thread.slash('dm', 'combat board'),
      () => thread.slash('dm', 'add', { name: 'Imp', hp: 4 }),
      () => other.slash('dm', 'combat import', { file: call.file }),
    ]) {
      const note = await noteAfter(command);
      expect(note).toMatch(/mention me here/);
      expect(note).not.toMatch(PERMISSION_NAMES);
    }
  });

  test('that the bot is in is told nothing, and its turns cost no further call', async () => {
    host.server.shutOut.clear();
    await thread.slash('dm', 'combat start');
    await thread.slash('ann', 'join', { name: 'Bob', hp: 9 });
    await thread.slash('dm', 'next');
    expect([asked().length, host.server.calls.filter(({ path }) => path.startsWith('/webhooks'))]).toEqual([1, []]);
  });

  test('hears that its reminders have stopped until a command finds the bot let in', async () => {
    await missReminder();
    expect(await noteAfter(() => thread.slash('ann', 'status'))).toMatch(/have stopped.*mention me here/);
    host.server.shutOut.clear();
    expect(await noteAfter(() => thread.slash('ann', 'status'))).toMatch(/run again/);
  });

  test.each([
    ['THREAD_CREATE', (id) => ({ id, guild_id: GUILD, type: 12 })],
    ['THREAD_MEMBER_UPDATE', (id) => ({ id, guild_id: GUILD, user_id: BOT.id })],
    ['THREAD_MEMBERS_UPDATE', (id) => ({ id, guild_id: GUILD, added_members: [{ user_id: BOT.id }] })],
    ['GUILD_CREATE', (id) => ({ id: GUILD, threads: [{ id, type: 12 }] })],
  ])('has its reminders again, with no command, once %s tells that the bot is in', async (event, data) => {
    await missReminder();
    host.server.shutOut.clear();
    host.server.dispatch(event, data(thread.channel));
    await expect.poll(() => host.app.services.store.tables.channel(thread.channel)?.clock.halted).toBeUndefined();
    host.now += DAY;
    const [reminder] = await Promise.all([thread.nextPost(), host.bot?.tick()]);
    expect(read(reminder.body).pinged).toEqual(['ann']);
  });
});

test('only the permission that is missing is named', async () => {
  const thread = Object.assign(new DiscordClient(host.server), {
    channelType: 11,
    botPermissions: String(ALL_SIX - 2n ** 38n),
  });
  expect(await noteAfter(() => thread.slash('dm', 'combat start'))).toMatch(
    /\. I need Send Messages in Threads here\.$/,
  );
});

test('a refused pin is tried again at a later change, but not while the permission is missing', async () => {
  const table = await host.fight();
  const pinsAfter = async (command: Promise<unknown>) => {
    await command;
    await table.state();
    await host.bot?.tick();
    return host.server.calls.filter(({ path }) => path.includes('/pins/')).map(({ status }) => status);
  };
  host.server.failNext(/pins/, 403, 50013);
  expect(await pinsAfter(table.slash('dm', 'combat board'))).toEqual([403]);
  expect(await pinsAfter(hit(table))).toEqual([403]);
  table.botPermissions = String(ALL_SIX + 2n ** 51n);
  expect(await pinsAfter(hit(table))).toEqual([403, 204]);
  expect(await pinsAfter(hit(table))).toEqual([403, 204]);
});

describe('a deleted channel is closed', () => {
  test.each([
    ['THREAD_DELETE', 11],
    ['CHANNEL_DELETE', 0],
  ])('at %s', async (event, type) => {
    const [table, other] = [await host.fight(), await host.fight()];
    host.server.dispatch(event, { id: table.channel, guild_id: GUILD, type });
    await expect.poll(() => isFighting(table)).toBe(false);
    expect(await hpOf(other)).toBe(1000);
  });

  test('with its threads, and Discord is asked only once about the others', async () => {
    const [first, second] = [await host.fight(), await host.fight()];
    host.server.parents.set(first.channel, '1').set(second.channel, '2');
    const remove = (id: string) => {
      host.server.deletedChannels.add(id);
      host.server.dispatch('CHANNEL_DELETE', { id, guild_id: GUILD, type: 0 });
    };
    remove('1');
    await expect.poll(() => [asked().length, isFighting(first), isFighting(second)]).toEqual([2, false, true]);
    remove('2');
    await expect.poll(() => isFighting(second)).toBe(false);
    expect(asked()).toHaveLength(2);
  });

  test.each([
    ['a reminder', () => Object.assign(host, { now: host.now + DAY })],
    ['its board', (table) => table.slash('dm', 'combat board').then(() => table.state())],
  ])('when %s finds it gone', async (_, makeDue) => {
    const table = await host.fight();
    await makeDue(table);
    host.server.deletedChannels.add(table.channel);
    await host.bot?.tick();
    expect(isFighting(table)).toBe(false);
  });

  test('when a player asks for a character that is still there, but not if Discord cannot say', async () => {
    const [cave, table] = [await host.fight(), new DiscordClient(host.server)];
    await table.slash('dm', 'combat start');
    const join = () => table.slash('ann', 'join', { name: `Bob ${cave.channel.slice(-4)}` });
    expect((await join()).private).toBe(true);
    host.server.deletedChannels.add(cave.channel);
    host.server.failNext(/^\/channels/, 500);
    expect([(await join()).private, isFighting(cave), asked().length]).toEqual([true, true, 2]);
    expect([(await join()).private, isFighting(cave), await hpOf(table)]).toEqual([false, false, 1000]);
  });
});
