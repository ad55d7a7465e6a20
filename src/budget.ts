// A cap on the work of one command, timer or slice, so that none can hold up the other servers.
// Work is counted and not timed, so the same command gets the same answer on any machine.

import { Refusal } from './text/refusal.ts';

/** A unit is at most about a microsecond of work. */
export const BUDGET = 60_000;

export class OverBudget extends Refusal {
  constructor() {
    super(
      'That is more work than I do for one command, so nothing was changed. Use fewer targets, dice or conditions at a time. In a fight that has grown too heavy, the DM can `/undo`, `/clear` or `/remove`.',
    );
  }
}

let left = Number.POSITIVE_INFINITY;

/** Called wherever the amount of work depends on what users gave. Outside `withBudget` it has no limit. */
export function spend(units: number): void {
  left -= units;
  if (left < 0) throw new OverBudget();
}

/** Runs synchronous work with a budget of its own. */
export function withBudget<T>(work: () => T, units = BUDGET): T {
  const outer = left;
  left = units;
  try {
    return work();
  } finally {
    left = outer;
  }
}
