import { LRUCache } from 'lru-cache';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, ungrouped } from '../text/typed.ts';
import type { Dice, Pool } from './dice.ts';

export const DICE_LIMITS = { length: 200, dice: 200, sides: 1000, number: 99_999, factor: 1000 };

/** One term of a sum, with the words that follow it: `2d6 slashing`. */
export interface Term {
  dice: Dice;
  label: string;
}

const TERM =
  /([+-]?) ?(?:(\d*) ?d ?(\d+|%)(?: ?(kh|kl|k|dh|dl)(\d*)(?![a-z]))?|(\d+))(?: ?[*x×] ?(\d+))? ?(?:\[?([a-z][a-z ]*?)\]?)? ?(?=[+-]|$)/y;
const EXAMPLES = 'Write a number or dice, such as `7`, `1d6` or `2d6 + 3`.';

/** Rewrites the usual ways to say "plus". Brackets go where they only group: `(2d6 + 3) fire`. */
function plainSum(text: string): string {
  const sum = ungrouped(fold(text))
    .replace(/ (?:plus|and) |, ?(?=d?\d)(?<!\d,)/g, '+')
    .replace(/\+ ?-/g, '-')
    .replace(/\.$/, '');
  const bracketsMatter = /[-*x×\d] ?\(|\) ?[*x×]/.test(sum);
  return (bracketsMatter ? sum : sum.replace(/[()]/g, ' ')).replace(/ +/g, ' ').trim();
}

function keepOf(count: number, rule: string, given: string): Pool['keep'] {
  const named = Number(given || 1);
  const kept = rule.startsWith('k') ? named : count - named;
  if (kept < 1 || kept > count)
    refuse(`I can't keep ${kept} of ${count} dice. Keep at least one, and no more than you roll.`);
  return { highest: rule !== 'kl' && rule !== 'dh', count: kept };
}

function termOf([, sign, count, sides, rule, kept = '', number, times = '1', label = '']: RegExpExecArray): Term {
  if (Number(times) < 1 || Number(times) > DICE_LIMITS.factor) refuse(`Multiply by 1 to ${DICE_LIMITS.factor}.`);
  const factor = (sign === '-' ? -1 : 1) * Number(times);
  if (number !== undefined) {
    const value = Number(number) * factor + 0;
    if (Math.abs(value) > DICE_LIMITS.number) refuse(`That number is too large: the limit is ${DICE_LIMITS.number}.`);
    return { dice: { pools: [], flat: value }, label };
  }
  const pool: Pool = { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides), factor };
  if (pool.count < 1) refuse(`Zero dice roll nothing. ${EXAMPLES}`);
  if (pool.sides < 1 || pool.sides > DICE_LIMITS.sides) refuse(`A die has 1 to ${DICE_LIMITS.sides} sides.`);
  if (rule) pool.keep = keepOf(pool.count, rule, kept);
  return { dice: { pools: [pool], flat: 0 }, label };
}

export function parseTerms(text: string): Term[] {
  if (text.length > DICE_LIMITS.length)
    refuse(`That is too long for dice: the limit is ${DICE_LIMITS.length} characters.`);
  const sum = plainSum(text);
  const terms: Term[] = [];
  TERM.lastIndex = 0;
  do {
    const term = termOf(TERM.exec(sum) ?? refuse(`I can't read ${quoted(text)} as dice. ${EXAMPLES}`));
    if (term.label === 'd') refuse(`${quoted(text)} doesn't say how many sides the die has. ${EXAMPLES}`);
    terms.push(term);
  } while (TERM.lastIndex < sum.length);
  const count = terms.reduce((all, { dice }) => all + (dice.pools[0]?.count ?? 0), 0);
  if (count > DICE_LIMITS.dice) refuse(`That is too many dice: the limit is ${DICE_LIMITS.dice} a roll.`);
  return terms;
}

function sumOf(text: string): Dice {
  const sum = { pools: [] as Pool[], flat: 0 };
  for (const { dice, label } of parseTerms(text)) {
    if (label) refuse(`I can't read ${quoted(text)} as dice: ${quoted(label)} is left over. ${EXAMPLES}`);
    sum.pools.push(...dice.pools);
    sum.flat += dice.flat;
  }
  return sum;
}

// Conditions keep their dice as text, and every turn reads the same few again.
const parsed = new LRUCache<string, Dice>({ max: 200, memoMethod: sumOf });

export const parseDice = (text: string): Dice => parsed.memo(text);
