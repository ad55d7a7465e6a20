// Keeps each pinned board up to date, with one edit for a burst of changes.
import { type APIMessage, RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import type { Board } from '../store/boards.ts';
import { messageBody } from './payloads.ts';

const COALESCE_MS = 3000;
const NEEDS_A_NEW_MESSAGE: unknown[] = [
  Code.UnknownMessage,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
];

const codeOf = (error: unknown): unknown => error instanceof DiscordAPIError && error.code;

export class BoardKeeper {
  readonly #rest: REST;
  readonly #app: App;
  readonly #log: Logger;
  readonly #changed = new Set<string>();
  /** A channel whose edit is waiting out a rate limit must not hold up the others. */
  readonly #busy = new Set<string>();
  #timer?: NodeJS.Timeout;
  #stopped = false;

  constructor(rest: REST, app: App, log: Logger) {
    this.#rest = rest;
    this.#app = app;
    this.#log = log;
  }

  touch(channelId: string): void {
    this.#changed.add(channelId);
    if (!this.#stopped) this.#timer ??= setTimeout(() => this.flush(), COALESCE_MS).unref();
  }

  /** Never rejects. */
  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const channels = [...this.#changed];
    this.#changed.clear();
    await Promise.all(
      channels.map(async (channelId) => {
        if (this.#busy.has(channelId)) return this.touch(channelId);
        this.#busy.add(channelId);
        await this.#refresh(channelId).catch((err) =>
          this.#log.warn({ err, channelId }, 'A board could not be updated'),
        );
        this.#busy.delete(channelId);
      }),
    );
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #refresh(channelId: string): Promise<void> {
    const { boards, tables } = this.#app.services.store;
    const board = boards.get(channelId);
    if (!board) return;
    if (!board.wanted) {
      boards.remove(channelId);
      return this.#takeDown(board);
    }
    const entries = tables.channel(channelId)?.entries ?? 0;
    if (entries === board.shown) return;
    const body = messageBody(this.#app.board(board.guildId, channelId));
    try {
      if (board.messageId) await this.#rest.patch(Routes.channelMessage(channelId, board.messageId), { body });
    } catch (error) {
      if (codeOf(error) === Code.UnknownChannel) boards.remove(channelId);
      if (!NEEDS_A_NEW_MESSAGE.includes(codeOf(error))) throw error;
      if (codeOf(error) !== Code.UnknownMessage) await this.#takeDown(board);
      board.messageId = null;
    }
    const id =
      board.messageId ??
      (
        (await this.#rest.post(Routes.channelMessages(channelId), {
          body: { ...body, nonce: this.#app.services.newId(), enforce_nonce: true },
        })) as APIMessage
      ).id;
    boards.record(channelId, id, entries);
    // Without Pin Messages, or with the pins full, it is kept up to date all the same.
    if (!board.messageId) await this.#rest.put(Routes.channelMessagesPin(channelId, id));
  }

  async #takeDown({ channelId, messageId }: Board): Promise<void> {
    if (messageId) await this.#rest.delete(Routes.channelMessage(channelId, messageId));
  }
}
