import { expect, test } from 'vitest';
import { closeChannel } from '../../src/app/closed-channel.ts';
import { withBudget } from '../../src/budget.ts';
import { fight } from '../support/table.ts';

test('a deleted channel releases its characters, and nothing more is posted to it', () => {
  const table = fight({ fallback: () => 2 });
  const { services } = table.app;
  const { store } = services;
  table.say('/pace remind:1h', '/apply target:Bob condition:wounded amount:2');
  store.boards.want('guild', 'table', true);
  store.outbox.addReminder('table', '1', 1, { content: 'Late' });
  store.prompts.add('menu', table.caller('dm'), 0, {
    command: 'next',
    options: {},
    fills: '',
    text: '',
    choices: [],
    several: false,
  });
  const entries = store.tables.channel('table')?.entries ?? 0;
  table.channel = 'cave';
  table.say('/combat start');
  for (const line of ['/join name:Bob', '/character edit', '/character delete name:Bob'])
    expect(table.try(`ann: ${line}`).answer.assumes).toEqual(['table']);

  withBudget(() => closeChannel(services, 'table'), 0);
  expect(store.outbox.undelivered()).toEqual([]);
  expect(store.boards.get('table')).toBeUndefined();
  expect(store.prompts.get('menu', { channelId: 'table', userId: 'dm' })).toBeUndefined();
  expect(store.timers.due(table.now + 1e9)).toEqual([]);
  expect(store.history.get('table', 1)?.command).toBe('combat start');
  expect(table.say('cy: /character list').text).not.toContain('#table');
  table.say('ann: /join name:Bob');
  expect(table.who('Bob')).toMatchObject({ wounded: 0, fatigue: 1 });

  closeChannel(services, 'table');
  closeChannel(services, 'unknown');
  expect(store.tables.channel('table')?.entries).toBe(entries + 1);
  expect(store.tables.channel('unknown')).toBeUndefined();
});
