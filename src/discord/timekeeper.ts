// Looks every few seconds for timers that are due, and data that is to go. All of it is in SQLite, so a restart loses none.

import type { Logger } from 'pino';
import type { App } from '../app/app.ts';
import { eraseSome } from '../app/erase.ts';
import type { BoardKeeper } from './board-keeper.ts';
import type { Courier } from './courier.ts';
import type { Membership } from './membership.ts';

const EVERY_MS = 5000;

export class Timekeeper {
  readonly #app: App;
  readonly #courier: Courier;
  readonly #boards: BoardKeeper;
  readonly #membership: Membership;
  readonly #interval: NodeJS.Timeout;

  constructor(app: App, courier: Courier, boards: BoardKeeper, membership: Membership, log: Logger) {
    this.#membership = membership;
    this.#app = app;
    this.#courier = courier;
    this.#boards = boards;
    this.#interval = setInterval(
      () => this.tick().catch((err) => log.error({ err }, 'Timers could not be read')),
      EVERY_MS,
    ).unref();
  }

  /** It takes only a few channels at a time, which keeps a backlog well under Discord's rate limit. */
  async tick(): Promise<void> {
    const { store, now } = this.#app.services;
    eraseSome(store);
    this.#membership.purgeSome();
    await Promise.all(
      store.timers.due(now()).map(async ({ guildId, channelId }) => {
        for (const owed of this.#app.wake(guildId, channelId)) await this.#courier.post(owed);
        // After the post, which reopens an archived thread.
        this.#boards.touch(channelId);
      }),
    );
  }

  stop(): void {
    clearInterval(this.#interval);
  }
}
