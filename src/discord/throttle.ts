import { refuse } from '../text/refusal.ts';
import { plural } from '../text/words.ts';
import { MINUTE } from '../timers/clock.ts';

/** Limits one user's commands in any minute. A limit of 0 is none. */
export class Throttle {
  readonly #limit: number;
  readonly #now: () => number;
  /** Users by their latest command, the oldest first. */
  readonly #recent = new Map<string, number[]>();

  constructor(limit: number, now: () => number) {
    this.#limit = limit;
    this.#now = now;
  }

  admit(userId: string): void {
    if (!this.#limit) return;
    const now = this.#now();
    for (const [id, times] of this.#recent) {
      if (times.some((time) => now - time < MINUTE)) break;
      this.#recent.delete(id);
    }
    const times = (this.#recent.get(userId) ?? []).filter((time) => now - time < MINUTE);
    if (times.length >= this.#limit) {
      const wait = Math.ceil(((times[0] ?? now) + MINUTE - now) / 1000);
      refuse(
        `That is over ${plural(this.#limit, 'command')} in a minute. Nothing was changed; try again in ${plural(wait, 'second')}.`,
      );
    }
    this.#recent.delete(userId);
    this.#recent.set(userId, [...times, now]);
  }
}
