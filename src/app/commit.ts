// The end of every change: save it, record it, and word its answer.

import { saveTable } from '../history/images.ts';
import type { Event } from '../model/events.ts';
import type { Move } from '../model/move.ts';
import type { Entry } from '../store/history.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import { restartClock, setTimer } from '../timers/pacing.ts';
import { recipientsForTurn } from '../timers/recipients.ts';
import { announcement } from './announce.ts';
import type { Result } from './carry-out.ts';
import { makeMove } from './carry-out.ts';
import type { Context } from './context.ts';
import { localRequestId } from './request.ts';

/** Before round 1 the fight's id stands for the turn's. */
const turnIdOf = ({ table: { fight } }: Context): string | undefined => fight?.turn?.id ?? fight?.id;

function noteMembers({ channel, table, caller, services }: Context, events: Event[]): void {
  const note = (userId: string | undefined): void => {
    if (!userId || channel.members.includes(userId)) return;
    channel.members.push(userId);
    services.store.people.addMember(channel.id, userId, channel.entries);
  };
  note(caller.userId);
  for (const dm of channel.dms) note(dm);
  for (const { owner } of table.creatures) note(owner);
  for (const event of events) if (event.type === 'away') note(event.proxy);
}

export interface Committed {
  entry: Entry;
  /** What the table is told, if anything. */
  outgoing?: OutgoingMessage;
}

/** Runs inside the command's transaction. `id` is the request's; `change` is given the table to change. */
export function commit(context: Context, id: string, command: string, change: () => Result): Committed & Result {
  const turnBefore = turnIdOf(context);
  const result = change();
  const { after, events, replay, rolled = false } = result;
  const { channel, caller, services } = after;
  const below = channel.undoable;
  channel.entries++;
  if (result.isStep) [channel.undoable, channel.undone] = [channel.entries, []];
  const image = result.isStep ? saveTable(after, id) : undefined;
  const newTurn = turnIdOf(after) !== turnBefore;
  if (newTurn) channel.turn = channel.entries;
  const recipients = recipientsForTurn(after);
  // A person's command starts the deadline again where idleness had stopped it.
  const revives = caller.userId && channel.clock.skipped && channel.clock.overdue;
  if (caller.userId) channel.clock.skipped = undefined;
  if (newTurn || revives || result.restartsClock) restartClock(after, recipients, newTurn);
  setTimer(after, recipients);
  noteMembers(after, events);
  services.store.tables.saveChannel(channel);
  const entry: Entry = {
    channelId: channel.id,
    entry: channel.entries,
    at: services.now(),
    userId: caller.userId,
    command,
    rolled,
    below,
    events,
    image,
    replay,
  };
  services.store.history.add(id, entry);
  const message = announcement(after, entry, recipients);
  const outgoing = message && services.store.outbox.addReceipt(channel.id, id, entry.entry, message);
  return Object.assign(result, { entry, outgoing });
}

/** For a move that no request in this channel asked for. Returns what the table is told. */
export const commitMove = (
  context: Context,
  command: string,
  move: Move,
  finishes = true,
): OutgoingMessage | undefined =>
  commit(context, localRequestId(), command, () => makeMove(context, move, finishes)).outgoing;
