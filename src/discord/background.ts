// The bot's own work, which takes turns with users' requests.
import type { Logger } from 'pino';
import type { Queue } from '../app/queue.ts';
import type { Sliced } from '../slices.ts';

function* oneSlice<T>(work: () => T): Sliced<T> {
  yield;
  return work();
}

function* slicesOf(step: () => boolean): Sliced<void> {
  while (step()) yield;
}

/** Its promises never reject: an error is logged as `failure`. After a shutdown they never settle. */
export class Background {
  readonly #queue: Queue;
  readonly #log: Logger;

  constructor(queue: Queue, log: Logger) {
    this.#queue = queue;
    this.#log = log;
  }

  once<T>(work: () => T, failure: string): Promise<T | undefined> {
    return this.run(oneSlice(work), failure);
  }

  /** `step` returns whether there was anything to do. */
  untilDone(step: () => boolean, failure: string): Promise<void> {
    return this.run(slicesOf(step), failure);
  }

  run<T>(work: Sliced<T>, failure: string): Promise<T | undefined> {
    return this.#queue.run(work).catch((err) => void this.#log.error({ err }, failure));
  }
}
