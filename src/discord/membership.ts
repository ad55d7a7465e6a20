// Which servers the bot is in. A server's data goes 30 days after the bot is removed from it.
import { type Client, Events, ShardClientUtil } from 'discord.js';
import type { Logger } from 'pino';
import type { Services } from '../app/call.ts';
import { DAY } from '../pace/clock.ts';

const KEPT_FOR = 30 * DAY;

export class Membership {
  readonly #client: Client;
  readonly #services: Services;
  readonly #log: Logger;

  /** `client` is ready. A server in an outage stays in its cache and is announced by another event, so it never counts as gone. */
  constructor(client: Client, services: Services, log: Logger) {
    this.#client = client;
    this.#services = services;
    this.#log = log;
    const { store, now } = services;
    const write = (work: () => void): void => {
      try {
        store.write(work);
      } catch (err) {
        log.error({ err }, 'A change of servers could not be noted');
      }
    };
    client.on(Events.GuildCreate, ({ id }) => write(() => store.servers.arePresent([id])));
    client.on(Events.GuildDelete, ({ id }) => write(() => store.servers.isRemoved(id, now())));
    // Removals and invitations while the bot was offline.
    write(() => {
      for (const id of store.servers.present())
        if (this.#isMine(id) && !client.guilds.cache.has(id)) store.servers.isRemoved(id, now());
      store.servers.arePresent(client.guilds.cache.keys());
    });
  }

  purgeSome(): void {
    const { store, now } = this.#services;
    const guildId = store.servers.removedBefore(now() - KEPT_FOR);
    if (!guildId || !this.#client.isReady()) return;
    if (this.#client.guilds.cache.has(guildId)) store.write(() => store.servers.arePresent([guildId]));
    else if (store.write(() => store.servers.purgeSome(guildId)))
      this.#log.info({ guildId }, "A server's data was purged");
    store.forget();
  }

  /** Of another machine's servers, and of the terminal's, this bot can know nothing. */
  #isMine(guildId: string): boolean {
    const { options, ws } = this.#client;
    return /^\d+$/.test(guildId) && ws.shards.has(ShardClientUtil.shardIdForGuildId(guildId, options.shardCount ?? 1));
  }
}
