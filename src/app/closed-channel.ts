// A channel or thread that has been deleted.

import { withoutBudget } from '../budget.ts';
import { dropPending } from '../store/pending.ts';
import { commitMove } from './commit.ts';
import { botContext, type Context, type Services } from './context.ts';

function clearTable(context: Context): void {
  const { table, channel } = context;
  if (!table.fight && !table.creatures.length) return;
  channel.clock = { since: channel.clock.since };
  commitMove(context, 'endcombat', { type: 'end-fight', closes: true });
}

/** Ends its fight and releases its characters, however heavy the fight. It keeps the history, and posts nothing. */
export function closeChannel(services: Services, channelId: string): void {
  const { store } = services;
  const channel = store.tables.channel(channelId);
  if (!channel) return;
  store.write(() => {
    withoutBudget(() => clearTable(botContext(services, channel.guildId, channelId)));
    dropPending(store.db, channelId);
  });
}
