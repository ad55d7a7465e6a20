// What the bot does by itself: reminders, and passing a turn at its deadline.

import { commitMove } from '../app/commit.ts';
import type { Context } from '../app/context.ts';
import { localRequestId } from '../app/request.ts';
import { idsOfCreatures } from '../engine/moves/references.ts';
import { paceOf } from '../engine/settings.ts';
import { whoIsUp } from '../engine/turns/turns.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { EVERYONE } from '../view/secrets.ts';
import { type TurnReminder, turnReminder } from '../view/turn-reminder.ts';
import { HOUR, MINUTE } from './clock.ts';
import { deadlineAt, nextPing, setTimer } from './pacing.ts';
import { idsOf, type Recipient, recipientsFor, recipientsForTurn } from './recipients.ts';

/** A timer this late means that the bot was down, and that nobody could have acted. */
const OUTAGE = 15 * MINUTE;
const GRACE = HOUR;

export const DEADLINE = 'pace';

function post(context: Context, why: TurnReminder['why'], people: Recipient[], deadline?: number): OutgoingMessage {
  const { table, rules, channel, services } = context;
  const message = turnReminder({
    viewpoint: { table, rules, viewer: EVERYONE },
    marks: channel,
    why,
    pings: idsOf(people),
    since: channel.clock.since,
    deadline,
  });
  return services.store.outbox.addReminder(channel.id, localRequestId(), channel.turn, message);
}

function enforceDeadline(context: Context): OutgoingMessage[] {
  const { clock } = context.channel;
  const up = whoIsUp(context.table);
  const dms = (): Recipient[] => recipientsFor(context, [], true);
  if (up.some(({ id }) => clock.skipped?.includes(id))) {
    clock.overdue = true;
    return [post(context, 'idle', dms())];
  }
  const passed = idsOfCreatures(up.filter(({ deathSaves }) => !deathSaves?.owed));
  clock.skipped = [...(clock.skipped ?? []), ...passed];
  clock.overdue = true;
  const receipt = passed.length
    ? commitMove(context, DEADLINE, { type: 'end-turn', creatures: passed, deadline: true })
    : undefined;
  return [...(receipt ? [receipt] : []), ...(passed.length < up.length ? [post(context, 'death-save', dms())] : [])];
}

/** Runs inside a transaction, so that each timer's message is stored together with the mark that it has fired. */
export function wake(context: Context): OutgoingMessage[] {
  const { channel, table, services } = context;
  const now = services.now();
  const outgoing: OutgoingMessage[] = [];
  if (table.fight?.turn && !paceOf(table.settings).paused && !channel.clock.halted) {
    const { clock } = channel;
    const recipients = recipientsForTurn(context);
    const wasDown =
      now - (clock.wakeAt ?? now) > OUTAGE && now >= (deadlineAt(context, recipients) ?? Number.POSITIVE_INFINITY);
    if (wasDown) [clock.grace, clock.reminded, clock.held] = [now + GRACE, undefined, idsOf(recipients)];
    const deadline = deadlineAt(context, recipients);
    if (deadline && now >= deadline) outgoing.push(...enforceDeadline(context));
    else {
      const due = recipients.filter((person) => (nextPing(context, person) ?? Number.POSITIVE_INFINITY) <= now);
      const late = now >= clock.since + (paceOf(table.settings).remind ?? Number.POSITIVE_INFINITY);
      if (due.length) outgoing.push(post(context, wasDown ? 'outage' : late ? 'reminder' : 'morning', due, deadline));
      clock.held = clock.held?.filter((userId) => !idsOf(due).includes(userId));
      if (late) clock.reminded = [...(clock.reminded ?? []), ...idsOf(due)];
    }
  }
  setTimer(context, recipientsForTurn(context), true);
  services.store.tables.saveChannel(channel);
  return outgoing;
}
