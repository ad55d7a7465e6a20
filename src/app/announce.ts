// What the table is told of a change.

import { BUDGET, OverBudget, withBudget } from '../budget.ts';
import type { Entry } from '../store/history.ts';
import { deadlineAt } from '../timers/pacing.ts';
import { idsOf, isAsleep, type Recipient, recipientsFor } from '../timers/recipients.ts';
import { card } from '../view/card.ts';
import { calledByMap } from '../view/map-buttons.ts';
import type { Message } from '../view/message.ts';
import { receipt, receiptLines } from '../view/receipt.ts';
import { EVERYONE, eventsFor } from '../view/secrets.ts';
import type { Context } from './context.ts';

export const TOO_HEAVY =
  '⚠️ This fight holds too many conditions for me to draw its card. The DM can `/undo`, `/clear` or `/remove` some.';

/** A card has a budget of its own. Past it there is none, so that no fight is too heavy for an undo. */
export function drawn(draw: () => Message): Message | undefined {
  try {
    return withBudget(draw, BUDGET / 2);
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/**
 * The card when the turn has moved, a receipt otherwise, and nothing for a change that players cannot see.
 * Told late, a change from an earlier turn gets no card, which would call the wrong person.
 */
export function announcement(
  context: Context,
  { entry, events: all, image, userId }: Entry,
  called: Recipient[],
): Message | undefined {
  const { table, rules, channel } = context;
  const events = eventsFor(EVERYONE, all, table);
  const newTurn = channel.turn === entry;
  const partEnded =
    channel.turn < entry && events.some((event) => event.type === 'turn-ended' && !event.quiet && !event.reversed);
  // An undo or a redo has no image, and only retells a question or an offer.
  const asksDm = Boolean(image) && events.some(({ type }) => type === 'condition-in-doubt');
  if (table.fight && (newTurn || partEnded)) {
    const recipients = [...(newTurn ? called : []), ...(asksDm ? recipientsFor(context, [], true) : [])].map(
      (person) => ({ asleep: isAsleep(context, person), ...person }),
    );
    const viewpoint = { table, rules, viewer: EVERYONE };
    const deadline = deadlineAt(context, called);
    return (
      drawn(() => card({ viewpoint, entry, events, channel, recipients, deadline })) ??
      receipt(events, entry, {
        lines: [{ text: TOO_HEAVY, vital: true }, ...receiptLines(events)],
        pings: idsOf(recipients.filter(({ asleep }) => !asleep)),
      })
    );
  }
  const lines = receiptLines(events);
  if (!lines.length) return undefined;
  const offered = image ? events.flatMap((event) => (event.type === 'reaction-offered' ? event.player : [])) : [];
  const { players, dm } = calledByMap(image ? events : []);
  const asked = recipientsFor(context, [...offered, ...players], asksDm || (dm && !channel.dms.includes(userId)));
  const pings = idsOf(asked.filter((person) => !isAsleep(context, person)));
  return receipt(events, entry, { lines, pings });
}
