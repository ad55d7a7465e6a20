/** Like dice rolled together: `4d6kh3`, `-1d4` or `2d4*10`. */
export interface Pool {
  count: number;
  sides: number;
  /** The sign and any multiplier. */
  factor: number;
  keep?: { highest: boolean; count: number };
}

export interface Dice {
  readonly pools: readonly Readonly<Pool>[];
  readonly flat: number;
}

export const flat = (value: number): Dice => ({ pools: [], flat: value });

export const added = (a: Dice, b: Dice): Dice => ({ pools: [...a.pools, ...b.pools], flat: a.flat + b.flat });

/** The dice so many times and the number once, as for a critical hit. */
export const timesDice = ({ pools, flat }: Dice, count: number): Dice => ({
  pools: pools.flatMap((pool) => (pool.keep ? Array<Pool>(count).fill(pool) : { ...pool, count: pool.count * count })),
  flat,
});

export const times = (dice: Dice, count: number): Dice => ({ ...timesDice(dice, count), flat: dice.flat * count });

const LADDER = [4, 6, 8, 10, 12];

/** Each die one size up, as far as a d12. */
export const stepped = ({ pools, flat }: Dice): Dice => ({
  pools: pools.map((pool) =>
    pool.factor > 0 ? { ...pool, sides: LADDER.find((sides) => sides > pool.sides) ?? pool.sides } : pool,
  ),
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
