// Long work as a generator. Other requests may be served at each `yield`, so none may come inside a transaction.

export type Sliced<T> = Generator<void, T, void>;

/** Runs it to its end at once, where nobody else is waiting. */
export function finish<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
