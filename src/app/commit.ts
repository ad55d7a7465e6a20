// The end of every change: save it, record it, and word its answer.
import { finishCommand } from '../engine/turns/turns.ts';
import { saveTable } from '../history/images.ts';
import type { Entry } from '../store/history.ts';
import { restartClock, setTimer } from '../timers/pacing.ts';
import { recipientsForTurn } from '../timers/recipients.ts';
import { receipt } from '../view/receipt.ts';
import { eventsFor } from '../view/secrets.ts';
import { announcement } from './announce.ts';
import type { Context } from './context.ts';
import { pinRules } from './house-rules.ts';
import type { Answer, RawOptions } from './request.ts';

export interface Change {
  id: string;
  command: string;
  options: RawOptions;
  turnBefore: string | undefined;
  /** The command came from a menu, which its answer should take away. */
  replaces?: boolean;
  /** False leaves the passing of a finished turn to the next command. */
  settles?: boolean;
}

/** Before round 1 the fight's id stands for the turn's. */
export const turnIdOf = ({ table: { fight } }: Context): string | undefined => fight?.turn?.id ?? fight?.id;

function noteMembers({ channel, table, caller, events, services }: Context): void {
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

/** Runs inside the command's transaction. */
export function commit(
  context: Context,
  { id, command, options, turnBefore, replaces, settles = true }: Change,
): Extract<Answer, { kind: 'public' | 'private' }> {
  const { store, now } = context.services;
  const { channel, events, caller } = context;
  const below = channel.undoable;
  channel.entries++;
  if (context.undoable) {
    if (settles) finishCommand(context);
    pinRules(context);
    channel.undoable = channel.entries;
    channel.undone = [];
  }
  const image = context.undoable ? saveTable(context, id) : undefined;
  const newTurn = turnIdOf(context) !== turnBefore;
  if (newTurn) channel.turn = channel.entries;

  const called = recipientsForTurn(context);
  // A person's deed starts the deadline again where idleness had stopped it.
  const revives = caller.userId && channel.clock.skipped && channel.clock.overdue;
  if (caller.userId) channel.clock.skipped = undefined;
  if (newTurn || revives || context.restartsClock) restartClock(context, called, newTurn);
  setTimer(context, called);
  noteMembers(context);
  store.tables.saveChannel(channel);
  const replay = image && {
    command,
    options: { ...options, ...context.settled },
    asDm: context.viewer.isDm,
    ...context.tape,
  };
  const rolled = context.tape.dice.length > 0;
  const entry: Entry = {
    channelId: channel.id,
    entry: channel.entries,
    at: now(),
    userId: caller.userId,
    command: context.recordedAs ?? command,
    rolled,
    below,
    events,
    image,
    replay,
  };
  store.history.add(id, entry);

  const message = announcement(context, entry, called);
  const outgoing = message && store.outbox.addReceipt(channel.id, id, entry.entry, message);
  // A standing order or a rider is for the DM's eyes.
  context.secret ||=
    context.viewer.isDm &&
    events.some(({ type, reversed }) => (type === 'standing-order' || type === 'rider') && !reversed);
  if (message && !context.secret && !context.reply && !context.upload && !replaces)
    return { kind: 'public', message, outgoing };
  return {
    kind: 'private',
    message: context.reply ?? receipt(eventsFor(context.viewer, events, context.table), channel.entries),
    replaces,
    outgoing,
  };
}
