import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { DiscordClient, read, type Shown } from '../support/discord-client.ts';
import { DiscordServer } from '../support/discord-server.ts';
import { launchBot, ONLINE, type Program, scratchFolder } from '../support/process.ts';

const folder = scratchFolder();
let server: DiscordServer;
let bot: Program;
let table: DiscordClient;
let card: Shown;

const hpOf = async (name: string) => (await table.state()).combatants.find((one) => one.name === name).hp;

async function restart() {
  await bot.kill();
  bot = await launchBot(server, folder.path).says(ONLINE);
}

beforeAll(async () => {
  server = await DiscordServer.start();
  bot = await launchBot(server, folder.path).says(ONLINE);
});

beforeEach(async () => {
  table = new DiscordClient(server);
  await table.slash('dm', 'combat start', { name: 'Ambush' });
  // Characters are known across a server, so each test needs its own.
  await table.slash('ann', 'join', { name: `Bob ${table.channel.slice(-4)}`, hp: 20, ac: 12, initiative: 20 });
  await Promise.all([table.nextPost(), table.slash('dm', 'add', { name: 'Orc', hp: 6000, ac: 13, initiative: 15 })]);
  card = await table.slash('dm', 'next');
});

afterEach(() => expect(server.faults).toEqual([]));

afterAll(async () => {
  await bot.kill();
  server.close();
  folder.remove();
});

test('a turn is one call: a public card that pings only whoever is up', async () => {
  expect(card).toMatchObject({ private: false, pinged: ['ann'] });
  const before = server.calls.length;
  const next = await table.press('ann', card, /End turn/);
  await table.state();
  expect(next).toMatchObject({ private: false, pinged: ['dm'], call: { body: { type: 4 } } });
  expect(next.text).toMatch(/\*\*Orc\*\* is up/);
  expect(server.calls.length - before).toBe(2);
});

test('/apply burning 1d6 asks for a target, then takes the menu away and tells the table', async () => {
  const menu = await table.slash('dm', 'apply', { condition: 'burning 1d6' });
  expect(menu.private).toBe(true);
  const [followUp, picked] = await Promise.all([
    server.nextCall(({ path }) => path.startsWith('/webhooks/')),
    table.pick('dm', menu, 'Orc'),
  ]);
  expect(picked.call.body).toMatchObject({ type: 7, data: { components: [] } });
  expect(read(followUp.body)).toMatchObject({ private: false, text: expect.stringMatching(/Orc\*\* is Burning: 1d6/) });
});

test("a monster's numbers go to the DM, and its arrival to the channel", async () => {
  const [post, answer] = await Promise.all([
    table.nextPost(),
    table.slash('dm', 'add', { name: 'Troll', hp: 8431, ac: 19, initiative: 3 }),
  ]);
  expect(answer).toMatchObject({ private: true, text: expect.stringContaining('8431') });
  expect(post.body).toMatchObject({ content: '⚔️ **Troll** joins · initiative 3', enforce_nonce: true });
});

test('the Damage and Apply buttons open forms, for the DM alone', async () => {
  expect(await table.press('ann', card, /Damage/)).toMatchObject({
    private: true,
    text: expect.stringMatching(/Only the DM/),
  });
  await table.submit('dm', await table.press('dm', card, /Damage/), { amount: '7 fire', target: ['Orc'] });
  await table.submit('dm', await table.press('dm', card, /Damage/), {
    amount: '2',
    target: ['Orc'],
    kind: ['Healing'],
  });
  const applied = await table.submit('dm', await table.press('dm', card, /Apply/), {
    condition: 'burning 2d4',
    target: ['Orc'],
    duration: '2',
  });
  expect(applied).toMatchObject({ private: false, text: expect.stringMatching(/Burning for 2 rounds: 2d4/) });
  expect(await hpOf('Orc')).toBe(5995);
});

test('autocomplete offers names and conditions', async () => {
  expect(await table.complete('ann', 'damage', { amount: '1', target: 'o' })).toContain('Orc');
  expect(await table.complete('ann', 'apply', { condition: 'bur' })).toEqual(['Burning']);
});

test('a name is never a ping', async () => {
  const added = await table.slash('dm', 'add', { name: '@everyone <@800000000000000002>', initiative: 18 });
  expect(added.data).toMatchObject({ allowed_mentions: { users: [] } });
  expect((await table.slash('dm', 'next')).pinged).toEqual(['dm']);
});

test('Manage Server can name a DM, but not a bot', async () => {
  expect((await table.slash('eve', 'combat dm', { user: 'eve' })).private).toBe(true);
  expect((await table.slash('admin', 'combat dm', { user: 'bot' })).text).toMatch(/that is a bot/);
  expect((await table.slash('admin', 'combat dm', { user: 'eve' })).private).toBe(false);
  expect((await table.slash('eve', 'next')).pinged).toEqual(['dm', 'eve']);
});

test('a line pasted with its options is read as if they had been picked', async () => {
  await table.slash('dm', 'damage', { amount: '4 target:Orc type:fire' });
  expect(await hpOf('Orc')).toBe(5996);
});

test('after kill -9 the fight, its history, its buttons and its menus all work', async () => {
  await table.slash('dm', 'damage', { amount: 5, target: 'Orc' });
  const menu = await table.slash('dm', 'damage', { amount: 100 });
  await restart();
  await table.slash('dm', 'undo');
  await table.pick('dm', menu, 'Orc');
  expect(await hpOf('Orc')).toBe(5900);
  expect((await table.press('dm', card, /Next/)).text).toMatch(/\*\*Orc\*\* is up/);
});

test('an event that comes twice, even across a restart, counts once', async () => {
  const { interaction } = await table.slash('dm', 'damage', { amount: 1, target: 'Orc' });
  server.dispatch('INTERACTION_CREATE', interaction);
  await table.state();
  await restart();
  server.dispatch('INTERACTION_CREATE', interaction);
  expect(await hpOf('Orc')).toBe(5999);
});

test('fifty commands at once all count', async () => {
  await Promise.all(Array.from({ length: 50 }, () => table.slash('dm', 'damage', { amount: 1, target: 'Orc' })));
  expect(await hpOf('Orc')).toBe(5950);
});

test('a card whose answer came too late is posted to the channel, with its ping', async () => {
  server.failNext(/callback/, 404, 10062);
  const [post] = await Promise.all([table.nextPost(), table.slash('dm', 'next')]);
  expect(read(post.body).pinged).toEqual(['dm']);
});

test('a receipt still undelivered at a crash is posted at the next start', async () => {
  server.failNext(/callback/, 404, 10062);
  server.failNext(/messages/, 500, 0, 4);
  await table.slash('dm', 'damage', { amount: 9, target: 'Orc' });
  await bot.says(/A receipt could not be posted/);
  const posted = server.nextCall(({ body, status }) => status === 200 && /takes \*\*9/.test(body?.content));
  await restart();
  expect((await posted).path).toBe(`/channels/${table.channel}/messages`);
});

test('where the bot may not post, the DM is told which permission is missing', async () => {
  server.failNext(/messages/, 403, 50013);
  const [note] = await Promise.all([
    server.nextCall(({ path }) => path.startsWith('/webhooks/')),
    table.slash('dm', 'add', { name: 'Imp', hp: 4 }),
  ]);
  expect(read(note.body)).toMatchObject({ private: true, text: expect.stringMatching(/saved.*Send Messages/) });
  expect(bot.output).not.toMatch(/token-\d|stand-in\.token/);
});
