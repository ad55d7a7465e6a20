// Keeps each pinned board up to date, with one edit for a burst of changes.
import type { REST } from '@discordjs/rest';
import { type APIMessage, RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import type { Board } from '../store/boards.ts';
import type { Message } from '../view/message.ts';
import type { Attachments } from './attachments.ts';
import type { Background } from './background.ts';
import type { Channels } from './channels.ts';
import { codeOf } from './rest.ts';

const COALESCE_MS = 3000;
const NEEDS_A_NEW_MESSAGE: unknown[] = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

interface Parts {
  rest: REST;
  attachments: Attachments;
  app: App;
  background: Background;
  channels: Channels;
  log: Logger;
}

export class BoardUpdater {
  readonly #parts: Parts;
  /** Each with whether the bot is known to have Pin Messages there. */
  readonly #changed = new Map<string, boolean>();
  /** A channel whose edit is waiting out a rate limit must not hold up the others. */
  readonly #busy = new Set<string>();
  #timer?: NodeJS.Timeout;
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  touch(channelId: string, mayPin = this.#changed.get(channelId) ?? false): void {
    this.#changed.set(channelId, mayPin);
    if (!this.#stopped) this.#timer ??= setTimeout(() => this.flush(), COALESCE_MS).unref();
  }

  /** Never rejects. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const changed = [...this.#changed];
    this.#changed.clear();
    await Promise.all(
      changed.map(async ([channelId, mayPin]) => {
        if (this.#busy.has(channelId)) return this.touch(channelId, mayPin);
        this.#busy.add(channelId);
        try {
          await this.#refresh(channelId, mayPin);
        } catch (err) {
          this.#parts.log.warn({ err, channelId }, 'A board could not be updated');
          if (codeOf(err) === Code.UnknownChannel) await this.#parts.channels.close(channelId);
        }
        this.#busy.delete(channelId);
      }),
    );
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #refresh(channelId: string, mayPin: boolean): Promise<void> {
    const { rest, attachments, app, background } = this.#parts;
    const { boards, tables } = app.services.store;
    const board = boards.get(channelId);
    if (!board) return;
    if (!board.wanted) {
      boards.remove(channelId);
      return this.#deleteMessage(board);
    }
    const entries = tables.channel(channelId)?.entries ?? 0;
    if (entries === board.shown) return;
    const drawn = await background.once(() => app.board(board.guildId, channelId), 'A board could not be drawn');
    if (!drawn) return;
    const edited = await this.#edit(board, drawn);
    const nonce = app.services.newId();
    const { id, pinned } =
      edited ??
      ((await attachments.send(drawn, ({ body, files }) =>
        rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
      )) as APIMessage);
    boards.record(channelId, id, entries);
    // Without Pin Messages, or with the pins full, it is kept up to date all the same, and pinned at a later change.
    if (!edited || (mayPin && !pinned)) await rest.put(Routes.channelMessagesPin(channelId, id));
  }

  /** Returns nothing if the board needs a new message. */
  async #edit(board: Board, message: Message): Promise<APIMessage | undefined> {
    const { channelId, messageId } = board;
    if (!messageId) return undefined;
    try {
      const { rest, attachments } = this.#parts;
      const route = Routes.channelMessage(channelId, messageId);
      return (await attachments.send(message, (payload) => rest.patch(route, payload))) as APIMessage;
    } catch (error) {
      if (!NEEDS_A_NEW_MESSAGE.includes(codeOf(error))) throw error;
      if (codeOf(error) !== Code.UnknownMessage) await this.#deleteMessage(board);
      return undefined;
    }
  }

  async #deleteMessage({ channelId, messageId }: Board): Promise<void> {
    if (messageId) await this.#parts.rest.delete(Routes.channelMessage(channelId, messageId));
  }
}
