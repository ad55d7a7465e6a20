// The other end of `Thread`.
import { parentPort } from 'node:worker_threads';

/** `partsOf` is an async generator of what a task yields. If it throws, the last part is a fault. */
export function serve(partsOf) {
  parentPort.on('message', async ({ task, port, done }) => {
    try {
      for await (const part of partsOf(task)) port.postMessage(part);
    } catch {
      port.postMessage({ fault: 'unreadable' });
    }
    Atomics.store(done, 0, 1);
    Atomics.notify(done, 0);
  });
}
