import { OverBudget } from '../budget.ts';
import { Refusal } from './refusal.ts';

/** The refusal in place of its being thrown. Running out of budget still stops the command. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof OverBudget)) return error;
    throw error;
  }
}

/** Undefined if it refuses. */
export function attempt<T>(read: () => T): T | undefined {
  const result = orRefusal(read);
  return result instanceof Refusal ? undefined : result;
}
