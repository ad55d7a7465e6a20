import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';

test('of the turns that were never posted, only the present one gets a card and a ping', () => {
  const table = new TestTable({ fallback: () => 2 });
  table.say(
    '/combat start',
    'ann: /join Bob hp:20 initiative:20',
    'cy: /join Cleo hp:20 initiative:10',
    '/add Orc hp:20 initiative:5',
    '/apply poisoned on Cleo',
  );
  for (const line of ['/next', '/next', '/next', '/damage 3 to Bob']) {
    const { answer } = table.say(line);
    if ('outgoing' in answer && answer.outgoing) table.app.services.store.outbox.delivered.delete(answer.outgoing.id);
  }
  const told = table.undeliveredMessages().map(({ message }) => message);
  expect(told).toMatchObject([
    { content: expect.stringMatching(/Cleo\W+takes\W+2/), pings: [] },
    { content: '<@dm>, **Orc** is up.', pings: ['dm'] },
    { content: expect.stringMatching(/Bob\W+takes\W+3/) },
  ]);
  expect(told.map(({ embed }) => Boolean(embed))).toEqual([false, true, false]);
  expect(table.app.services.store.outbox.undelivered()).toHaveLength(3);
});
