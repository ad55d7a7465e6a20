import { spend } from '../budget.ts';
import { isPerDie, type Operator, operatorNotation, type Selector } from './operators.ts';

/** Like dice rolled together: `4d6kh3`, `-1d4` or `2d4*10`. */
export interface Pool {
  readonly count: number;
  readonly sides: number;
  /** The sign and any multiplier. */
  readonly factor: number;
  readonly operators?: readonly Operator[];
}

/** `(1d8+3)/2`, rounded down and then multiplied. */
export interface Quotient {
  readonly dividend: Dice;
  readonly divisor: number;
  /** Of the dice in it. */
  readonly count: number;
  readonly factor: number;
}

/** A sum. Brackets are multiplied out, so only a division nests. */
export interface Dice {
  readonly pools: readonly (Pool | Quotient)[];
  readonly flat: number;
}

export const flat = (value: number): Dice => ({ pools: [], flat: value });

export const added = (a: Dice, b: Dice): Dice => ({ pools: [...a.pools, ...b.pools], flat: a.flat + b.flat });

export const sumOf = (parts: readonly { dice: Dice }[]): Dice => ({
  pools: parts.flatMap(({ dice }) => dice.pools),
  flat: parts.reduce((sum, { dice }) => sum + dice.flat, 0),
});

/** One roll, multiplied. Adding 0 turns −0 into 0. */
export const scaled = ({ pools, flat }: Dice, by: number): Dice => ({
  pools: pools.map((pool) => ({ ...pool, factor: pool.factor * by })),
  flat: flat * by + 0,
});

export function divided(dividend: Dice, divisor: number): Dice {
  if (!dividend.pools.length) return flat(Math.floor(dividend.flat / divisor));
  return divisor === 1 ? dividend : { pools: [{ dividend, divisor, count: countOf(dividend), factor: 1 }], flat: 0 };
}

function repeated(pool: Pool | Quotient, count: number): (Pool | Quotient)[] {
  if ('sides' in pool && (pool.operators?.every(isPerDie) ?? true)) return [{ ...pool, count: pool.count * count }];
  spend(count);
  return Array(count).fill(pool);
}

/** The dice so many times and the numbers once, as for a critical hit. */
export const timesDice = ({ pools, flat }: Dice, count: number): Dice => ({
  pools: pools.flatMap((pool) =>
    'sides' in pool
      ? repeated(pool, count)
      : { ...pool, count: pool.count * count, dividend: timesDice(pool.dividend, count) },
  ),
  flat,
});

/** So many whole rolls, as for stacks. */
export const times = (dice: Dice, count: number): Dice =>
  count === 1 ? dice : { pools: dice.pools.flatMap((pool) => repeated(pool, count)), flat: dice.flat * count };

/** Changes or removes the pools that raise the total. */
function withGains(dice: Dice, change: (pool: Pool) => Pool[], sign = 1): Dice {
  const parts = dice.pools.map((pool) => {
    const way = sign * Math.sign(pool.factor);
    if ('sides' in pool) return { dice: { pools: way > 0 ? change(pool) : [pool], flat: 0 } };
    return { dice: scaled(divided(withGains(pool.dividend, change, way), pool.divisor), pool.factor) };
  });
  return added(sumOf(parts), flat(dice.flat));
}

/** The numbers and the penalty dice. */
export const withoutBonusDice = (dice: Dice): Dice => withGains(dice, () => []);

const LADDER = [4, 6, 8, 10, 12];

/** Each die one size up, as far as a d12. One that explodes on its highest face still does. */
export const stepped = (dice: Dice): Dice =>
  withGains(dice, (pool) => {
    const sides = LADDER.find((size) => size > pool.sides) ?? pool.sides;
    const operators = pool.operators?.map((operator) => {
      if (operator.kind !== 'e' && operator.kind !== 'ra') return operator;
      const selectors = operator.selectors.map((one) =>
        one.by === '=' && one.value === pool.sides ? { ...one, value: sides } : one,
      );
      return { ...operator, selectors: selectors as [Selector, ...Selector[]] };
    });
    return [{ ...pool, sides, operators }];
  });

export const countOf = ({ pools }: Dice): number => pools.reduce((sum, { count }) => sum + count, 0);

function poolNotation(pool: Pool | Quotient): string {
  if ('sides' in pool) return `${pool.count}d${pool.sides}${pool.operators?.map(operatorNotation).join('') ?? ''}`;
  const dividend = notation(pool.dividend);
  return `${/[-+*/]/.test(dividend) ? `(${dividend})` : dividend}/${pool.divisor}`;
}

/** The normal form, which parses back to the same dice. */
export function notation({ pools, flat }: Dice): string {
  let text = '';
  for (const pool of pools) {
    const size = Math.abs(pool.factor);
    text += `${pool.factor < 0 ? '-' : text && '+'}${poolNotation(pool)}${size === 1 ? '' : `*${size}`}`;
  }
  return flat || !text ? `${text}${text && flat > 0 ? '+' : ''}${flat}` : text;
}
