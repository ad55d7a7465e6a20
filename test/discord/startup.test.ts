import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GatewayIntentBits } from 'discord-api-types/v10';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { DiscordClient } from '../support/discord-client.ts';
import { BOT, DiscordServer, TOKEN } from '../support/discord-server.ts';
import { launchBot, ONLINE, type Program, scratchFolder } from '../support/process.ts';

let server: DiscordServer;
let folder: ReturnType<typeof scratchFolder>;
let bot: Program;

const launch = (env = {}) => {
  bot = launchBot(server, folder.path, env);
  return bot;
};

beforeEach(async () => {
  server = await DiscordServer.start();
  folder = scratchFolder();
});

afterEach(async () => {
  await bot.kill();
  server.close();
  folder.remove();
});

test('a token in .env is enough: it makes its database, asks for no privileged intent, and logs the invite link', async () => {
  writeFileSync(join(folder.path, '.env'), `\ufeffDISCORD_TOKEN = "Bot ${TOKEN}"\r\nDATABASE_PATH=\r\n`);
  await launch({ DISCORD_TOKEN: undefined, DATABASE_PATH: undefined }).says(ONLINE);
  expect(server.intents).toBe(GatewayIntentBits.Guilds);
  expect(server.faults).toEqual([]);
  expect(bot.output).toContain(`client_id=${BOT.id}&scope=bot+applications.commands&permissions=2252074691709952`);
  expect(bot.output).not.toContain(TOKEN);
  const { database } = JSON.parse(bot.output.split('\n')[0]);
  expect(database.startsWith(folder.path) && existsSync(database)).toBe(true);
  expect(await bot.kill('SIGTERM')).toBe(0);
});

test('commands are registered only when they differ from those that Discord holds', async () => {
  const registrations = async () => {
    await (await launch().says(ONLINE)).kill();
    return server.calls.filter(({ method }) => method === 'PUT').length;
  };
  expect(await registrations()).toBe(1);
  server.commands.reverse();
  expect(await registrations()).toBe(1);
  server.commands.find(({ name }) => name === 'roll').options[0].description = 'Older words';
  expect(await registrations()).toBe(2);
});

test.each([
  [{ DISCORD_TOKEN: undefined }, /^DISCORD_TOKEN is not set/],
  [{ DISCORD_TOKEN: 'two words' }, /^DISCORD_TOKEN holds a space/],
  [{ DISCORD_TOKEN: 'not.the.token' }, /^Discord refused DISCORD_TOKEN/],
  [{ COMMANDS_PER_MINUTE: 'many' }, /^COMMANDS_PER_MINUTE must be a whole number/],
  [{ DISCORD_API_URL: '127.0.0.1' }, /^DISCORD_API_URL must be an http/],
  [{ DATABASE_PATH: '.' }, /^The database .* cannot be read/],
])('%o gives one clear message and a failing exit', async (env, message) => {
  expect(await launch(env).ended).toBe(1);
  const complaints = bot.output.split('\n').filter((line) => line && !line.startsWith('{"level":30'));
  expect(complaints).toEqual([expect.stringMatching(message)]);
});

test('a connection closed for good ends the process with a failure', async () => {
  await launch().says(ONLINE);
  server.closeGateway(4014);
  expect(await bot.ended).toBe(1);
  expect(bot.output).toMatch(/closed the connection for good, with code 4014/);
});

test('past COMMANDS_PER_MINUTE a user is refused, but not their autocomplete and not anyone else', async () => {
  await launch({ COMMANDS_PER_MINUTE: '2' }).says(ONLINE);
  const table = new DiscordClient(server);
  for (const _ of [1, 2]) expect((await table.slash('ann', 'roll', { dice: 'd6' })).private).toBe(false);
  expect((await table.slash('ann', 'roll', { dice: 'd6' })).text).toMatch(/over 2 commands in a minute/);
  expect(await table.complete('ann', 'help', { topic: 'wet' })).not.toEqual([]);
  expect((await table.slash('cy', 'roll', { dice: 'd6' })).private).toBe(false);
});
