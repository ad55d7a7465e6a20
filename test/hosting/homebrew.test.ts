import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/process.ts';
import { TestTable } from '../support/table.ts';
import { dump, traces } from './support.ts';

const save = (user: string, name: string) => `${user}: /homebrew save name:${name} uses:1/day`;

test("/forget deletes a user's own homebrew on every server, and nobody else's", () => {
  const table = new TestTable();
  table.say(`${save('admin', 'Ours')} shared:true`, save('cy', 'Hers'));
  for (let count = 0; count < 45; count++) table.say(save('admin', `Mine ${count}`));
  Object.assign(table, { guild: 'other', channel: 'far' });
  table.say(save('admin', 'Mine too'));
  table.press('admin', /./, table.say('admin: /forget'));
  const rows = dump(table.app.services.store.db.$client);
  expect(rows.homebrew.map(({ name }) => name)).toEqual(['Ours', 'Hers']);
  expect(traces(rows, 'Mine')).toEqual([]);
});

test('a wipe leaves nothing of what was forgotten, and keeps what is saved while it runs', async () => {
  const folder = scratchFolder();
  const path = join(folder.path, 'bot.db');
  const table = new TestTable({ path });
  const { store } = table.app.services;
  onTestFinished(() => {
    store.close();
    folder.remove();
  });
  table.say(save('ann', 'Moonglow'), save('cy', 'Early'));
  table.press('ann', /./, table.say('ann: /forget'));
  const wiping = store.tidy();
  await setImmediate();
  table.say(save('cy', 'Late'));
  await wiping;
  expect(readdirSync(folder.path).filter((name) => readFileSync(join(folder.path, name)).includes('Moonglow'))).toEqual(
    [],
  );
  expect(dump(store.db.$client).homebrew.map(({ name }) => name)).toEqual(['Early', 'Late']);
});

test('homebrew counts against storage, and can be deleted at the limit', () => {
  const table = new TestTable();
  const { store, storageLimits } = table.app.services;
  const effect = 'It glows. '.repeat(10).replaceAll('glows', 'glows'.repeat(20));
  for (let count = 0; count < 40; count++) table.say(`ann: /homebrew save name:Glow ${count} level:1 effect:${effect}`);
  expect(store.usage.ofUser('ann')).toBeGreaterThan(40 * effect.length);
  storageLimits.user = store.usage.ofUser('ann');
  expect(table.refused(save('ann', 'More'))).toMatch(/which is the limit/);
  expect(table.say('ann: /homebrew delete Glow 1').text).toMatch(/is deleted/);
});
