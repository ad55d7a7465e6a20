import { type Dice, notation } from './dice.ts';

/** Rolls one die: 1 to `sides`. `about` is whom it concerns, by which a command that is played again finds the same face. */
export type Roller = (sides: number, about?: string) => number;

export interface Roll {
  dice: string;
  total: number;
  /** Every face that counts. Empty for a plain number. */
  faces: number[];
  dropped?: number[];
}

export function roll(dice: Dice, roller: Roller, about?: string): Roll {
  const result: Roll = { dice: notation(dice), total: dice.flat, faces: [] };
  for (const { count, sides, factor, keep } of dice.pools) {
    const faces: number[] = [];
    while (faces.length < count) faces.push(roller(sides, about));
    if (keep) {
      faces.sort((a, b) => (keep.highest ? b - a : a - b));
      result.dropped = [...(result.dropped ?? []), ...faces.splice(keep.count)];
    }
    result.faces.push(...faces);
    result.total += factor * faces.reduce((sum, face) => sum + face, 0);
  }
  return result;
}
