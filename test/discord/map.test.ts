import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pictures } from '../../src/view/map/picture.ts';
import { Host } from '../hosting/support.ts';
import type { DiscordClient } from '../support/discord-client.ts';

let host: Host;
let table: DiscordClient;

const callsSince = (count: number) => host.server.calls.slice(count).filter(({ method }) => method !== 'GET');

beforeEach(async () => {
  host = await Host.open();
  await host.start();
  table = await host.fight();
  await table.slash('dm', 'map new', { size: '8x6' });
  await table.slash('ann', 'status');
});

afterEach(() => {
  vi.restoreAllMocks();
  expect(host.server.faults).toEqual([]);
});

test('the card and its picture are one call, with alt text', async () => {
  const before = host.server.calls.length;
  const { data, call } = await table.slash('dm', 'next');
  expect(data.embeds[0].image).toEqual({ url: 'attachment://map.png' });
  expect(data.attachments).toEqual([{ id: 0, filename: 'map.png', description: 'A map, A1:H6.' }]);
  expect([call.file?.slice(1, 4), callsSince(before).length]).toEqual(['PNG', 1]);
});

test('a card whose picture cannot be drawn goes without it', async () => {
  vi.spyOn(Pictures.prototype, 'draw').mockRejectedValueOnce(new Error('No canvas'));
  const { data, text } = await table.slash('dm', 'next');
  expect([data.embeds[0].image, data.attachments, text]).toEqual([undefined, [], expect.stringMatching(/is up/)]);
});

test('a board that may not attach files is posted without its picture, and an edit replaces the old one', async () => {
  await table.slash('dm', 'combat board', { on: true });
  host.server.failNext(/\/messages$/, 403, 50013);
  const [posted] = await Promise.all([table.nextPost(), host.bot.tick()]);
  expect([posted.body.embeds[0].title, posted.file]).toEqual([expect.stringMatching(/📌/), undefined]);
  await table.slash('dm', 'next');
  const [edit] = await Promise.all([host.server.nextCall(({ method }) => method === 'PATCH'), host.bot.tick()]);
  expect(edit.body.attachments).toEqual([expect.objectContaining({ id: 0, filename: 'map.png' })]);
});
