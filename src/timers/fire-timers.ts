// Runs a channel's timers so that one which fails does not run again by itself.

import type { Logger } from 'pino';
import { botContext, type Services } from '../app/context.ts';
import { localRequestId } from '../app/request.ts';
import { StorageFull, writeFor } from '../app/storage.ts';
import { OverBudget, withBudget } from '../budget.ts';
import { isDamage } from '../store/damage.ts';
import { storageFault } from '../store/database.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import type { Channel } from '../store/tables.ts';
import { mention } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import { haltTimers } from './pacing.ts';
import { wake } from './wake.ts';

const STOPPED = {
  failure: 'something went wrong on my side',
  budget: 'passing the turn was more work than I do at once',
  storage: 'the DM or the server has reached the limit on storage',
};

/** Never throws. The timers are stopped on disk first, so one that fails, or crashes the process, stays stopped. */
export function fireTimers(services: Services, guildId: string, channelId: string, log: Logger): OutgoingMessage[] {
  const { store } = services;
  const channel = store.tables.channel(channelId);
  try {
    if (!channel?.clock.halted) store.write(() => haltTimers(store, channelId, STOPPED.failure));
    const fire = (): OutgoingMessage[] => {
      const context = botContext(services, guildId, channelId);
      context.channel.clock = channel?.clock ?? context.channel.clock;
      return wake(context);
    };
    return writeFor(services, { guildId, userId: channel?.dms[0] ?? '' }, () => withBudget(fire));
  } catch (err) {
    store.clearCache();
    if (!(err instanceof Refusal)) log.error({ err, channelId }, 'A timer failed');
    const why =
      err instanceof OverBudget ? STOPPED.budget : err instanceof StorageFull ? STOPPED.storage : STOPPED.failure;
    return (storageFault(err) && !isDamage(err)) || !channel ? [] : announceStop(store, channel, why, log);
  }
}

/** Otherwise the table would wait for a ping that never comes. */
function announceStop(store: Store, { id, dms, turn }: Channel, why: string, log: Logger): OutgoingMessage[] {
  const content = `⏰ ${dms.map((dm) => `${mention(dm)} `).join('')}Reminders and deadlines here have stopped, because ${why}. The next command starts them again.`;
  try {
    return store.write(() => {
      haltTimers(store, id, why);
      return [store.outbox.addReminder(id, localRequestId(), turn, { content, pings: dms })];
    });
  } catch (err) {
    log.error({ err, channelId: id }, 'A stopped timer could not be announced');
    return [];
  }
}
