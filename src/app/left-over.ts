// The messages that were still to be delivered when the bot last stopped.

import type { Logger } from 'pino';
import type { OutboxRow, Owed } from '../store/outbox.ts';
import type { Message } from '../view/message.ts';
import { announcement } from './announce.ts';
import { ownCall, type Services } from './call.ts';
import { entryAt } from './entries.ts';
import { summonForTurn } from './summons.ts';

function tellAgain(services: Services, { channelId, entry: number }: OutboxRow): Message | undefined {
  const channel = services.store.tables.channel(channelId);
  if (!channel) return undefined;
  const call = ownCall(services, channel.guildId, channelId);
  const entry = entryAt(call, number);
  return entry && announcement(call, entry, summonForTurn(call));
}

/** A row with nothing left to tell is dropped. One that fails is logged, and holds up no other. */
export function leftOver(services: Services, rows: OutboxRow[], log: Logger): Owed[] {
  return rows.flatMap((row): Owed | [] => {
    const { id, channelId, nonce, entry, reminder } = row;
    if (reminder) return { id, channelId, nonce, message: reminder, turn: entry };
    try {
      const message = tellAgain(services, row);
      if (message) return { id, channelId, nonce, message };
    } catch (err) {
      log.error({ err, channelId, entry }, 'A receipt could not be made again');
    }
    services.store.outbox.delivered.add(id);
    return [];
  });
}
