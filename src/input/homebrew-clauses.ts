// The clauses of an effect in shorthand, such as "DC 15 Dexterity save" or "8d6 fire". Each is understood whole or not at all.
import type { Context } from '../app/context.ts';
import { serverRules } from '../app/house-rules.ts';
import { OverBudget, spend } from '../budget.ts';
import { notation } from '../dice/dice.ts';
import { readDice } from '../dice/parse.ts';
import type { Save } from '../model/abilities.ts';
import type { Effect } from '../model/action.ts';
import type { Ongoing } from '../model/condition.ts';
import type { EndingTerms } from '../model/effect.ts';
import type { TraitModifier } from '../model/trait-terms.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { SAVES } from './abilities.ts';
import { amountsOf } from './amounts.ts';
import { conditionsIn } from './conditions.ts';
import { parseDamage, TYPES } from './damage.ts';
import { parseDuration } from './duration.ts';
import { modifiersIn } from './homebrew-modifiers.ts';
import { type Terms, termsIn } from './homebrew-terms.ts';
import { splitList } from './lists.ts';

export type Lasts = NonNullable<EndingTerms['duration']>;

export type Clause =
  | { is: 'attack'; bonus?: number; melee?: boolean; weapon?: boolean }
  /** `ends`: it is made after the effect has begun. */
  | { is: 'save'; save?: Save; dc?: number; ends?: boolean }
  | { is: 'half' | 'hit' | 'failure' }
  | { is: 'results'; effects: Effect[] }
  | { is: 'modifiers'; modifiers: TraitModifier[]; self: boolean; toHit?: number; ongoing?: Ongoing }
  | { is: 'terms'; terms: Terms }
  | { is: 'unread'; text: string }
  | { is: 'duration'; duration: Lasts };

const ROLLED = String.raw`(?:\d*d\d+|\d+)(?: ?[+-] ?(?:\d*d\d+|\d+))*`;
const PLUS = '( ?(?:\\+|plus) ?(?:your )?(?:(?:spellcasting )?(?:ability )?mod(?:ifier)?|level))?';
const TARGET = '(?:(?:the |each |a )?(?:target|creature)s? (?:you touch |of your choice )?|it |they )?';
const HP = '(?:hp|hit points?)';

const ATTACK =
  /^(?:make an? )?(melee|ranged)? ?(spell|weapon)? ?attack(?: roll)?:?(?: ([+-]\d{1,2})(?: to hit)?)?(?: against (?:the|a|one) (?:target|creature)(?: within range)?)?$/;
const SAVE =
  /^(?:(?:(?:the |each )?(?:target|creature)s? )?(?:must )?makes? an? )?(?:dc ?(\d+) )?(\w+) (?:save|saving throw)(?: \(?dc ?(\d+)\)?)?( ends(?: it)?| negates| for half(?: damage)?| halves)?$/;
const SAVE_ENDS =
  /^(?:save ends|repeats? (?:the )?sav(?:e|ing throw)(?: each turn| at the end of each (?:of its )?turns?)?)$/;
const HALF =
  /^(?:or )?(?:half(?: as much)?(?: damage)?(?: on (?:an? )?(?:success|save|successful (?:save|one)))?|save for half)$/;
const AMOUNT = new RegExp(`^(${ROLLED})${PLUS}(?: (?!damage)([a-z]+))?( damage)?$`);
const HEAL = new RegExp(
  `^(you )?${TARGET}(heals?(?: for)?|regains?|restores?)(?: (?:a number of )?${HP} equal to)? (${ROLLED})${PLUS}(?: ${HP})?$`,
);
const TEMPORARY = new RegExp(`^(you )?${TARGET}(gains? |grants? |gives? )?(${ROLLED})${PLUS} temp(?:orary)? ${HP}$`);
const TAKES = new RegExp(`^${TARGET}(?:takes? |taking |deals? )?`);
const BECOMES = new RegExp(`^${TARGET}(?:is |are |be |becomes? |falls? )?(?:knocked )?`);
const LENGTH =
  /(?:^| )(?:for |lasts |duration:? )?(?:up to )?((?:\d+|an?|one|two|three|ten) (?:round|minute|min|hour)s?)$/;
const THIS_TURN = /(?:^| )(?:(?:until the end of|for) (?:this|the current|the) turn|this turn)$/;
const UNTIL = /(?:^| )until (?:the )?(start|end) of (your |its |their |the target's )?next turn$/;

function durationAtEnd(context: Context, text: string): { head: string; duration?: Lasts } {
  const thisTurn = THIS_TURN.exec(text);
  if (thisTurn) return { head: text.slice(0, thisTurn.index), duration: 'this-turn' };
  const until = UNTIL.exec(text);
  const length = LENGTH.exec(text);
  const head = text.slice(0, (until ?? length)?.index);
  if (length) return { head, duration: parseDuration(context, length[1] ?? '', () => refuse('')) };
  if (!until) return { head };
  const edge = until[1] === 'start' ? 'start' : 'end';
  return { head, duration: until[2] === 'your ' ? { edge, whose: 'actor' } : { edge } };
}

const added = (plus = ''): { plusModifier?: true; plusLevel?: true } =>
  plus.includes('mod') ? { plusModifier: true } : plus ? { plusLevel: true } : {};

function damageIn(text: string): Effect[] | undefined {
  const parts = text
    .replace(TAKES, '')
    .split(/(?<=[a-z]) (?:\+|plus) (?=d?\d)/)
    .map((part) => AMOUNT.exec(part) ?? []);
  const isDamage = ([, dice, , type, word]: (string | undefined)[]): unknown =>
    dice && (type ? TYPES.exact(type) : word || dice.includes('d'));
  if (!parts.every(isDamage)) return undefined;
  const amounts = parts.flatMap(([, dice, plus, type = '']) =>
    amountsOf(parseDamage(`${dice} ${type}`)).map((amount) => ({ ...amount, ...added(plus) })),
  );
  return [{ type: 'damage', amounts }];
}

function ongoingIn(text: string): Ongoing | undefined {
  const [, damage, edge] =
    /^(.+) at the (start|end) of (?:each of (?:its|their) turns|(?:its|their) turns)$/.exec(text) ?? [];
  const [effect] = (damage && damageIn(damage)) || [];
  const [only, other] = effect?.type === 'damage' ? effect.amounts : [];
  if (!only || other || only.plusModifier || only.plusLevel) return undefined;
  return { amount: only.dice, type: only.type, when: edge === 'start' ? 'turn-start' : 'turn-end' };
}

function healingIn(text: string): Effect[] | undefined {
  const temporary = TEMPORARY.exec(text);
  const [, you, , dice, plus] = temporary ?? HEAL.exec(text) ?? [];
  if (!dice) return undefined;
  const type = temporary ? 'temporary-hp' : 'heal';
  return [{ type, dice: notation(readDice(dice)), ...added(plus), ...(you && { self: true }) }];
}

function conditionsNamed(context: Context, text: string): Effect[] | undefined {
  const [, cures, list = text.replace(BECOMES, '')] = /^(ends|removes|cures) (.+)$/.exec(text) ?? [];
  const named = splitList(list).map((name) => conditionsIn(serverRules(context)).exact(name));
  const conditions = named.flatMap((found) => found ?? []);
  if (
    !named.length ||
    named.includes(undefined) ||
    conditions.some(({ retired, lowersMaxHp }) => retired || lowersMaxHp)
  )
    return undefined;
  return conditions.map(({ id }) => ({ type: cures ? 'remove' : 'apply', condition: id }));
}

function saveIn(text: string): Clause[] | undefined {
  if (SAVE_ENDS.test(text)) return [{ is: 'save', ends: true }];
  const [, before, name = '', after, result = ''] = SAVE.exec(text) ?? [];
  const save = name ? (SAVES.exact(name) ?? (name === 'fort' ? { kind: 'fortitude' as const } : undefined)) : undefined;
  if (!save) return undefined;
  const dc = before ?? after;
  return [
    { is: 'save', save, dc: dc ? wholeNumber(dc, 'A DC', 1, 99) : undefined, ends: result.includes('ends') },
    ...(result.includes('hal') ? [{ is: 'half' as const }] : []),
  ];
}

/** The reader of modifiers refuses words that it does not know, and here those are a note. */
function modifiersOrNothing(context: Context, text: string): TraitModifier[] | undefined {
  try {
    return modifiersIn(serverRules(context), text);
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof OverBudget) throw error;
    return undefined;
  }
}

function clausesIn(context: Context, text: string): Clause[] | undefined {
  const terms = termsIn(text);
  if (terms) return [{ is: 'terms', terms }];
  const attack = ATTACK.exec(text);
  if (attack) {
    const [, reach, kind, bonus] = attack;
    const melee = reach ? reach === 'melee' : undefined;
    return [
      { is: 'attack', bonus: bonus ? Number(bonus) : undefined, melee, weapon: kind ? kind === 'weapon' : undefined },
    ];
  }
  if (HALF.test(text)) return [{ is: 'half' }];
  if (/^(on (a )?)?hit$/.test(text)) return [{ is: 'hit' }];
  if (/^(on (a )?)?fail(ure|ed save)?$/.test(text)) return [{ is: 'failure' }];
  const save = saveIn(text);
  if (save) return save;
  const { head, duration } = durationAtEnd(context, text);
  const lasts: Clause[] = duration ? [{ is: 'duration', duration }] : [];
  if (!head) return lasts;
  const effects = duration ? undefined : (healingIn(head) ?? damageIn(head));
  const results = effects ?? conditionsNamed(context, head);
  if (results) return [{ is: 'results', effects: results }, ...lasts];
  const ongoing = ongoingIn(head);
  if (ongoing) return [{ is: 'modifiers', modifiers: [], ongoing, self: false }, ...lasts];
  const modifiers = modifiersOrNothing(context, head);
  const toHit = /^[+-]\d{1,2} to hit$/.test(text) ? Number.parseInt(text, 10) : undefined;
  return modifiers && [{ is: 'modifiers', modifiers, self: head.startsWith('you '), toHit }, ...lasts];
}

const CLAUSE_COST = 60;
const LONGEST_CLAUSE = 150;
/** Commas inside one clause: "resistance to fire, cold and acid". */
const MOST_COMMAS = 3;
const JOINER =
  / and |: |(?<=save|throw|\d\)?) or | (?=\()| (?=on (?:a )?hit$)|(?<=^on (?:a )?(?:hit|failure|failed save)) /;
const CLOSES = / on (?:a )?(?:fail(?:ure|ed save)?)$/;
const PROVISOS = 'if|when|whenever|unless|while|against|only|each|every|per|at the|instead';
/** What follows these depends on something that was not understood. */
const LEADS =
  /^(if|when|whenever|unless|while|once|at|on|upon|after|until|each|every|against|only|but|otherwise|hit or miss|instead|or|for|as|to)\b/;
/** And so does what comes before these. */
const QUALIFIES = new RegExp(`^(?:but )?(?:${PROVISOS})\\b`);

const PROVISO = new RegExp(`\\b(?:${PROVISOS}|on a)\\b`);

const plainOf = (text: string): string =>
  fold(text)
    .replace(/[*_]|\.$/g, '')
    .replace(/^(?:and|then|plus(?! \d+d\d+ (?:a|per) )) |^- /, '')
    .replace(/^\((.*)\)$/, '$1')
    .trim();

/** Also two that are joined by a word: "Constitution save or poisoned". */
function joinedClausesIn(context: Context, written: string): Clause[] | undefined {
  if (written.length > LONGEST_CLAUSE) return undefined;
  spend(CLAUSE_COST);
  const text = plainOf(written);
  const whole = clausesIn(context, text.replace(CLOSES, ''));
  if (whole) return CLOSES.test(text) ? [{ is: 'failure' }, ...whole] : whole;
  const joiner = JOINER.exec(text);
  const first = joiner && clausesIn(context, text.slice(0, joiner.index));
  if (!first) return undefined;
  const rest = text.slice(joiner.index + joiner[0].length);
  const second = joinedClausesIn(context, rest);
  if (second?.[0]?.is === 'hit') return [...second, ...first];
  const isOr = joiner[0] === ' or ';
  if (isOr && first[0]?.is !== 'save') return undefined;
  const standsApart = isOr || (joiner[0] === ' and ' && first[0]?.is === 'results' && !PROVISO.test(rest));
  const after = second ?? (standsApart ? [{ is: 'unread' as const, text: rest }] : undefined);
  return after && [...first, ...after];
}

/** The longest run of pieces that is one clause, or else the first alone. */
function firstOf(context: Context, pieces: string[]): { count: number; clauses?: Clause[] } {
  for (let count = pieces.length; count > 1; count--) {
    const clauses = joinedClausesIn(context, pieces.slice(0, count).join(', '));
    if (clauses?.every(({ is }) => is !== 'unread')) return { count, clauses };
  }
  return { count: 1, clauses: joinedClausesIn(context, pieces[0] ?? '') };
}

/** The clauses of one sentence or line. */
export function clausesOf(context: Context, sentence: string): Clause[] {
  const pieces = sentence.split(/, ?(?![^(]{0,60}\))/).filter(Boolean);
  const read: { from: number; clauses?: Clause[] }[] = [];
  for (let from = 0; from < pieces.length; ) {
    const { count, clauses } = firstOf(context, pieces.slice(from, from + 1 + MOST_COMMAS));
    const plain = clauses ? '' : plainOf(pieces[from] ?? '');
    const takesLast = from + count === pieces.length && QUALIFIES.test(plain);
    const start = (takesLast ? read.pop()?.from : undefined) ?? from;
    if (clauses || !read.length || read.at(-1)?.clauses) read.push({ from: start, clauses });
    from = LEADS.test(plain) || QUALIFIES.test(plain) ? pieces.length : from + count;
  }
  return read.flatMap(
    ({ from, clauses }, index) =>
      clauses ?? { is: 'unread', text: pieces.slice(from, read[index + 1]?.from).join(', ') },
  );
}
