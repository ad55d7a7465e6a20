// The end of every change: save it, record it, and word its answer.
import { settle } from '../engine/turns.ts';
import type { Entry } from '../store/history.ts';
import { receipt } from '../view/receipt.ts';
import { eventsFor } from '../view/secrets.ts';
import { announcement } from './announce.ts';
import type { Call } from './call.ts';
import { pinRules } from './house-rules.ts';
import { saveTable } from './images.ts';
import { restartClock, setTimer } from './pacing.ts';
import type { Answer, RawOptions } from './request.ts';
import { summonForTurn } from './summons.ts';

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
export const turnIdOf = ({ table: { fight } }: Call): string | undefined => fight?.turn?.id ?? fight?.id;

function noteMembers({ channel, table, caller, events, services }: Call): void {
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
  call: Call,
  { id, command, options, turnBefore, replaces, settles = true }: Change,
): Extract<Answer, { kind: 'public' | 'private' }> {
  const { store, now } = call.services;
  const { channel, events, caller } = call;
  const below = channel.undoable;
  channel.entries++;
  if (call.undoable) {
    if (settles) settle(call);
    pinRules(call);
    channel.undoable = channel.entries;
    channel.undone = [];
  }
  const image = call.undoable ? saveTable(call, id) : undefined;
  const newTurn = turnIdOf(call) !== turnBefore;
  if (newTurn) channel.turn = channel.entries;

  const called = summonForTurn(call);
  // A person's deed starts the deadline again where idleness had stopped it.
  const revives = caller.userId && channel.clock.skipped && channel.clock.overdue;
  if (caller.userId) channel.clock.skipped = undefined;
  if (newTurn || revives || call.restartsClock) restartClock(call, called, newTurn);
  setTimer(call, called);
  noteMembers(call);
  store.tables.saveChannel(channel);
  const replay = image && { command, options: { ...options, ...call.settled }, asDm: call.viewer.isDm, ...call.tape };
  const rolled = call.tape.dice.length > 0;
  const entry: Entry = {
    channelId: channel.id,
    entry: channel.entries,
    at: now(),
    userId: caller.userId,
    command: call.recordedAs ?? command,
    rolled,
    below,
    events,
    image,
    replay,
  };
  store.history.add(id, entry);

  const message = announcement(call, entry, called);
  const owed = message && store.outbox.addReceipt(channel.id, id, entry.entry, message);
  // A standing order or a rider is for the DM's eyes.
  call.secret ||=
    call.viewer.isDm &&
    events.some(({ type, reversed }) => (type === 'standing-order' || type === 'rider') && !reversed);
  if (message && !call.secret && !call.reply && !call.upload && !replaces) return { kind: 'public', message, owed };
  return {
    kind: 'private',
    message: call.reply ?? receipt(eventsFor(call.viewer, events, call.table), channel.entries),
    replaces,
    owed,
  };
}
