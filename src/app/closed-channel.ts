// A channel or thread that has been deleted.
import { withoutBudget } from '../budget.ts';
import { leave } from '../engine/departures.ts';
import { endFight } from '../engine/fight.ts';
import { dropPending } from '../store/pending.ts';
import { type Call, ownCall, type Services } from './call.ts';
import { commit, turnIdOf } from './commit.ts';
import { localRequestId } from './request.ts';

function clearTable(call: Call): void {
  const { table, channel } = call;
  if (!table.fight && !table.creatures.length) return;
  const turnBefore = turnIdOf(call);
  if (table.fight) endFight(call, table.fight);
  for (const creature of [...table.creatures]) leave(call, creature);
  channel.clock = { since: channel.clock.since };
  commit(call, { id: localRequestId(), command: 'endcombat', options: {}, turnBefore });
}

/** Ends its fight and releases its characters, however heavy the fight. It keeps the history, and posts nothing. */
export function closeChannel(services: Services, channelId: string): void {
  const { store } = services;
  const channel = store.tables.channel(channelId);
  if (!channel) return;
  store.write(() => {
    withoutBudget(() => clearTable(ownCall(services, channel.guildId, channelId)));
    dropPending(store.db, channelId);
  });
}
