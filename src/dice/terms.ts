// The grammar of dice: sums of products of numbers, pools and brackets, any of which may have words after it.
import { spend } from '../budget.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, ungrouped } from '../text/typed.ts';
import { type Dice, divided, flat, scaled, sumOf } from './dice.ts';
import { DICE_LIMITS, refuseFactor, refuseNumber } from './limits.ts';
import { OPERATOR, poolOf } from './parse-pool.ts';

/** Words among the dice: a damage type or a note. */
export interface Label {
  text: string;
  /** `stuck` has no space before it, as in `2d6fire`. `bracketed` is `[fire]`. */
  form: 'stuck' | 'spaced' | 'bracketed';
  /** All the text after it. */
  rest: string;
}

/** One term of a sum, with the words that go with it: `2d6 slashing`. */
export interface Term {
  dice: Dice;
  labels: Label[];
}

export const EXAMPLES = 'Write a number or dice, such as `7`, `1d6` or `2d6 + 3`; `/help dice` has the rest.';

const OPERAND = String.raw`(?= ?[-+]? ?(?:\(|d ?[\d%]|\d))`;
const WORD = String.raw`(?!(?:x|plus|and)${OPERAND}|d ?[\d%])\p{L}[\p{L}\p{M}']*`;
const WORDS = `${WORD}(?:[ -]${WORD})*`;

const SIGN = / ?([+-])/y;
// A comma between digits is a decimal point to many.
const JOINT = new RegExp(
  String.raw` ?(?:(?:(?:\+|plus|and) ?)?(-)|\+|(?:,? ?(?:plus|and)|,(?<!\d,(?=\S)))${OPERAND})`,
  'y',
);
const PRODUCT = new RegExp(String.raw` ?(?:(\/\/?|÷)|[*×]|x${OPERAND})`, 'y');
const POOL = / ?(\d*) ?d ?(\d+|%)/y;
const NUMBER = / ?(\d+)/y;
const OPEN = / ?\(/y;
const CLOSE = / ?\)/y;
const LABEL = new RegExp(String.raw` ?\[ ?([^[\]]*?[^[\] ]) ?\]| ?\( ?(${WORDS}) ?\)|( ?)(${WORDS})`, 'uy');

/** Why the reading stopped, by what comes next. */
const CAUSES: [RegExp, string][] = [
  [/^$/, 'it ends too soon'],
  [/^[.,]\d/, 'it takes whole numbers only. For a half, write `/2`'],
  [/^[[\])]/, 'a bracket is empty or has no partner'],
  [/^[<>=%]|^!=/, 'I make no comparisons and take no remainders'],
  [/^!/, '`!` stands alone, straight after dice. To explode on other faces, write `e>4`'],
  [/^\(*d?\d/, 'nothing joins two of its numbers. Put `+` or `*` between them'],
];

const withLabels = (terms: Term[], labels: Label[]): Term[] =>
  labels.length
    ? terms.map((term) => (term === terms.at(-1) ? { ...term, labels: [...term.labels, ...labels] } : term))
    : terms;

const labelsOf = (terms: Term[]): Label[] => terms.flatMap(({ labels }) => labels);

const timesTerms = (terms: Term[], by: number): Term[] => {
  spend(terms.length);
  return terms.map(({ dice, labels }) => ({ dice: scaled(dice, by), labels }));
};

function numberOf(terms: Term[], verb: 'Multiply' | 'Divide'): number {
  const { pools, flat: value } = sumOf(terms);
  if (pools.length) refuse(`${verb} by a number, not by dice.`);
  return value >= 1 && value <= DICE_LIMITS.factor ? value : refuseFactor(verb);
}

function multiplied(left: Term[], right: Term[]): Term[] {
  const [a, b] = [sumOf(left), sumOf(right)];
  const swaps = !a.pools.length && (b.pools.length || right.length > left.length || b.flat > DICE_LIMITS.factor);
  const [terms, multiplier] = swaps ? [right, left] : [left, right];
  return withLabels(timesTerms(terms, numberOf(multiplier, 'Multiply')), labelsOf(multiplier));
}

class Reader {
  private at = 0;
  private readonly typed: string;
  private readonly text: string;
  private readonly largest: number;

  constructor(typed: string, largest: number) {
    this.typed = typed;
    this.text = ungrouped(fold(typed)).replace(/ +/g, ' ').trim().replace(/ ?\.$/, '');
    this.largest = largest;
  }

  all(): Term[] {
    const terms = this.sum();
    return this.at < this.text.length ? this.stop() : terms;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = this.at < this.text.length ? pattern.exec(this.text) : null;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private stop(given?: string): never {
    const rest = this.text.slice(this.at).trim();
    const cause = given ?? CAUSES.find(([next]) => next.test(rest))?.[1] ?? `I get no further than ${quoted(rest)}`;
    return refuse(`I can't read ${quoted(this.typed)} as dice: ${cause}. ${EXAMPLES}`);
  }

  private checkNumber(value: number): void {
    if (Math.abs(value) > this.largest) refuseNumber();
  }

  private sum(): Term[] {
    const terms: Term[] = [];
    let sign = this.take(SIGN);
    do {
      const product = this.product(terms.length ? sign?.[0] : undefined);
      terms.push(...(sign?.[1] === '-' ? timesTerms(product, -1) : product));
      sign = this.take(JOINT);
    } while (sign);
    return terms;
  }

  /** `joint` is what joins it to the terms before it. */
  private product(joint?: string): Term[] {
    let terms = this.operand();
    let fraction = false;
    for (let sign = this.take(PRODUCT); sign; sign = this.take(PRODUCT)) {
      // `2d6+3 x2` and `2d6 + 3 fire/2` look as if they were about the whole.
      const setApart = joint?.length === 1 && sign[0].startsWith(' ') && !sumOf(terms).pools.length;
      if (setApart || (joint && /\p{L}{3}/u.test(this.text.slice(sign.index - 3, sign.index))))
        this.stop('that could multiply or divide the whole or the last term. Use brackets, as in `(2d6+3)*2`');
      const right = this.operand();
      if (!sign[1]) {
        if (fraction) this.stop('its fraction would be rounded down first. Divide last, as in `1d6*3/2`');
        terms = multiplied(terms, right);
        this.checkNumber(sumOf(terms).flat);
        continue;
      }
      const [dividend, divisor] = [sumOf(terms), numberOf(right, 'Divide')];
      this.checkNumber(dividend.flat);
      fraction ||= !dividend.pools.length && dividend.flat % divisor !== 0;
      terms = [{ dice: divided(dividend, divisor), labels: labelsOf([...terms, ...right]) }];
    }
    return terms;
  }

  private operand(): Term[] {
    const pool = this.take(POOL);
    if (pool) {
      const operators: RegExpExecArray[] = [];
      for (let match = this.take(OPERATOR); match; match = this.take(OPERATOR)) operators.push(match);
      return [{ dice: { pools: [poolOf(pool, operators)], flat: 0 }, labels: this.labels() }];
    }
    const number = this.take(NUMBER);
    if (number) {
      this.checkNumber(Number(number[1]));
      if (this.take(/ ?df?(?![a-z])/y)) this.stop("it doesn't say how many sides the die has");
      return [{ dice: flat(Number(number[1])), labels: this.labels() }];
    }
    if (!this.take(OPEN)) this.stop();
    const terms = this.sum();
    if (!this.take(CLOSE)) this.stop(this.at < this.text.length ? undefined : 'a bracket is not closed');
    if (this.take(OPERATOR)) this.stop('an operator such as `kh1` goes straight after dice, not after a bracket');
    const after = this.labels();
    // The 3 of `(1d8 fire + 3) + 1d6 cold` is fire.
    return withLabels(terms, after.length || terms.at(-1)?.labels.length ? after : labelsOf(terms).slice(-1));
  }

  private labels(): Label[] {
    const labels: Label[] = [];
    for (let match = this.take(LABEL); match; match = this.take(LABEL)) {
      const [, annotation, aside, space, words] = match;
      const stuck = words && !space && !/[)\]]/.test(this.text.charAt(match.index - 1));
      const form = annotation ? 'bracketed' : stuck ? 'stuck' : 'spaced';
      labels.push({ text: annotation ?? aside ?? words ?? '', form, rest: this.text.slice(this.at) });
    }
    return labels;
  }
}

/** `largest` is the most that one number may be. */
export function termsIn(text: string, largest: number): Term[] {
  spend(2 + text.length);
  return new Reader(text, largest).all();
}
