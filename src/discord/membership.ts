// Which servers the bot is in. A server's data goes 30 days after the bot is removed from it.
import type { Logger } from 'pino';
import type { Services } from '../app/context.ts';
import { DAY } from '../timers/clock.ts';

const KEPT_FOR = 30 * DAY;

export class Membership {
  readonly #services: Services;
  readonly #isOnline: () => boolean;
  readonly #log: Logger;
  /** As Discord last reported them, which is right even if the database write failed. */
  readonly #guildIds = new Set<string>();

  constructor(services: Services, isOnline: () => boolean, log: Logger) {
    this.#services = services;
    this.#isOnline = isOnline;
    this.#log = log;
  }

  /**
   * Takes a shard's whole list, which shows the removals and invitations that it missed. A server in an outage is on
   * the list. Of those that the shard does not cover, it can know nothing.
   */
  listed(guildIds: string[], covers: (guildId: string) => boolean): void {
    const { store, now } = this.#services;
    for (const id of this.#guildIds) if (covers(id)) this.#guildIds.delete(id);
    for (const id of guildIds) this.#guildIds.add(id);
    this.#write(() => {
      for (const id of store.servers.present())
        if (!this.#guildIds.has(id) && covers(id)) store.servers.markRemoved(id, now());
      store.servers.markPresent(guildIds);
    });
  }

  joined(guildId: string): void {
    if (this.#guildIds.has(guildId)) return;
    this.#guildIds.add(guildId);
    this.#write(() => this.#services.store.servers.markPresent([guildId]));
  }

  left(guildId: string): void {
    const { store, now } = this.#services;
    this.#guildIds.delete(guildId);
    this.#write(() => store.servers.markRemoved(guildId, now()));
  }

  /** One small step. Returns whether there was anything to do. */
  purgeSome(): boolean {
    const { store, now } = this.#services;
    const guildId = store.servers.removedBefore(now() - KEPT_FOR);
    if (!guildId || !this.#isOnline()) return false;
    if (this.#guildIds.has(guildId)) store.write(() => store.servers.markPresent([guildId]));
    else if (store.write(() => store.servers.purgeSome(guildId)))
      this.#log.info({ guildId }, "A server's data was purged");
    store.clearCache();
    return true;
  }

  #write(work: () => void): void {
    try {
      this.#services.store.write(work);
    } catch (err) {
      this.#log.error({ err }, 'A change of servers could not be saved');
    }
  }
}
