// Shares the process between users: each gets a turn, and long work runs a slice at a time.

import type { Sliced } from '../slices.ts';
import { type App, refusal } from './app.ts';
import type { Answer, Request } from './request.ts';

/** No further request or slice is begun after this long, until the event loop has had a turn. */
const SLICE_MS = 8;
const MOST_JOBS_A_USER = 3;

interface Waiting {
  request: Request;
  resolve: (answer: Answer) => void;
}

/** Returns whether the job is over. */
type Job = () => boolean;

/** First in, first out for each user, and the users in turn. */
class Lanes<T> {
  readonly #lanes = new Map<string, T[]>();

  get isEmpty(): boolean {
    return !this.#lanes.size;
  }

  lengthOf(userId: string): number {
    return this.#lanes.get(userId)?.length ?? 0;
  }

  add(userId: string, item: T): void {
    const lane = this.#lanes.get(userId);
    if (lane) lane.push(item);
    else this.#lanes.set(userId, [item]);
  }

  take(): [userId: string, item: T] | undefined {
    const [userId, lane] = this.#lanes.entries().next().value ?? [];
    if (userId === undefined || !lane) return undefined;
    const item = lane.shift() as T;
    this.#lanes.delete(userId);
    if (lane.length) this.#lanes.set(userId, lane);
    return [userId, item];
  }
}

export class Queue {
  readonly #app: App;
  readonly #requests = new Lanes<Waiting>();
  readonly #jobs = new Lanes<Job>();
  #next?: NodeJS.Immediate;
  #stopped = false;

  constructor(app: App) {
    this.#app = app;
  }

  /** Never rejects. Requests that arrive together share one transaction. */
  answer(request: Request): Promise<Answer> {
    return new Promise((resolve) => {
      this.#requests.add(request.userId, { request, resolve });
      this.#schedule();
    });
  }

  /** With no user, it is the bot's own work. */
  run<T>(work: Sliced<T>, userId = ''): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#jobs.add(userId, () => {
        try {
          const step = work.next();
          if (step.done) resolve(step.value);
          return Boolean(step.done);
        } catch (error) {
          reject(error);
          return true;
        }
      });
      this.#schedule();
    });
  }

  /** What has not begun or ended is dropped, and its promise never settles. */
  stop(): void {
    this.#stopped = true;
    clearImmediate(this.#next);
  }

  #schedule(): void {
    if (!this.#stopped) this.#next ??= setImmediate(() => this.#serve());
  }

  #serve(): void {
    this.#next = undefined;
    const until = performance.now() + SLICE_MS;
    if (!this.#requests.isEmpty) this.#answerSome(until);
    // Always one slice, so that a stream of requests cannot starve the jobs.
    for (let taken = this.#jobs.take(); taken; taken = performance.now() < until ? this.#jobs.take() : undefined) {
      const [userId, job] = taken;
      if (!job()) this.#jobs.add(userId, job);
    }
    if (!this.#requests.isEmpty || !this.#jobs.isEmpty) this.#schedule();
  }

  #answerSome(until: number): void {
    const batch: Waiting[] = [];
    const next = (): Request | undefined => {
      const [, waiting] = (!batch.length || performance.now() < until ? this.#requests.take() : undefined) ?? [];
      if (waiting) batch.push(waiting);
      return waiting?.request;
    };
    const first = next() as Request;
    const answers = this.#requests.isEmpty ? [this.#app.begin(first)] : this.#app.beginAll(first, next);
    for (const [index, { request, resolve }] of batch.entries()) {
      const answer = answers[index];
      if (answer?.kind !== 'working') resolve(answer as Answer);
      else if (this.#jobs.lengthOf(request.userId) < MOST_JOBS_A_USER)
        this.run(answer.work, request.userId).then(resolve);
      else resolve(refusal('I am still at work on your earlier commands. Try again when they are answered.'));
    }
  }
}
