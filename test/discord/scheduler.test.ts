import { expect, test, vi } from 'vitest';
import { DAY } from '../../src/timers/clock.ts';
import { dump, Host } from '../hosting/support.ts';
import { GUILD } from '../support/discord-server.ts';

test('timers that are due together let the event loop turn between them, and two ticks wake each once', async () => {
  const host = await Host.open();
  await host.start();
  for (const _ of [1, 2, 3]) await host.fight();
  const order: string[] = [];
  const wake = host.app.wake.bind(host.app);
  vi.spyOn(host.app, 'wake').mockImplementation((...where) => {
    order.push('wake');
    setImmediate(() => order.push('turn'));
    // Longer than the queue goes on at a stretch.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    return wake(...where);
  });
  host.now += DAY;
  await Promise.all([host.bot?.tick(), host.bot?.tick()]);
  expect(order).toEqual(['wake', 'turn', 'wake', 'turn', 'wake', 'turn']);
});

test('one tick sees a purge through, however many steps it takes', async () => {
  const host = await Host.open();
  await host.start();
  for (let count = 0; count < 12; count++) await host.fight();
  host.server.removeGuild(GUILD);
  await vi.waitUntil(() => dump(host.client).guilds[0].removed_at);
  host.now += 31 * DAY;
  await host.bot?.tick();
  expect(dump(host.client)).toMatchObject({ guilds: [], channels: [], history: [] });
});
