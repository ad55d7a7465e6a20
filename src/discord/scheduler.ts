// Looks every few seconds for timers that are due, and data that is due for deletion. All of it is in SQLite, so a restart loses none.

import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { eraseSome } from '../history/erase.ts';
import type { OutgoingMessage } from '../store/outbox.ts';
import type { Timer } from '../store/timers.ts';
import type { Background } from './background.ts';
import type { BoardUpdater } from './board-updater.ts';
import type { Membership } from './membership.ts';
import type { Poster } from './poster.ts';

const EVERY_MS = 5000;

interface Parts {
  app: App;
  background: Background;
  poster: Poster;
  boards: BoardUpdater;
  membership: Membership;
  log: Logger;
}

export class Scheduler {
  readonly #parts: Parts;
  readonly #interval: NodeJS.Timeout;
  /** A tick joins the work that an earlier one has yet to finish. */
  readonly #waking = new Map<string, Promise<void>>();
  #deleting?: Promise<void>;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#interval = setInterval(
      () => this.tick().catch((err) => parts.log.error({ err }, 'Timers could not be read')),
      EVERY_MS,
    ).unref();
  }

  /** It takes only a few channels at a time, which keeps a backlog well under Discord's rate limit. */
  async tick(): Promise<void> {
    const { store, now } = this.#parts.app.services;
    const waking = store.timers.due(now()).map((timer) => {
      const { channelId } = timer;
      const woken = this.#waking.get(channelId) ?? this.#wake(timer).finally(() => this.#waking.delete(channelId));
      this.#waking.set(channelId, woken);
      return woken;
    });
    // A long erasure must not put off the wiping of those that are done.
    if (this.#deleting) void this.#tidy();
    this.#deleting ??= this.#delete().finally(() => {
      this.#deleting = undefined;
    });
    await Promise.all([...waking, this.#deleting]);
  }

  stop(): void {
    clearInterval(this.#interval);
  }

  async #wake({ guildId, channelId }: Timer): Promise<void> {
    const { app, background, poster, boards } = this.#parts;
    // A purge may have come first, and waking would store the channel again.
    const wake = (): OutgoingMessage[] =>
      app.services.store.tables.channel(channelId) ? app.wake(guildId, channelId) : [];
    const outgoing = (await background.once(wake, 'A timer failed')) ?? [];
    for (const message of outgoing) await poster.post(message);
    // After the post, which reopens an archived thread.
    boards.touch(channelId);
  }

  async #delete(): Promise<void> {
    const { app, background, membership } = this.#parts;
    const { store } = app.services;
    await Promise.all([
      background.untilDone(() => eraseSome(store), 'An erasure failed'),
      background.untilDone(() => membership.purgeSome(), 'A purge failed'),
    ]);
    await this.#tidy();
  }

  #tidy(): Promise<void> {
    const { app, log } = this.#parts;
    return app.services.store.tidy().catch((err) => log.error({ err }, 'Deleted data could not be wiped'));
  }
}
