// The shards' connections to Discord's gateway.
import type { REST } from '@discordjs/rest';
import { WebSocketShardEvents as Shard, WebSocketManager } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  GatewayCloseCodes as Close,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { refusedToken, SetupError } from '../settings.ts';
import { Logins } from './logins.ts';
import { refusesToken } from './rest.ts';

export interface Shards {
  count: number;
  /** This machine's. Left out, it runs them all. */
  ids?: number[];
}

/** Neither may throw. */
export interface Listener {
  /** A shard has logged in afresh, and so may have missed events. `covers` says whether a server belongs to it. */
  ready(session: GatewayReadyDispatchData, covers: (guildId: string) => boolean): void;
  event(payload: GatewayDispatchPayload): void;
}

const FATAL: number[] = [
  Close.AuthenticationFailed,
  Close.InvalidShard,
  Close.ShardingRequired,
  Close.InvalidAPIVersion,
  Close.InvalidIntents,
  Close.DisallowedIntents,
];

/** The terminal's server has no number, and is on no shard. */
const shardOf = (guildId: string, count: number): number | undefined =>
  /^\d+$/.test(guildId) ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : undefined;

export class Gateway {
  /** Rejects when Discord closes a connection for good. */
  readonly lost: Promise<never>;
  readonly #manager: WebSocketManager;
  readonly #log: Logger;
  readonly #online = new Set<number>();
  #logins?: Logins;
  #shardsHere?: number;

  constructor(rest: REST, token: string, shards: Shards | undefined, log: Logger) {
    this.#log = log;
    this.#manager = new WebSocketManager({
      token,
      rest,
      intents: GatewayIntentBits.Guilds,
      shardCount: shards?.count ?? null,
      shardIds: shards?.ids ?? null,
      buildIdentifyThrottler: () => this.#logins as Logins,
    });
    this.#manager.on(Shard.Ready, ({ shardId }) => this.#online.add(shardId));
    this.#manager.on(Shard.Resumed, ({ shardId }) => this.#online.add(shardId));
    this.#manager.on(Shard.Error, ({ error: err, shardId }) => log.warn({ err, shardId }, 'Gateway error'));
    this.lost = new Promise((_, reject) => {
      this.#manager.on(Shard.Closed, ({ code, shardId }) => {
        this.#online.delete(shardId);
        if (code === Close.AuthenticationFailed) reject(refusedToken());
        else if (FATAL.includes(code))
          reject(new SetupError(`Discord closed the connection for good, with code ${code}.`));
      });
    });
  }

  get isOnline(): boolean {
    return this.#online.size === this.#shardsHere;
  }

  /** Resolves when every shard is ready. Each passes its events on from the moment that it is. */
  async connect(listener: Listener): Promise<GatewayReadyDispatchData> {
    try {
      return await Promise.race([this.lost, this.#logIn(listener)]);
    } catch (error) {
      if (error instanceof SetupError) throw error;
      if (refusesToken(error)) throw refusedToken();
      const { code, message } = error as NodeJS.ErrnoException;
      throw new SetupError(
        `Discord cannot be reached at ${this.#manager.options.rest.options.api}: ${message || code}. Check the network, and DISCORD_API_URL if it is set.`,
      );
    }
  }

  stopListening(): void {
    this.#manager.removeAllListeners(Shard.Dispatch);
  }

  async close(): Promise<void> {
    await this.#manager.destroy();
  }

  async #logIn(listener: Listener): Promise<GatewayReadyDispatchData> {
    const manager = this.#manager;
    const { session_start_limit: limit } = await manager.fetchGatewayInformation();
    const count = await manager.getShardCount();
    this.#shardsHere = (await manager.getShardIds()).length;
    manager.on(Shard.Dispatch, ({ data }) => listener.event(data));
    const session = new Promise<GatewayReadyDispatchData>((resolve) => {
      manager.on(Shard.Ready, ({ data, shardId }) => {
        listener.ready(data, (guildId) => shardOf(guildId, count) === shardId);
        resolve(data);
      });
    });
    this.#logins = new Logins(limit, () => this.#readLimit(), count, this.#log);
    await this.#logins.first;
    await manager.connect();
    return session;
  }

  async #readLimit(): Promise<APIGatewaySessionStartLimit> {
    const { rest, token } = this.#manager.options;
    // REST drops its token at a 401, and would then not ask at all.
    return ((await rest.setToken(token).get(Routes.gatewayBot())) as APIGatewayBotInfo).session_start_limit;
  }
}
