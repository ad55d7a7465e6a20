// Taking a character off another channel's table, as its owner's `/leave` there would.

import { withBudget, withoutBudget } from '../budget.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { Refusal } from '../text/refusal.ts';
import { commitMove } from './commit.ts';
import { Context } from './context.ts';

/** Returns what that channel is owed. No fight is so heavy that it can hold on to a character. */
export function recall({ services, caller }: Context, channelId: string, id: string): OutgoingMessage | undefined {
  const go = (how: 'withdraws' | 'without-rolls'): OutgoingMessage | undefined =>
    services.store.write(() =>
      commitMove(new Context(services, { ...caller, channelId }), 'leave', { type: 'leave', creatures: [id], how }),
    );
  try {
    return withBudget(() => go('withdraws'));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return withoutBudget(() => go('without-rolls'));
  }
}
