import { createHash, randomInt } from 'node:crypto';
import type { Roller } from './roll.ts';

export const fairRoller: Roller = (sides) => randomInt(sides) + 1;

/** The same seed gives the same rolls. */
export function seededRoller(seed: string): Roller {
  let rolls = 0;
  return (sides) => (createHash('sha256').update(`${seed}:${rolls++}`).digest().readUIntBE(0, 6) % sides) + 1;
}
