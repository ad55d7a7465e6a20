// The phrases of which stat blocks are made, as pieces of patterns, and what each means.
import { OverBudget } from '../../budget.ts';
import { notation } from '../../dice/dice.ts';
import { readDice } from '../../dice/parse.ts';
import { ABILITIES, type Ability, SAVE_ABILITIES, type Save, type SaveKind, SIZES } from '../../model/abilities.ts';
import { DAMAGE_TYPES, type DamageType } from '../../model/terms.ts';
import { Refusal } from '../../text/refusal.ts';
import { NUMBER_WORDS } from '../../text/words.ts';
import { holdsKeywords, type Keywords, keywordsOf } from './keywords.ts';

export type Groups = Record<string, string | undefined>;

export type Pattern = (text: string) => Groups | undefined;

const NOT_A_NAME =
  "targets?|creatures?|can|can't|cannot|not|never|if|is|isn't|has|and|or|must|may|only|instead|also|then|that|unless|while|when|with|without|takes?|to|of|in|on";
const NAME_WORD = `(?!(?:${NOT_A_NAME})\\b)[a-z][a-z'-]{0,24}`;
const NAMED = `th(?:e|is)(?: ${NAME_WORD}){1,4}?`;
const STATES =
  'frightened|poisoned|blinded|charmed|restrained|paralyzed|swallowed|engulfed|cursed|grappled|stunned|affected';
const ROLLED = '\\d{1,3}d\\d{1,3}(?: ?[+-] ?\\d{1,3})?';
const DICE = `(?:\\d{1,4} ?\\(${ROLLED}\\)|${ROLLED}|\\d{1,4})`;
const TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
const ABILITY = `(?:${Object.values(ABILITIES).join('|').toLowerCase()})`;

/** A pattern names these in capitals, which the plain form of a sentence never holds. */
const PHRASES: Record<string, string> = {
  /** The monster itself: "the dragon", "it". */
  SELF: `(?:${NAMED}|it|she|he)`,
  OWN: `(?:${NAMED}'s|its|her|his|your)`,
  TARGET: `(?:(?:the|a|an|that|each) (?:(?:${STATES}) )?(?:target|creature)|it)`,
  DICE,
  TYPE,
  TYPES: `${TYPE}(?:(?:,|,? or|,? and) ${TYPE}){0,12}`,
  DAMAGE: `${DICE} ${TYPE} damage(?:,? (?:plus|and) ${DICE} ${TYPE} damage){0,5}`,
  ABILITY,
  SAVE: `(?:${ABILITY}|${Object.keys(ABILITIES).join('|')}|${Object.keys(SAVE_ABILITIES).join('|')})`,
  SIZE: `(?:${SIZES.join('|')})`,
  CONDITION:
    '(?:blinded|charmed|dazed|deafened|frightened|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)',
  KIND: '(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)',
  COUNT: `(?:an?|${NUMBER_WORDS.join('|')}|[1-9])`,
  DC: '[1-9]\\d?',
  FEET: '\\d{1,4}',
  /** The name of an attack, an action or a thing. */
  WORDS: "[a-z][a-z' -]{0,40}?",
};

const expanded = (source: string): string => source.replace(/(?<!\\)\b[A-Z]{2,}\b/g, (name) => PHRASES[name] ?? name);

/** Compiling all the patterns would take a tenth of a second, so each waits for a text that holds its keywords. */
function compiled(before: string, source: string, after: string): Pattern {
  let pattern: RegExp | undefined;
  let keywords: Keywords | undefined;
  return (text) => {
    keywords ??= keywordsOf(source);
    if (!holdsKeywords(text, keywords)) return undefined;
    pattern ??= new RegExp(`${before}(?:${expanded(source)})${after}`);
    const found = pattern.exec(text);
    return found ? { ...found.groups, rest: text.slice(found.index + found[0].length) } : undefined;
  };
}

/** Matches all of a text. */
export const whole = (source: string): Pattern => compiled('^', source, '$');

/** Matches the start of a text, up to the end of a word, and gives what follows as `rest`. */
export const opening = (source: string): Pattern => compiled('^', source, '(?![a-z\\d])');

/** Matches the start of a text, and gives what follows as `rest`. */
export const leading = (source: string): Pattern => compiled('^', source, '');

export const numberOf = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));

export const countIn = (word = 'one'): number => NUMBER_WORDS.indexOf(word) + 1 || Number(word) || 1;

/** Thrown where words fit a pattern and still cannot be applied, such as dice past the limits. */
export class Unreadable extends Error {}

/** "7 (2d6)", "2d6" or "7". */
export function diceIn(text = ''): string {
  try {
    return notation(readDice(/\((.*)\)/.exec(text)?.[1] ?? text));
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof OverBudget) ? new Unreadable() : error;
  }
}

export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export const typesIn = (text = ''): DamageType[] => DAMAGE_TYPES.filter((type) => text.includes(type));

const AMOUNT = new RegExp(`(${DICE}) (${TYPE}) damage`, 'g');

export const amountsIn = (text = ''): { dice: string; type: DamageType }[] =>
  [...text.matchAll(AMOUNT)].map(([, dice, type]) => ({ dice: diceIn(dice), type: type as DamageType }));

export const conditionIn = (word = ''): string => (word === 'stunned' ? 'dazed' : word);

export const abilityIn = (word = ''): Ability => word.slice(0, 3) as Ability;

export function saveIn(word = ''): Save {
  if (Object.hasOwn(SAVE_ABILITIES, word)) return { kind: word as SaveKind };
  const ability = abilityIn(word);
  const kinds = Object.keys(SAVE_ABILITIES) as SaveKind[];
  return { kind: kinds.find((kind) => (SAVE_ABILITIES[kind] as Ability[]).includes(ability)) as SaveKind, ability };
}

export const itemsIn = (list = ''): string[] => list.split(/,? (?:and|or) |, /);
