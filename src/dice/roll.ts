import { spend } from '../budget.ts';
import type { Die, Roll } from '../model/roll.ts';
import { type Dice, notation, type Pool } from './dice.ts';
import { clamped, EXPLOSIONS, facesOf, isByRank, type Operator, picksFace } from './operators.ts';

/** Rolls one die: 1 to `sides`. `about` is whom it concerns, by which a command that is played again finds the same face. */
export type Roller = (sides: number, about?: string) => number;

export const MOST_SHOWN = 100;
/** After so many rerolls a die is drawn from the faces that can stand, which gives the same odds. */
const REROLLS = 10;

/** How many numbers it takes to show it. */
export const widthOf = ({ rerolled, natural }: Die): number => 1 + (rerolled?.length ?? 0) + (natural ? 1 : 0);

const inOrder = (dice: Die[], highest: boolean): Die[] =>
  dice.toSorted((a, b) => (highest ? b.face - a.face : a.face - b.face));

function picked(operator: Operator, dice: Die[]): Set<Die> {
  const ranked = operator.selectors.filter(isByRank);
  spend((ranked.length * dice.length) / 4);
  // One order for both ends, so that of equal faces the highest and the lowest are different dice.
  const rising = ranked.length ? inOrder(dice, false) : dice;
  return new Set([
    ...dice.filter(({ face }) => picksFace(operator, face)),
    ...ranked.flatMap(({ by, value }) => (by === 'h' ? rising.toReversed() : rising).slice(0, value)),
  ]);
}

function reroll(die: Die, face: number): void {
  die.rerolled = [...(die.rerolled ?? []), die.natural ?? die.face];
  die.natural = undefined;
  die.face = face;
}

function operate(operator: Operator, dice: Die[], sides: number, roller: Roller): void {
  const { kind } = operator;
  spend(1 + dice.length / 4);
  const kept = dice.filter(({ dropped }) => !dropped);
  if (kind === 'mi' || kind === 'ma') {
    for (const die of kept) {
      const face = clamped(operator, die.face);
      if (face !== die.face) [die.natural, die.face] = [die.natural ?? die.face, face];
    }
    return;
  }
  const chosen = picked(operator, kept);
  const explode = (die: Die): Die => {
    const next = { face: roller(sides) };
    die.exploded = true;
    dice.push(next);
    return next;
  };
  let standing: number[] | undefined;
  const rollStanding = (): number => {
    if (!standing) spend(sides / 5);
    standing ??= facesOf(sides).filter((face) => !picksFace(operator, face));
    return standing[roller(standing.length) - 1] as number;
  };
  for (const die of kept) {
    if (chosen.has(die) === (kind === 'k')) continue;
    if (kind === 'k' || kind === 'p') die.dropped = true;
    else if (kind === 'ro') reroll(die, roller(sides));
    else if (kind === 'rr') {
      for (let tries = 0; picksFace(operator, die.face); tries++)
        reroll(die, tries < REROLLS ? roller(sides) : rollStanding());
    } else if (kind === 'e') {
      for (let last = die, left = EXPLOSIONS; left && picksFace(operator, last.face); left--) last = explode(last);
    } else {
      explode(die);
      return;
    }
  }
}

function rollPool({ count, sides, operators }: Pool, roller: Roller): Die[] {
  const dice: Die[] = [];
  while (dice.length < count) dice.push({ face: roller(sides) });
  if (!operators) return dice;
  for (const operator of operators) operate(operator, dice, sides, roller);
  const [{ kind, selectors }] = operators as [Operator];
  const onlyKeeps = operators.length === 1 && kind === 'k' && isByRank(selectors[0]);
  return onlyKeeps ? inOrder(dice, selectors[0].by === 'h') : dice;
}

/** The total alone. Each die is added to `seen`. */
export function totalOf({ pools, flat }: Dice, roller: Roller, seen?: Die[]): number {
  let total = flat;
  for (const pool of pools) {
    if (!('sides' in pool)) {
      spend(1);
      total += pool.factor * Math.floor(totalOf(pool.dividend, roller, seen) / pool.divisor);
      continue;
    }
    for (const die of rollPool(pool, roller)) {
      seen?.push(die);
      if (!die.dropped) total += pool.factor * die.face;
    }
  }
  return total;
}

const isPlain = (pool: Dice['pools'][number]): pool is Pool => 'sides' in pool && !pool.operators;

export function roll(dice: Dice, roller: Roller, about?: string): Roll {
  // Nearly every roll is plain, and needs no record of each die.
  if (!dice.pools.every(isPlain)) return rollInDetail(dice, roller, about);
  const result: Roll = { dice: notation(dice), total: dice.flat, faces: [] };
  for (const { count, sides, factor } of dice.pools) {
    spend(count);
    for (let left = count; left; left--) {
      const face = roller(sides, about);
      result.faces.push(face);
      result.total += factor * face;
    }
  }
  return result;
}

function rollInDetail(dice: Dice, roller: Roller, about?: string): Roll {
  const seen: Die[] = [];
  const counted: Roller = (sides) => {
    spend(1);
    return roller(sides, about);
  };
  const result: Roll = { dice: notation(dice), total: totalOf(dice, counted, seen), faces: [] };
  let [width, exploded] = [0, false];
  for (const die of seen) {
    if (die.dropped) result.dropped ??= [];
    (die.dropped ? result.dropped : result.faces)?.push(die.face);
    width += widthOf(die);
    exploded ||= die.exploded === true;
  }
  if (exploded || width > seen.length) result.detail = width > MOST_SHOWN ? [] : seen;
  return result;
}
