// One pool of dice with its operators: `4d6ro1kh3`.
import { spend } from '../budget.ts';
import { refuse } from '../text/refusal.ts';
import type { Pool } from './dice.ts';
import { DICE_LIMITS, refuseNumber } from './limits.ts';
import { poolRange } from './measure.ts';
import { facesOf, isByRank, keeping, type Operator, operatorNotation, picksFace, type Selector } from './operators.ts';

/** A keep or drop by rank may leave out its 1. Of `!`, the forms that other rollers read in other ways are left unread. */
export const OPERATOR =
  / ?(k|p|rr|ro|ra|e|mi|ma)([hl=]|[<>]=?)?(\d+)| ?([kpd])([hl])(\d+|(?![a-z]))| ?k(?![a-z<>=])|!(?![!<>=\d])/y;

function selectorOf(by: string, value: number): Selector {
  if (by === '<=') return { by: '<', value: value + 1 };
  if (by === '>=') return { by: '>', value: Math.max(0, value - 1) };
  return { by: by as Selector['by'], value };
}

function operatorOf(
  { count, sides }: Pool,
  [whole, kind, by, digits, rankKind, rank, ranked]: RegExpExecArray,
): Operator {
  if (whole === '!') return { kind: 'e', selectors: [{ by: '=', value: sides }] };
  if (rank) return { kind: rankKind === 'k' ? 'k' : 'p', selectors: [selectorOf(rank, Number(ranked || 1))] };
  if (!kind) return keeping(true, 1);
  const value = Number(digits);
  if (kind === 'k' && !by && value <= count) {
    refuse(
      `Dice rollers differ on \`k${value}\`. Write \`kh${value}\` to keep the highest ${value}, or \`k=${value}\` to keep each ${value}.`,
    );
  }
  if ((kind === 'mi' || kind === 'ma') && (by || value < 1 || (kind === 'mi' && value > sides)))
    refuse(`\`${kind}\` takes a face of the die, such as \`2d6${kind}3\`.`);
  return { kind: kind as Operator['kind'], selectors: [selectorOf(by ?? '=', value)] };
}

/** Like operators in a row are one, so `ro1ro2` rerolls a die once and `kh1kl1` keeps two. */
function joined(operators: Operator[]): Operator[] {
  const all: Operator[] = [];
  for (const operator of operators) {
    const last = all.at(-1);
    if (last?.kind === operator.kind && last.kind !== 'mi' && last.kind !== 'ma')
      last.selectors = [...last.selectors, ...operator.selectors];
    else all.push(operator);
  }
  return all;
}

function check(pool: Pool, operator: Operator, before: Operator[]): void {
  const { kind, selectors } = operator;
  const name = `\`${operatorNotation(operator)}\``;
  if (selectors.some(({ value }) => value > DICE_LIMITS.number)) refuseNumber();
  if (kind === 'rr' || kind === 'e') {
    spend(pool.sides / 5);
    if (selectors.some(isByRank) || facesOf(pool.sides).every((face) => picksFace(operator, face)))
      refuse(
        `${name} would never stop rolling a d${pool.sides}. To do it once, use \`${kind === 'e' ? 'ra' : 'ro'}\`.`,
      );
    if (kind === 'e' && before.some((other) => other.kind === 'e'))
      refuse('Dice explode at one step only. Put the faces together: `e5e6`.');
  }
  const ranked = selectors.filter(isByRank);
  if (new Set(ranked.map(({ by }) => by)).size < ranked.length)
    refuse(`${name} picks the same dice twice. Give one number for the highest, and one for the lowest.`);
  for (const { value } of kind === 'k' || kind === 'p' ? ranked : []) {
    const { most } = poolRange({ ...pool, operators: before }).count;
    const kept = kind === 'k' ? value : most - value;
    if (kept < 1 || kept > most)
      refuse(`I can't keep ${kept} of ${most} dice. Keep at least one, and no more than you roll.`);
  }
}

export function poolOf([, count, sides]: RegExpExecArray, matches: RegExpExecArray[]): Pool {
  const plain: Pool = { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides), factor: 1 };
  if (plain.count < 1) refuse('Zero dice roll nothing. Write a number, or at least one die.');
  if (plain.sides < 1 || plain.sides > DICE_LIMITS.sides) refuse(`A die has 1 to ${DICE_LIMITS.sides} sides.`);
  if (!matches.length) return plain;
  if (matches.length > DICE_LIMITS.operators) refuse(`Dice take at most ${DICE_LIMITS.operators} operators in a row.`);
  const operators = joined(matches.map((match) => operatorOf(plain, match)));
  for (const [index, operator] of operators.entries()) check(plain, operator, operators.slice(0, index));
  const pool = { ...plain, operators };
  if (!poolRange(pool).count.most) refuse(`\`${operators.map(operatorNotation).join('')}\` would keep no dice.`);

  // Dropping the lowest is keeping the highest, which is the normal form.
  const [{ kind, selectors }] = operators as [Operator];
  if (matches.length > 1 || kind !== 'p' || !isByRank(selectors[0])) return pool;
  return { ...plain, operators: [keeping(selectors[0].by === 'l', plain.count - selectors[0].value)] };
}
