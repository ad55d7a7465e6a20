import { expect, test, vi } from 'vitest';
import { loginPause } from '../../src/discord/logins.ts';
import { DAY } from '../../src/timers/clock.ts';
import { dump, Host, hit, hpOf, OTHER_GUILD } from '../hosting/support.ts';
import { GUILD } from '../support/discord-server.ts';

test.each([1, 2, 16, 100])('a day of instant restarts with %i shards leaves logins over', (shards) => {
  const limit = { total: 1000, remaining: 1000, reset_after: DAY, max_concurrency: 1 };
  expect(loginPause(limit, shards)).toBe(0);
  for (;;) {
    limit.reset_after -= loginPause(limit, shards);
    if (limit.reset_after <= 0 || limit.remaining <= 0) break;
    limit.remaining -= shards;
  }
  expect(limit.remaining).toBeGreaterThanOrEqual(10);
  expect(limit.remaining).toBeLessThan(10 + 2 * shards);
});

test.each([0, 5])('with %i logins left, a start waits for the count to reset', async (loginsLeft) => {
  const host = await Host.open();
  Object.assign(host.server, { loginsLeft, loginsResetAt: Date.now() + 2000 });
  const { loginsResetAt } = host.server;
  await host.start();
  expect([Date.now() >= loginsResetAt, host.server.logins.length]).toEqual([true, 1]);
  expect(host.logged).toContainEqual(expect.objectContaining({ msg: expect.stringMatching(/logins are left/) }));
});

test('a running bot that must log in again is paced too', async () => {
  const host = await Host.open();
  await host.start();
  host.server.loginsLeft = 5;
  host.server.closeGateway(4007);
  await vi.waitUntil(() => host.logged.some(({ msg }) => /Only 5 of today's/.test(msg)), 20_000);
  expect([host.server.logins.length, host.bot?.isOnline()]).toEqual([1, false]);
});

test('a fresh login of a running bot shows which servers it has left and joined meanwhile', async () => {
  const host = await Host.open();
  await host.start();
  host.server.guilds = new Set([OTHER_GUILD]);
  host.server.closeGateway(4007);
  const removals = () => Object.fromEntries(dump(host.client).guilds.map(({ id, removed_at }) => [id, removed_at]));
  await expect.poll(removals, { timeout: 30_000 }).toEqual({ [GUILD]: host.now, [OTHER_GUILD]: null });
  expect(host.bot?.isOnline()).toBe(true);
});

test('a registration that fails is tried again, with no second login', async () => {
  const host = await Host.open();
  host.server.failNext(/commands/, 400, 30034);
  await host.start();
  expect([host.server.commands, host.bot?.isOnline()]).toEqual([[], true]);
  await host.server.nextCall(({ method }) => method === 'PUT');
  const table = await host.fight();
  await hit(table);
  expect([await hpOf(table), host.server.logins.length]).toEqual([999, 1]);
});
