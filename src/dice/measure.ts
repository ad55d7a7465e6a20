import type { Dice, Pool } from './dice.ts';

/** The average sum of the highest `kept` dice: for each face, how many of them are expected to reach it. */
function averageOfHighest(count: number, sides: number, kept: number): number {
  let sum = kept;
  for (let face = 2; face <= sides; face++) {
    const reach = (sides - face + 1) / sides;
    // In logarithms, because the chance that none of 200 dice reaches a face underflows.
    let logChance = count * Math.log(1 - reach);
    for (let reaching = 1; reaching <= count; reaching++) {
      logChance += Math.log((((count - reaching + 1) / reaching) * reach) / (1 - reach));
      sum += Math.min(reaching, kept) * Math.exp(logChance);
    }
  }
  return sum;
}

function poolAverage({ count, sides, keep }: Pool): number {
  if (!keep) return (count * (sides + 1)) / 2;
  const highest = averageOfHighest(count, sides, keep.count);
  return keep.highest ? highest : keep.count * (sides + 1) - highest;
}

export const average = ({ pools, flat }: Dice): number =>
  pools.reduce((sum, pool) => sum + pool.factor * poolAverage(pool), flat);

export const maximum = ({ pools, flat }: Dice): number =>
  pools.reduce(
    (sum, { count, sides, factor, keep }) => sum + factor * (keep?.count ?? count) * (factor > 0 ? sides : 1),
    flat,
  );

/** Positive when `a` is the higher amount: the higher average, then the higher maximum. */
export function compareAmounts(a: Dice, b: Dice): number {
  const lead = average(a) - average(b);
  return Math.abs(lead) > 1e-6 ? lead : maximum(a) - maximum(b);
}
