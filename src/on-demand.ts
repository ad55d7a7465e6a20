// Code that few commands need stays on the disk until one does.
import type { Sliced } from './slices.ts';

const MOST_WAIT_MS = 10_000;

const loaders: (() => Promise<unknown>)[] = [];

/** For a caller that runs slices to their end at once, and so cannot wait for an import. */
export const loadAll = (): Promise<unknown> => Promise.all(loaders.map((load) => load()));

/** Slices cannot await, so they give way until the module is there. */
export function onDemand<Module extends object>(importIt: () => Promise<Module>): () => Sliced<Module> {
  let module: Module | undefined;
  let failure: unknown;
  const load = async (): Promise<void> => {
    module ??= await importIt();
  };
  loaders.push(load);
  return function* () {
    if (module) return module;
    failure = undefined;
    load().catch((error) => {
      failure = error;
    });
    for (const until = performance.now() + MOST_WAIT_MS; !module; yield)
      if (failure || performance.now() > until) throw failure ?? new Error('A module did not load in time');
    return module;
  };
}
