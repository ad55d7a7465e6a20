// The average of dice: by formula where there is one, else by trying every roll, else from a fixed sample.
import { spend } from '../budget.ts';
import { memoised } from '../memoised.ts';
import type { Dice, Pool, Quotient } from './dice.ts';
import { clamped, EXPLOSIONS, facesOf, isByRank, type Operator, onlyChangesFaces, picksFace } from './operators.ts';
import { totalOf } from './roll.ts';

interface Estimate {
  mean: number;
  exact: boolean;
}

/** The dice that may be rolled to try every roll, and again for a sample. */
const TRIAL_DICE = 4000;
/** So many steps of plain arithmetic make a unit of the budget. */
const STEPS = 50;

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The chance of each face of one die, from 1 up, after operators that only change faces. */
function chancesOf(sides: number, operators: readonly Operator[]): number[] {
  spend(((1 + operators.length) * sides) / 5);
  const faces = facesOf(sides);
  let chances = faces.map(() => 1 / sides);
  for (const operator of operators) {
    const before = chances;
    if (operator.kind === 'mi' || operator.kind === 'ma') {
      chances = faces.map(() => 0);
      for (const [index, chance] of before.entries()) {
        const to = clamped(operator, index + 1) - 1;
        chances[to] = (chances[to] ?? 0) + chance;
      }
      continue;
    }
    const picks = faces.map((face) => picksFace(operator, face));
    const again = total(before.filter((_, index) => picks[index]));
    const open = operator.kind === 'ro' ? sides : picks.filter((pick) => !pick).length;
    chances = before.map((chance, index) =>
      picks[index] ? (operator.kind === 'ro' ? again / open : 0) : chance + again / open,
    );
  }
  return chances;
}

/** The average sum of the highest `kept` dice: for each face, how many of them are expected to reach it. */
function averageOfHighest(count: number, chances: number[], kept: number): number {
  spend((count * chances.length) / STEPS);
  let [sum, reach] = [0, 0];
  for (const chance of chances.toReversed()) {
    reach += chance;
    // Counts the rarer of reaching and missing, because the chance that none of 200 dice does the likelier underflows.
    const rare = Math.max(0, Math.min(reach, 1 - reach));
    const odds = rare / (1 - rare);
    let weight = (1 - rare) ** count;
    for (let dice = 0; dice <= count && weight; dice++) {
      sum += weight * Math.min(reach > 0.5 ? count - dice : dice, kept);
      weight *= ((count - dice) / (dice + 1)) * odds;
    }
  }
  return sum;
}

/** For changes of faces, and then at most one other operator. */
function poolAverage({ count, sides, operators }: Pool): number | undefined {
  if (!operators) return (count * (sides + 1)) / 2;
  const last = operators.every(onlyChangesFaces) ? undefined : operators.at(-1);
  const first = last ? operators.slice(0, -1) : operators;
  if (!first.every(onlyChangesFaces)) return undefined;
  const chances = chancesOf(sides, first);
  const all = count * total(chances.map((chance, index) => chance * (index + 1)));
  if (!last) return all;

  const { kind, selectors } = last;
  if (selectors.some(isByRank)) {
    if (selectors.length > 1 || kind === 'e') return undefined;
    const [{ by, value }] = selectors;
    const chosen = Math.min(value, count);
    const theirs =
      by === 'h' ? averageOfHighest(count, chances, chosen) : all - averageOfHighest(count, chances, count - chosen);
    if (kind === 'ra') return all + (Math.min(chosen, 1) * (sides + 1)) / 2;
    return kind === 'k' ? theirs : all - theirs + (kind === 'ro' ? (chosen * (sides + 1)) / 2 : 0);
  }
  const picked = chances.map((chance, index) => (picksFace(last, index + 1) ? chance : 0));
  if (kind === 'ra') return all + ((1 - (1 - total(picked)) ** count) * (sides + 1)) / 2;
  if (kind === 'e') {
    const again = facesOf(sides).filter((face) => picksFace(last, face)).length / sides;
    return all + (count * total(picked) * ((1 - again ** EXPLOSIONS) / (1 - again)) * (sides + 1)) / 2;
  }
  const theirs = count * total(picked.map((chance, index) => chance * (index + 1)));
  return kind === 'k' ? theirs : all - theirs;
}

/** The remainder is all that rounding loses, and it can be followed from die to die. */
function quotientAverage({ dividend, divisor }: Quotient): number | undefined {
  const wrapped = (value: number): number => ((value % divisor) + divisor) % divisor;
  let remainders = new Float64Array(divisor);
  remainders[wrapped(dividend.flat)] = 1;
  let steps = 0;
  for (const pool of dividend.pools) {
    if (!('sides' in pool) || pool.operators?.every(onlyChangesFaces) === false) return undefined;
    const shifts = new Map<number, number>();
    for (const [index, chance] of chancesOf(pool.sides, pool.operators ?? []).entries()) {
      const shift = wrapped((index + 1) * pool.factor);
      shifts.set(shift, (shifts.get(shift) ?? 0) + chance);
    }
    const work = pool.count * shifts.size * divisor;
    steps += work;
    if (steps > TRIAL_DICE * STEPS) return undefined;
    spend(pool.count + work / STEPS);
    for (let die = 0; die < pool.count; die++) {
      const next = new Float64Array(divisor);
      for (const [shift, chance] of shifts) {
        for (let from = 0; from < divisor; from++) {
          const to = (from + shift) % divisor;
          next[to] = (next[to] ?? 0) + chance * (remainders[from] ?? 0);
        }
      }
      remainders = next;
    }
  }
  return (estimate(dividend).mean - remainders.reduce((sum, chance, lost) => sum + chance * lost, 0)) / divisor;
}

/** Counts through the faces as an odometer does, unless the rolls are too many. */
function averageOfEveryRoll(dice: Dice): number | undefined {
  const path: { face: number; sides: number }[] = [];
  let [mean, rolled] = [0, 0];
  do {
    let [at, chance] = [0, 1];
    const sum = totalOf(dice, (sides) => {
      path[at] ??= { face: 1, sides };
      chance /= sides;
      return path[at++]?.face ?? 1;
    });
    spend(at / 2);
    mean += chance * sum;
    rolled += at;
    if (rolled > TRIAL_DICE) return undefined;
    path.length = path.findLastIndex(({ face, sides }) => face < sides) + 1;
    const turning = path.at(-1);
    if (turning) turning.face++;
  } while (path.length);
  return mean;
}

/** Always the same sample, so that the same amount always wins. */
function averageOfSample(dice: Dice): number {
  let [state, rolled, rolls, sum] = [1, 0, 0, 0];
  for (; rolled < TRIAL_DICE; rolls++) {
    sum += totalOf(dice, (sides) => {
      spend(0.5);
      rolled++;
      state = (state * 48_271) % 0x7fff_ffff;
      return (state % sides) + 1;
    });
  }
  return sum / rolls;
}

export const estimate: (dice: Dice) => Estimate = memoised(({ pools, flat }: Dice): Estimate => {
  const found = { mean: flat, exact: true };
  for (const pool of pools) {
    const alone = { pools: [{ ...pool, factor: 1 }], flat: 0 };
    const mean = ('sides' in pool ? poolAverage(pool) : quotientAverage(pool)) ?? averageOfEveryRoll(alone);
    found.exact &&= mean !== undefined;
    found.mean += pool.factor * (mean ?? averageOfSample(alone));
  }
  return found;
});
