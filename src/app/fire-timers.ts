// Runs a channel's timers so that one which fails does not run again by itself.

import type { Logger } from 'pino';
import { OverBudget, withBudget } from '../budget.ts';
import { isDamage } from '../store/damage.ts';
import { storageFault } from '../store/database.ts';
import type { Owed } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import type { Channel } from '../store/tables.ts';
import { mention } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import { ownCall, type Services } from './call.ts';
import { haltTimers } from './pacing.ts';
import { localRequestId } from './request.ts';
import { StorageFull, writeFor } from './storage.ts';
import { DEADLINE, wake } from './wake.ts';

const STOPPED = {
  failure: 'something went wrong on my side',
  budget: 'passing the turn was more work than I do at once',
  storage: 'the DM or the server has reached the limit on storage',
};

/** Never throws. The timers are stopped on disk first, so one that fails, or takes the process with it, stays stopped. */
export function fireTimers(services: Services, guildId: string, channelId: string, log: Logger): Owed[] {
  const { store } = services;
  const channel = store.tables.channel(channelId);
  try {
    if (!channel?.clock.halted) store.write(() => haltTimers(store, channelId, STOPPED.failure));
    const fire = (): Owed[] => {
      const call = ownCall(services, guildId, channelId);
      call.channel.clock = channel?.clock ?? call.channel.clock;
      return wake(call);
    };
    return writeFor(services, { guildId, userId: channel?.dms[0] ?? '' }, DEADLINE, () => withBudget(fire));
  } catch (err) {
    store.forget();
    if (!(err instanceof Refusal)) log.error({ err, channelId }, 'A timer failed');
    const why =
      err instanceof OverBudget ? STOPPED.budget : err instanceof StorageFull ? STOPPED.storage : STOPPED.failure;
    return (storageFault(err) && !isDamage(err)) || !channel ? [] : tellOfStop(store, channel, why, log);
  }
}

/** Otherwise the table would wait for a ping that never comes. */
function tellOfStop(store: Store, { id, dms, turn }: Channel, why: string, log: Logger): Owed[] {
  const content = `⏰ ${dms.map((dm) => `${mention(dm)} `).join('')}Reminders and deadlines here have stopped, because ${why}. The next command starts them again.`;
  try {
    return store.write(() => {
      haltTimers(store, id, why);
      return [store.outbox.addReminder(id, localRequestId(), turn, { content, pings: dms })];
    });
  } catch (err) {
    log.error({ err, channelId: id }, 'A stopped timer could not be told of');
    return [];
  }
}
