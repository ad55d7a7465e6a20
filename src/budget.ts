// A cap on the work of one command, timer or slice, so that none can hold up the other servers.
// Work is counted and not timed, so the same command gets the same answer on any machine.

import { Refusal } from './text/refusal.ts';

/** A unit is at most about a microsecond of work. */
export const BUDGET = 50_000;

export class OverBudget extends Refusal {
  constructor() {
    super(
      'That is more work than I do for one command, so nothing was changed. Use fewer targets, dice or conditions at a time. In a fight that has grown too heavy, the DM can `/undo`, `/clear` or `/remove`.',
    );
  }
}

let spent = 0;
let limit = Number.POSITIVE_INFINITY;

/** Called wherever the amount of work depends on what users gave. Outside `withBudget` it has no limit. */
export function spend(units: number): void {
  spent += units;
  if (spent > limit) throw new OverBudget();
}

/** Runs synchronous work with a budget of its own. */
export function withBudget<T>(work: () => T, units = BUDGET): T {
  const spentOutside = spent;
  const limitOutside = limit;
  spent = 0;
  limit = units;
  try {
    return work();
  } finally {
    spent = spentOutside;
    limit = limitOutside;
  }
}

/** For work that must not be refused, and is no more than one command has already done. */
export const withoutBudget = <T>(work: () => T): T => withBudget(work, Number.POSITIVE_INFINITY);

/** Since the innermost `withBudget` began. */
export const spentSoFar = (): number => spent;

/** What it costs to read or write this much JSON. */
export const costOfJson = ({ length }: string): number => length / 80;
