// The messages that were still to be delivered when the bot last stopped.

import type { Logger } from 'pino';
import { entryAt } from '../history/entries.ts';
import type { OutboxRow, OutgoingMessage } from '../store/outbox.ts';
import { recipientsForTurn } from '../timers/recipients.ts';
import type { Message } from '../view/message.ts';
import { announcement } from './announce.ts';
import { botContext, type Services } from './context.ts';

function redraw(services: Services, { channelId, entry: number }: OutboxRow): Message | undefined {
  const channel = services.store.tables.channel(channelId);
  if (!channel) return undefined;
  const context = botContext(services, channel.guildId, channelId);
  const entry = entryAt(context, number);
  return entry && announcement(context, entry, recipientsForTurn(context));
}

/** A row with nothing left to tell is dropped. One that fails is logged, and holds up no other. */
export function undeliveredMessages(services: Services, rows: OutboxRow[], log: Logger): OutgoingMessage[] {
  return rows.flatMap((row): OutgoingMessage | [] => {
    const { id, channelId, nonce, entry, reminder } = row;
    if (reminder) return { id, channelId, nonce, message: reminder, turn: entry };
    try {
      const message = redraw(services, row);
      if (message) return { id, channelId, nonce, message };
    } catch (err) {
      log.error({ err, channelId, entry }, 'A receipt could not be made again');
    }
    services.store.outbox.delivered.add(id);
    return [];
  });
}
