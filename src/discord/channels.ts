// Handles a channel being deleted, and the bot being added to a private thread.
import type { REST } from '@discordjs/rest';
import { type APIChannel, RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { closeChannel } from '../app/closed-channel.ts';
import { botContext, type Services } from '../app/context.ts';
import { occupiedChannels } from '../store/occupied.ts';
import { resumeTimers } from '../timers/pacing.ts';
import type { Background } from './background.ts';
import { codeOf } from './rest.ts';
import { within } from './timeouts.ts';

/** Why a channel's timers stop when Discord says Missing Access. */
export const NO_ACCESS = 'I could not see this channel';

/** While a user waits for an answer. */
const TIMEOUT_MS = 1000;
const MAX_LOOKUPS_AT_ONCE = 10;
const PARENTS_KEPT = 20_000;

export class Channels {
  readonly #rest: REST;
  readonly #services: Services;
  readonly #background: Background;
  /** Of the channels that Discord has been asked about. Empty where there is none, or it would not say. */
  readonly #parents = new LRUCache<string, string>({ max: PARENTS_KEPT });
  /** One search at a time, so that deleting many channels at once asks about each table only once. */
  #searching: Promise<void> = Promise.resolve();

  /** `rest` makes no retries. */
  constructor(rest: REST, services: Services, background: Background) {
    this.#rest = rest;
    this.#services = services;
    this.#background = background;
  }

  /** Returns whether it is done. */
  async close(channelId: string): Promise<boolean> {
    const close = (): boolean => {
      try {
        closeChannel(this.#services, channelId);
        return true;
      } catch (error) {
        this.#services.store.clearCache();
        throw error;
      }
    };
    return (await this.#background.once(close, 'A deleted channel could not be closed')) ?? false;
  }

  /** Discord does not name the threads that go with a channel, so it is asked about each table that may be one. */
  closeThreadsOf(guildId: string, parentId: string): void {
    this.#searching = this.#searching.then(async () => {
      const tables = (): string[] => occupiedChannels(this.#services.store.db, guildId);
      for (const id of (await this.#background.once(tables, "A server's channels could not be read")) ?? []) {
        const parent = this.#parents.get(id);
        if (parent === parentId || (parent === undefined && (await this.#lookUpError(id)) === Code.UnknownChannel))
          await this.close(id);
      }
    });
  }

  /** Returns whether any of them turned out to be deleted, and is now closed. */
  async closeDeleted(channelIds: string[]): Promise<boolean> {
    const closed = await Promise.all(
      channelIds
        .filter((id) => /^\d+$/.test(id))
        .slice(0, MAX_LOOKUPS_AT_ONCE)
        .map(async (id) => (await this.#lookUpErrorWithTimeout(id)) === Code.UnknownChannel && this.close(id)),
    );
    return closed.includes(true);
  }

  async lacksAccessTo(threadId: string): Promise<boolean> {
    return (await this.#lookUpErrorWithTimeout(threadId)) === Code.MissingAccess;
  }

  /** Restarts the timers, if they stopped because the bot had no access. */
  async addedToThread(threadId: string): Promise<void> {
    await this.#background.once(() => {
      const channel = this.#services.store.tables.channel(threadId);
      if (channel?.clock.halted === NO_ACCESS) resumeTimers(botContext(this.#services, channel.guildId, threadId));
    }, 'Timers could not be started again');
  }

  #lookUpErrorWithTimeout(channelId: string): Promise<unknown> {
    return within(TIMEOUT_MS, (signal) => this.#lookUpError(channelId, signal)).catch(() => undefined);
  }

  /** Fetches a channel, and returns Discord's error code if that fails. */
  async #lookUpError(channelId: string, signal?: AbortSignal): Promise<unknown> {
    try {
      const channel = (await this.#rest.get(Routes.channel(channelId), { signal })) as APIChannel;
      this.#parents.set(channelId, ('thread_metadata' in channel && channel.parent_id) || '');
      return undefined;
    } catch (error) {
      if (codeOf(error) === Code.MissingAccess) this.#parents.set(channelId, '');
      return codeOf(error);
    }
  }
}
