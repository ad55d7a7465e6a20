// How much dice can give, and which of two amounts is the higher.
import { spend } from '../budget.ts';
import { refuse } from '../text/refusal.ts';
import { estimate } from './average.ts';
import type { Dice, Pool } from './dice.ts';
import { clamped, EXPLOSIONS, facesOf, isByRank, picksFace } from './operators.ts';

interface Range {
  least: number;
  most: number;
}

/** Bounds on how many dice count, and on their faces. A long chain of operators may never reach them. */
export function poolRange({ count, sides, operators = [] }: Pool): { count: Range; face: Range } {
  let [least, most] = [count, count];
  // Left out, any face of the die.
  let faces: number[] | undefined;
  for (const operator of operators) {
    const { kind, selectors } = operator;
    const ranks = selectors.filter(isByRank).map(({ value }) => value);
    if (ranks.length === selectors.length && (kind === 'k' || kind === 'p')) {
      const all = ranks.reduce((sum, rank) => sum + rank);
      const left = (dice: number): number => (kind === 'k' ? Math.min(dice, all) : Math.max(0, dice - all));
      [least, most] = [left(least), left(most)];
      continue;
    }
    spend(1 + sides / 5);
    const shown = faces ?? facesOf(sides);
    const picks = (face: number): boolean => picksFace(operator, face);
    if (kind === 'mi' || kind === 'ma') faces = shown.map((face) => clamped(operator, face));
    else if (kind === 'k' || kind === 'p') {
      faces = kind === 'k' && ranks.length ? shown : shown.filter((face) => picks(face) === (kind === 'k'));
      if (ranks.length || faces.length < shown.length) least = 0;
      if (!faces.length) most = 0;
    } else if (ranks.length || shown.some(picks)) {
      faces = kind === 'rr' ? facesOf(sides).filter((face) => !picks(face)) : undefined;
      if (kind === 'e') most *= 1 + EXPLOSIONS;
      if (kind === 'ra' && most) most++;
    }
  }
  const face = faces?.length ? { least: Math.min(...faces), most: Math.max(...faces) } : { least: 1, most: sides };
  return { count: { least, most }, face };
}

function bound({ pools, flat }: Dice, way: number): number {
  return pools.reduce((sum, pool) => {
    const inner = way * Math.sign(pool.factor);
    if (!('sides' in pool)) return sum + pool.factor * Math.floor(bound(pool.dividend, inner) / pool.divisor);
    const { count, face } = poolRange(pool);
    return sum + pool.factor * (inner > 0 ? count.most * face.most : count.least * face.least);
  }, flat);
}

/** Exact, or refused. It is rounded a little, so that a whole number is whole. */
export function average(dice: Dice): number {
  const { mean, exact } = estimate(dice);
  return exact
    ? Number(mean.toPrecision(12))
    : refuse("I can't work out the exact average of those dice. Give a number.");
}

/** No roll is higher. */
export const maximum = (dice: Dice): number => bound(dice, 1);

/** Positive when `a` is the higher amount: the higher average, then the higher maximum. */
export function compareAmounts(a: Dice, b: Dice): number {
  if (a === b) return 0;
  const lead = estimate(a).mean - estimate(b).mean;
  return Math.abs(lead) > 1e-6 ? lead : maximum(a) - maximum(b);
}
