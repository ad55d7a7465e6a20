// A channel or thread that has been deleted.
import { withoutBudget } from '../budget.ts';
import { leave } from '../engine/creatures/departures.ts';
import { endFight } from '../engine/turns/fight.ts';
import { dropPending } from '../store/pending.ts';
import { commit, turnIdOf } from './commit.ts';
import { botContext, type Context, type Services } from './context.ts';
import { localRequestId } from './request.ts';

function clearTable(context: Context): void {
  const { table, channel } = context;
  if (!table.fight && !table.creatures.length) return;
  const turnBefore = turnIdOf(context);
  if (table.fight) endFight(context, table.fight);
  for (const creature of [...table.creatures]) leave(context, creature);
  channel.clock = { since: channel.clock.since };
  commit(context, { id: localRequestId(), command: 'endcombat', options: {}, turnBefore });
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
