// The end of every change: save it, record it, and word its answer.
import { settle } from '../engine/turns.ts';
import { card } from '../view/card.ts';
import type { Message } from '../view/message.ts';
import { receipt } from '../view/receipt.ts';
import { EVERYONE, eventsFor } from '../view/secrets.ts';

import type { Call } from './call.ts';
import { pinRules } from './house-rules.ts';
import { saveTable } from './images.ts';
import type { Answer, Request } from './request.ts';

/** Before round 1 the fight's id stands for the turn's. */
export const turnIdOf = ({ table: { fight } }: Call): string | undefined => fight?.turn?.id ?? fight?.id;

/** The card when the turn has moved, a receipt otherwise, and nothing for a change that players cannot see. */
function publicMessage(call: Call): Message | undefined {
  const { table, rules, channel } = call;
  const events = eventsFor(EVERYONE, call.events, table);
  const newTurn = channel.turn === channel.entries;
  if (table.fight && (newTurn || events.some(({ type }) => type === 'turn-ended'))) {
    const sight = { table, rules, viewer: EVERYONE };
    return card({ sight, events, channel, ping: newTurn });
  }
  return events.length ? receipt(events, channel.entries) : undefined;
}

/** Runs inside the command's transaction. `replaces`: the command came from a menu, which its answer should take away. */
export function commit(
  call: Call,
  request: Request,
  command: string,
  turnBefore: string | undefined,
  replaces: boolean,
): Answer {
  const { store, now } = call.services;
  const { channel, events } = call;
  const below = channel.undoable;
  channel.entries++;
  if (call.undoable) {
    settle(call);
    pinRules(call);
    channel.undoable = channel.entries;
    channel.undone = [];
  }
  const image = call.undoable ? saveTable(call, request.id) : undefined;
  if (turnIdOf(call) !== turnBefore) channel.turn = channel.entries;
  store.tables.saveChannel(channel);
  const { channelId, userId } = request;
  store.history.add(request.id, {
    channelId,
    entry: channel.entries,
    at: now(),
    userId,
    command,
    rolled: call.rolled,
    below,
    events,
    image,
  });

  const message = publicMessage(call);
  const owed = message && store.outbox.add(channelId, request.id, message);
  if (message && !call.secret && !replaces) return { kind: 'public', message, owed };
  return {
    kind: 'private',
    message: receipt(eventsFor(call.viewer, events, call.table), channel.entries),
    replaces,
    owed,
  };
}
