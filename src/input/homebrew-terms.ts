// The clauses of a homebrew effect that say how it is used: its cost, range, targets, scaling and uses.
import { notation } from '../dice/dice.ts';
import { readDice } from '../dice/parse.ts';
import type { Action } from '../model/action.ts';
import type { Cost } from '../model/cost.ts';
import { LIMITS } from '../model/limits.ts';
import type { Resource } from '../model/resource.ts';
import { wholeNumber } from '../text/typed.ts';
import { NUMBER_WORDS } from '../text/words.ts';

export type Uses = Pick<Resource, 'max' | 'returns'>;

export type Terms = Pick<Action, 'cost' | 'range' | 'area' | 'targets' | 'concentration' | 'scaling'> & {
  uses?: Uses;
  /** So many rays or darts. */
  times?: number;
};

const COUNTS: Record<string, number> = { a: 1, an: 1, once: 1, twice: 2, thrice: 3 };
const COUNT = String.raw`(\d+|an?|once|twice|thrice|${NUMBER_WORDS.join('|')})`;
const FEET = String.raw`(\d+)[ -]?(?:ft\.?|feet|foot|')`;
const MORE = String.raw`(\d*d\d+(?: ?\+ ?\d+)?|\d+)`;
const DARTS = '(?:ray|dart|beam|bolt|missile)s?';
const EACH_LEVEL = String.raw`(?:(?: (?:a|per|each|for each|for every) | ?/ ?)(?:higher |spell |slot )*(?:level|slot|lvl)(?: above (?:level )?\d\w*)?| at higher levels| when upcast| at (?:levels? )?5(?:th)?[/ ]11(?:th)?(?:/| and )17(?:th)?(?: level)?)`;

const countOf = (word: string, what: string, most: number): number =>
  wholeNumber(String(COUNTS[word] ?? (NUMBER_WORDS.indexOf(word) + 1 || word)), what, 1, most);
const feetOf = (digits: string): number => wholeNumber(digits, 'A distance', 0, 9999);
const diceOf = (text: string): string => notation(readDice(text));

const USES = new RegExp(
  `^(?:uses:? |usable )?(?:${COUNT}(?: (?:uses?|times?|charges?|points?))?,?(?: ?/ ?| (?:per|a|each|every) | )|recharges? (?:after|on) an? )(turn|round|day|dawn|lr|sr|(?:short(?: or long)?|long)[ -]rest)$`,
);
const RECHARGE = /^recharges?(?: on(?: a)?)? ([1-6])(?: ?(?:-|to) ?6)?$/;

/** "3/long rest", "once a day" or "recharge 5-6", in lower case. */
export function usesIn(text: string): Uses | undefined {
  const face = RECHARGE.exec(text)?.[1];
  if (face) return { max: 1, returns: { recharge: Number(face) } };
  const [, count = '1', period] = USES.exec(text) ?? [];
  if (!period) return undefined;
  const returns = /^(turn|round)/.test(period) ? 'turn' : period.startsWith('s') ? 'short-rest' : 'long-rest';
  return { max: countOf(count, 'A count of uses', 999), returns };
}

const COSTS: Record<string, Cost> = { 'bonus action': 'bonus-action', 'free action': 'free', 'no action': 'free' };

type Pattern = [whole: string, read: (...groups: string[]) => Terms];

const PATTERNS: Pattern[] = [
  [
    '(?:casting time:? )?(?:as |takes |costs |uses )?(?:an? |1 |one )?(action|bonus action|reaction|free action|free|no action)',
    (words) => ({ cost: COSTS[words] ?? (words as Cost) }),
  ],
  ['(?:needs |requires )?(?:concentration|conc)', () => ({ concentration: true })],
  ['(?:range:? |targets?:? |on )?(?:self|yourself)', () => ({ targets: 'self' })],
  ['(?:range:? )?touch', () => ({ range: { reach: 5 } })],
  [`reach:? ${FEET}`, (feet) => ({ range: { reach: feetOf(feet) } })],
  [`(?:range:? |within )?${FEET}(?: range)?`, (feet) => ({ range: { feet: feetOf(feet) } })],
  [
    `(?:(?:each creature )?in )?(?:an? )?${FEET}[ -](?:radius |(?=radius$))?(cone|cube|cylinder|emanation|line|sphere|square|radius)`,
    (feet, shape) => ({ area: { shape: shape === 'radius' ? 'sphere' : (shape as 'cone'), feet: feetOf(feet) } }),
  ],
  [
    `(?:targets?:? )?(?:up to )?${COUNT} (?:target|creature)s?(?: (?:you can see )?within ${FEET})?`,
    (count, feet) => ({
      targets: countOf(count, 'A count of targets', LIMITS.creatures),
      ...(feet && { range: { feet: feetOf(feet) } }),
    }),
  ],
  [`${COUNT} ${DARTS}`, (count) => ({ times: countOf(count, 'A count of rays or darts', LIMITS.count) })],
  [
    `(?:\\+ ?)?${COUNT} (?:more |extra |additional )?(target|creature|${DARTS})s?${EACH_LEVEL}`,
    (count, what) => ({ scaling: { [/^[tc]/.test(what) ? 'targets' : 'times']: countOf(count, 'Scaling', 10) } }),
  ],
  [
    `(?:upcast:? |at higher levels:? )?(?:\\+ ?|plus )${MORE}(?: (?:damage|healing|hp))?${EACH_LEVEL}`,
    (dice) => ({ scaling: { dice: diceOf(dice) } }),
  ],
  [
    `(?:the|(?:this|the) spell's) (?:damage|healing) increases by ${MORE}(?:${EACH_LEVEL}| when you reach (?:5th level|levels? 5).*)`,
    (dice) => ({ scaling: { dice: diceOf(dice) } }),
  ],
  // What leads up to that sentence in a spell's text.
  [
    String.raw`at higher levels|using a higher-level spell slot|cantrip upgrade|(?:at higher levels:? )?when you cast this spell using a spell slot of \w+ level or higher`,
    () => ({}),
  ],
];

let compiled: [RegExp, Pattern[1]][] | undefined;

/** Of one clause, in lower case. Nothing unless the whole clause is read. */
export function termsIn(clause: string): Terms | undefined {
  const uses = usesIn(clause);
  if (uses) return { uses };
  compiled ??= PATTERNS.map(([whole, read]) => [new RegExp(`^(?:${whole})$`), read]);
  for (const [pattern, read] of compiled) {
    const found = pattern.exec(clause);
    if (found) return read(...found.slice(1));
  }
  return undefined;
}
