// Work that cannot pause, such as a library's decoding, runs in a thread. Slices cannot await, so they look in on it.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Sliced } from '../slices.ts';
import { refuse } from '../text/refusal.ts';

const MOST_HEAP_MEGABYTES = 400;
const MOST_SECONDS = 15;
/** A thread holds about 100 MB, so it is kept only for a file that follows soon. */
const IDLE_MS = 10_000;

interface Job {
  port: MessagePort;
  /** Shared with the thread, which sets it to 1. */
  done: Int32Array;
  until: number;
}

const isDone = ({ done }: Job): boolean => Atomics.load(done, 0) === 1;

/** Its script gets `{ task, port, done }`, posts any number of parts to the port, and then sets `done`. */
export class Thread<Task, Part> {
  readonly #script: URL;
  readonly #tooHeavy: string;
  #worker?: Worker;
  #latest?: Job;
  #idle?: NodeJS.Timeout;

  /** `tooHeavy` is the refusal for a task that takes too long or too much memory. */
  constructor(script: URL, tooHeavy: string) {
    this.#script = script;
    this.#tooHeavy = tooHeavy;
  }

  *run(task: Task): Sliced<Part[]> {
    const job = yield* this.#do(task);
    const parts: Part[] = [];
    try {
      if (!isDone(job)) refuse(this.#tooHeavy);
      for (let got = receiveMessageOnPort(job.port); got; got = receiveMessageOnPort(job.port)) {
        parts.push(got.message);
        yield;
      }
      return parts;
    } finally {
      job.port.close();
    }
  }

  /** One at a time, so that many uploads take no more memory than one. */
  *#do(task: Task): Sliced<Job> {
    while (this.#latest && !isDone(this.#latest)) yield* this.#untilOver(this.#latest);
    const { port1, port2 } = new MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    const job = { port: port1, done, until: performance.now() + MOST_SECONDS * 1000 };
    this.#latest = job;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ task, port: port2, done }, [port2]);
    clearTimeout(this.#idle);
    yield* this.#untilOver(job);
    if (job === this.#latest) this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    return job;
  }

  *#untilOver(job: Job): Sliced<void> {
    while (job === this.#latest && Atomics.wait(job.done, 0, 0, 1) === 'timed-out') {
      if (performance.now() > job.until) this.#stop();
      yield;
    }
  }

  #start(): Worker {
    const resourceLimits = { maxOldGenerationSizeMb: MOST_HEAP_MEGABYTES };
    const worker = new Worker(this.#script, { resourceLimits, execArgv: [] });
    worker.on('error', () => worker === this.#worker && this.#stop());
    worker.unref();
    return worker;
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
    this.#latest = undefined;
  }
}
