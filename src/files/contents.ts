// What a file holds. The libraries that decode it are large and cannot pause, so they have a thread of their own.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Sliced } from '../slices.ts';
import { refuse } from '../text/refusal.ts';
import { MOST, TOO_MANY_VALUES } from './text-file.ts';

const MOST_UNPACKED_MEGABYTES = 40;
const MOST_HEAP_MEGABYTES = 400;
const MOST_SECONDS = 15;
/** The thread holds about 100 MB, so it is kept only for a file that follows soon. */
const IDLE_MS = 10_000;

const FAULTS = {
  unreadable:
    'I cannot read that file: it is neither text nor a sound .xlsx workbook. Save it again as .json, .csv or .xlsx, with no password.',
  unpacked: `That file unpacks to too much: the limit is ${MOST_UNPACKED_MEGABYTES} MB. Split it.`,
  cells: TOO_MANY_VALUES,
};
const TOO_HEAVY = 'That file takes too long or too much memory to unpack. Save the sheet that you need as CSV.';

export interface Worksheet {
  name: string;
  rows: string[][];
}
export type Contents = { text: string } | { worksheets: Worksheet[] };

type Part = { text: string } | { sheet: string; rows: string[][] } | { fault: keyof typeof FAULTS };

interface Job {
  port: MessagePort;
  /** Shared with the thread, which sets it to 1. */
  done: Int32Array;
  until: number;
}

let thread: Worker | undefined;
let latest: Job | undefined;
let idle: NodeJS.Timeout | undefined;

const isDone = ({ done }: Job): boolean => Atomics.load(done, 0) === 1;

function stopThread(): void {
  void thread?.terminate();
  [thread, latest] = [undefined, undefined];
}

function startThread(): Worker {
  const started = new Worker(new URL('./decoder.js', import.meta.url), {
    workerData: { unpacked: MOST_UNPACKED_MEGABYTES * 2 ** 20, cells: MOST.values },
    resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MEGABYTES },
    execArgv: [],
  });
  started.on('error', () => started === thread && stopThread());
  started.unref();
  return started;
}

/** Until the thread has nothing to do. Slices cannot await, so each waits a moment. */
function* untilOver(job: Job): Sliced<void> {
  while (job === latest && Atomics.wait(job.done, 0, 0, 1) === 'timed-out') {
    if (performance.now() > job.until) stopThread();
    yield;
  }
}

/** One file at a time, so that many uploads take no more memory than one. */
function* decode(bytes: Uint8Array): Sliced<Job> {
  while (latest && !isDone(latest)) yield* untilOver(latest);
  const { port1, port2 } = new MessageChannel();
  const job = {
    port: port1,
    done: new Int32Array(new SharedArrayBuffer(4)),
    until: performance.now() + MOST_SECONDS * 1000,
  };
  latest = job;
  thread ??= startThread();
  thread.postMessage({ bytes, port: port2, done: job.done }, [port2]);
  clearTimeout(idle);
  yield* untilOver(job);
  if (job === latest) idle = setTimeout(stopThread, IDLE_MS).unref();
  return job;
}

export function* contentsOf(bytes: Uint8Array = new Uint8Array()): Sliced<Contents> {
  const job = yield* decode(bytes);
  const worksheets: Worksheet[] = [];
  try {
    if (!isDone(job)) refuse(TOO_HEAVY);
    for (;;) {
      const part: Part | undefined = receiveMessageOnPort(job.port)?.message;
      yield;
      if (!part) return { worksheets };
      if ('text' in part) return part;
      if ('fault' in part) refuse(FAULTS[part.fault]);
      if (worksheets.at(-1)?.name === part.sheet) worksheets.at(-1)?.rows.push(...part.rows);
      else worksheets.push({ name: part.sheet, rows: part.rows });
    }
  } finally {
    job.port.close();
  }
}

export function* readText(bytes?: Uint8Array): Sliced<string> {
  const contents = yield* contentsOf(bytes);
  return 'text' in contents ? contents.text : refuse('That is a workbook. Only `/bestiary import` takes one.');
}
