/** Like dice rolled together: `4d6kh3`, `-1d4` or `2d4*10`. */
export interface Pool {
  count: number;
  sides: number;
  /** The sign and any multiplier. */
  factor: number;
  keep?: { highest: boolean; count: number };
}

export interface Dice {
  pools: Pool[];
  flat: number;
}

export const flat = (value: number): Dice => ({ pools: [], flat: value });

export const die = (sides: number, count = 1, factor = 1): Dice => ({ pools: [{ count, sides, factor }], flat: 0 });

export const added = (a: Dice, b: Dice): Dice => ({ pools: [...a.pools, ...b.pools], flat: a.flat + b.flat });

/** For a critical hit: the dice twice, the number once. */
export const doubled = ({ pools, flat }: Dice): Dice => ({
  pools: pools.flatMap((pool) => (pool.keep ? [pool, pool] : { ...pool, count: pool.count * 2 })),
  flat,
});

/** The normal form, which parses back to the same dice. */
export function notation({ pools, flat }: Dice): string {
  const terms = pools.map(({ count, sides, factor, keep }) => {
    const kept = keep ? `k${keep.highest ? 'h' : 'l'}${keep.count}` : '';
    return `${factor < 0 ? '-' : '+'}${count}d${sides}${kept}${Math.abs(factor) === 1 ? '' : `*${Math.abs(factor)}`}`;
  });
  if (flat || !terms.length) terms.push(flat < 0 ? `${flat}` : `+${flat}`);
  return terms.join('').replace(/^\+/, '');
}
