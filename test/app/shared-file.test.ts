import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/process.ts';
import { TestTable } from '../support/table.ts';

test("two terminals on one file see each other's changes", () => {
  const folder = scratchFolder();
  const [first, second] = [1, 2].map(() => new TestTable({ path: join(folder.path, 'play.db') }));
  onTestFinished(() => {
    for (const { app } of [first, second]) app.services.store.close();
    folder.remove();
  });
  first.say('/combat start', '/add Orc hp:20 initiative:5', '/damage 1 to Orc');
  second.say('/damage 2 to Orc');
  first.say('/damage 4 to Orc');
  expect([first.who('Orc').hp, second.who('Orc').hp]).toEqual([13, 13]);
});
