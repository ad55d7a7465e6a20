// How long to wait for Discord, and how long between tries.

const RETRY_MS = { first: 2000, longest: 600_000 };

/** The wait after this many failures in a row. */
export const backOff = (failures: number): number => Math.min(RETRY_MS.first * 2 ** (failures - 1), RETRY_MS.longest);

/** Gives up on a request after `ms`. Its signal alone would not do, since REST sleeps through a 429 regardless. */
export function within<T>(ms: number, request: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`There was no answer within ${Math.round(ms)} ms`));
      controller.abort();
    }, ms);
    request(controller.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
