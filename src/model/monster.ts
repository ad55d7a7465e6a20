import type { Sheet } from './table.ts';

/** A stat block. */
export interface Monster {
  name: string;
  sheet: Sheet;
  /** Its traits and actions, for the DM to read. */
  text: string[];
}
