// Paces logins, since Discord resets a token that has used up its logins for the day.
// Discord keeps the count, so the pace holds across restarts and machines.
import { setTimeout as sleep } from 'node:timers/promises';
import { type IIdentifyThrottler, SimpleIdentifyThrottler } from '@discordjs/ws';
import type { APIGatewaySessionStartLimit as Limit } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { refusesToken } from './rest.ts';
import { backOff } from './timeouts.ts';

/** Never spent: Discord's count may lag. */
const RESERVE = 10;

/** Half of the day's logins are free. The rest are spread over the time that is left. */
export function loginPause({ total, remaining, reset_after: untilReset }: Limit, shardCount: number): number {
  if (remaining - shardCount >= total / 2) return 0;
  const rounds = Math.floor((remaining - RESERVE) / shardCount);
  return Math.ceil(untilReset / Math.max(1, rounds));
}

export class Logins implements IIdentifyThrottler {
  /** The wait before the first login. */
  readonly first: Promise<void>;
  readonly #readLimit: () => Promise<Limit>;
  readonly #shardCount: number;
  readonly #log: Logger;
  readonly #spacing: SimpleIdentifyThrottler;
  /** A round lets each shard log in once. Its wait outlasts a connection that Discord closes meanwhile. */
  #round: { opens: Promise<void>; shardIds: Set<number> };

  constructor(limit: Limit, readLimit: () => Promise<Limit>, shardCount: number, log: Logger) {
    this.#readLimit = readLimit;
    this.#shardCount = shardCount;
    this.#log = log;
    this.#spacing = new SimpleIdentifyThrottler(limit.max_concurrency);
    this.first = this.#pause(limit);
    this.#round = { opens: this.first, shardIds: new Set() };
  }

  async waitForIdentify(shardId: number, signal: AbortSignal): Promise<void> {
    if (this.#round.shardIds.has(shardId)) this.#round = { opens: this.#nextRound(), shardIds: new Set() };
    const { opens, shardIds } = this.#round;
    await opens;
    signal.throwIfAborted();
    await this.#spacing.waitForIdentify(shardId, signal);
    signal.throwIfAborted();
    shardIds.add(shardId);
  }

  /** Never rejects: the gateway would log in all the same. */
  async #nextRound(): Promise<void> {
    for (let failures = 1; ; failures++) {
      try {
        return await this.#pause(await this.#readLimit());
      } catch (err) {
        // The gateway refuses it too, which ends the bot.
        if (refusesToken(err)) return;
        this.#log.warn({ err }, 'The count of logins could not be read');
        await sleep(backOff(failures), undefined, { ref: false });
      }
    }
  }

  async #pause(limit: Limit): Promise<void> {
    const ms = loginPause(limit, this.#shardCount);
    if (!ms) return;
    this.#log.warn(
      `Only ${limit.remaining} of today's ${limit.total} logins are left, so the next waits ${Math.ceil(ms / 1000)} s. Look in this log for a loop of restarts.`,
    );
    await sleep(ms);
  }
}
