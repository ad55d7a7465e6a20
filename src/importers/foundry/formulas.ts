// Foundry's formulas, such as `(@prof)d6 + max(1, @abilities.cha.mod)`, as plain dice.
import { spend } from '../../budget.ts';
import type { Dice } from '../../dice/dice.ts';
import { readDice } from '../../dice/parse.ts';
import type { Ability } from '../../model/abilities.ts';
import { attempt } from '../../text/attempt.ts';
import { entryOf, textAt } from '../loose.ts';

/** Whoever rolls. `data` answers any other `@path`. */
export interface Roller {
  modifiers: Record<Ability, number>;
  proficiency: number;
  spellAbility?: Ability;
  data?: object;
  /** What `@mod` stands for. */
  mod?: number;
}

const FUNCTIONS: Record<string, (...numbers: number[]) => number> = {
  '': Number,
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
};

function referenced(path: string, { modifiers, proficiency, spellAbility, data, mod }: Roller): string {
  const [, named, field] =
    /^abilities\.(\w+)\.(mod|dc)$/.exec(path) ?? /^attributes\.(spell)\.?(mod|dc)$/.exec(path) ?? [];
  const modifier = named === 'spell' ? (entryOf(modifiers, spellAbility) ?? 0) : entryOf(modifiers, named);
  if (modifier !== undefined) return String(field === 'dc' ? 8 + proficiency + modifier : modifier);
  if (path === 'prof' || path === 'attributes.prof') return String(proficiency);
  return path === 'mod' ? String(mod ?? 0) : textAt(data, path) || textAt(data, `${path}.value`) || '?';
}

const signsJoined = (text: string): string =>
  text.replace(/[+-]{2,}/g, (signs) => (signs.split('-').length % 2 ? '+' : '-')).replace(/^\+/, '');

/** Of numbers with no brackets. NaN if it holds anything else. */
const arithmetic = (text: string): number =>
  signsJoined(text)
    .split(/(?<=\d)(?=[+-])/)
    .map((term) =>
      term.split(/(?=[*/])/).reduce((product, factor) => {
        const number = Number(/^[*/]?([+-]?\d+(?:\.\d+)?)$/.exec(factor)?.[1]);
        return factor.startsWith('/') ? product / number : product * number;
      }, 1),
    )
    .reduce((sum, term) => sum + term, 0);

function withoutBrackets(text: string): string {
  spend(5 + text.length);
  const next = text.replace(/(abs|ceil|floor|max|min|round|)\(([^()d]*)\)/g, (_, name: string, inside: string) =>
    String(FUNCTIONS[name]?.(...inside.split(',').map(arithmetic))),
  );
  return next === text ? text : withoutBrackets(next);
}

/** Undefined if it cannot be worked out. An empty formula is 0. */
export function diceOf(formula: string, roller: Roller): Dice | undefined {
  const filled = formula
    .replace(/\[[^[\]]*\]/g, '')
    .replace(/@([a-z][\w.]*(?:-[a-z][\w.]*)*)/gi, (_, path: string) => referenced(path, roller))
    .replaceAll(' ', '');
  const text =
    signsJoined(withoutBrackets(filled))
      .replace(/r<=2|r<3/g, 'ro<3')
      .replace(/min(?=\d)/g, 'mi') || '0';
  const number = Math.floor(arithmetic(text));
  if (Number.isSafeInteger(number)) return { pools: [], flat: number };
  return attempt(() => readDice(text));
}

export function numberOf(formula: string, roller: Roller): number | undefined {
  const dice = diceOf(formula, roller);
  return dice?.pools.length ? undefined : dice?.flat;
}
