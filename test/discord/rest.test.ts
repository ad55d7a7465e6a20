import { Routes } from 'discord-api-types/v10';
import { expect, onTestFinished, test, vi } from 'vitest';
import { restClient } from '../../src/discord/rest.ts';
import { BOT, DiscordServer } from '../support/discord-server.ts';

test('the queue that REST keeps for each follow-up is gone within a minute', async () => {
  const server = await DiscordServer.start();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close();
  });
  const rest = restClient(server.apiUrl);
  for (const token of ['a', 'b'])
    await rest.post(Routes.webhook(BOT.id, token), { body: { content: 'x' }, auth: false });
  expect(rest.handlers.size).toBe(2);
  vi.advanceTimersByTime(60_000);
  expect(rest.handlers.size).toBe(0);
});
