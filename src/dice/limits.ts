import { refuse } from '../text/refusal.ts';
import { countOf, type Dice } from './dice.ts';

export const DICE_LIMITS = { length: 200, dice: 200, sides: 1000, number: 99_999, factor: 1000, operators: 8 };

/** The normal form of what was typed is longer: `d%!` is `1d100e100`. */
export const LONGEST_NOTATION = 10 * DICE_LIMITS.length;

export const refuseFactor = (verb: 'Multiply' | 'Divide'): never => refuse(`${verb} by 1 to ${DICE_LIMITS.factor}.`);

export const refuseNumber = (): never =>
  refuse(`That number is too large: the limit is ${DICE_LIMITS.number}, for all the numbers of a roll together.`);

const numbersIn = ({ pools, flat }: Dice): number =>
  pools.reduce(
    (sum, pool) => sum + ('sides' in pool ? 0 : (Math.abs(pool.factor) * numbersIn(pool.dividend)) / pool.divisor),
    Math.abs(flat),
  );

const largestFactor = ({ pools }: Dice): number =>
  Math.max(1, ...pools.map((pool) => Math.abs(pool.factor) * ('sides' in pool ? 1 : largestFactor(pool.dividend))));

export function checkSize(dice: Dice): void {
  if (countOf(dice) > DICE_LIMITS.dice) refuse(`That is too many dice: the limit is ${DICE_LIMITS.dice} a roll.`);
  if (largestFactor(dice) > DICE_LIMITS.factor) refuseFactor('Multiply');
}

/** For all that is rolled at once, whatever its damage types and whichever options gave it. */
export function checkLimits(dice: Dice): void {
  checkSize(dice);
  if (numbersIn(dice) > DICE_LIMITS.number) refuseNumber();
}
