// Posts the public messages that no reply carried, and keeps the outbox up to date.

import { DiscordAPIError, type REST } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import type { Attachments } from './attachments.ts';
import { type Channels, NO_ACCESS } from './channels.ts';
import { refusesToken } from './rest.ts';
import { backOff } from './timeouts.ts';

const RECORD_AFTER_MS = 50;

/** Errors that the next reminder would get too. */
const PERMANENT_ERRORS = new Map<string | number, string>([
  [Code.UnknownChannel, 'Discord said that this channel was gone'],
  [Code.UnknownGuild, 'Discord said that this server was gone'],
  [Code.MissingAccess, NO_ACCESS],
  [Code.MissingPermissions, 'I was not allowed to post here'],
  [Code.ThreadLocked, 'this thread was locked'],
]);

export class Poster {
  readonly #rest: REST;
  readonly #attachments: Attachments;
  readonly #app: App;
  readonly #store: Store;
  readonly #channels: Channels;
  readonly #log: Logger;
  #recording?: NodeJS.Timeout;
  #stopped = false;

  constructor(rest: REST, attachments: Attachments, app: App, channels: Channels, log: Logger) {
    this.#channels = channels;
    this.#app = app;
    this.#rest = rest;
    this.#attachments = attachments;
    this.#store = app.services.store;
    this.#log = log;
  }

  /** The next command records it for free. If none comes soon, a write of its own does. */
  delivered({ id }: OutgoingMessage): void {
    if (this.#stopped) return;
    this.#store.outbox.delivered.add(id);
    this.#recording ??= setTimeout(() => this.#record(), RECORD_AFTER_MS).unref();
    this.#recording.refresh();
  }

  /** Returns Discord's refusal, if it will never take the message. Any other failure is tried again later. */
  async post(outgoing: OutgoingMessage, attempt = 1): Promise<DiscordAPIError | undefined> {
    if (this.#stopped) return undefined;
    const { channelId, nonce, message, turn } = outgoing;
    if (turn && this.#store.tables.channel(channelId)?.turn !== turn) {
      this.delivered(outgoing);
      return undefined;
    }
    try {
      await this.#attachments.send(message, ({ body, files }) =>
        this.#rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
      );
      this.delivered(outgoing);
    } catch (err) {
      this.#log.warn({ err, channelId }, 'A receipt could not be posted');
      if (err instanceof DiscordAPIError && !refusesToken(err)) {
        this.delivered(outgoing);
        const why = PERMANENT_ERRORS.get(err.code);
        const closed = err.code === Code.UnknownChannel && (await this.#channels.close(channelId));
        if (why && !closed) this.#app.halt(channelId, why);
        return err;
      }
      setTimeout(() => this.post(outgoing, attempt + 1), backOff(attempt)).unref();
    }
    return undefined;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#recording);
  }

  #record(): void {
    try {
      this.#store.recordDeliveries();
    } catch (err) {
      this.#log.warn({ err }, 'Deliveries could not be recorded');
    }
  }
}
