// Classes as people type them: "wizard 5", "Fighter 5 (Champion, Archery) / Warlock 2", "lvl 3 rogue".

import { distance } from 'fastest-levenshtein';
import type { Completer } from '../app/options.ts';
import { spend } from '../budget.ts';
import { CHOICES, CLASSES } from '../content/classes/basics.ts';
import { CLASS_NAMES, type ClassLevel, type ClassName, levelOf, TOP_LEVEL } from '../model/classes.ts';
import { Lookup } from '../text/lookup.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { capitalised, listed } from '../text/words.ts';
import { isNone } from './lists.ts';
import { parseName } from './name.ts';

/** Its level may come from another option. */
export type TypedClass = Omit<ClassLevel, 'level'> & { level?: number };

const MOST_TYPED = 400;
const SHORT: Record<string, ClassName> = { barb: 'barbarian', pally: 'paladin', sorc: 'sorcerer', wiz: 'wizard' };
const FILLER = new Set(
  'level lvl lv l the of and with path college domain circle way oath school patron bloodline sorcery warrior style'.split(
    ' ',
  ),
);
const SPELLINGS: Record<string, string> = {
  defence: 'defense',
  duelling: 'dueling',
  agonising: 'agonizing',
  gwf: 'great weapon',
  twf: 'two weapon',
};

const classNames = (): Lookup<ClassName> =>
  new Lookup(
    'class',
    CLASS_NAMES.map((name) => ({ name, value: name })),
    'I know the twelve of the SRD. For another, leave `class` out and give the numbers yourself.',
  );

const classIn = (word: string): ClassName | undefined =>
  CLASS_NAMES.find((name) => name === word) ?? (Object.hasOwn(SHORT, word) ? SHORT[word] : undefined);

const wordsOf = (text: string): string[] =>
  (
    fold(text)
      .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
      .match(/\p{L}+(?:'s)?|(?<![\p{L}\d])-\d+|\d+(?:\.\d+)?/gu) ?? []
  )
    .flatMap((word) => (Object.hasOwn(SPELLINGS, word) ? (SPELLINGS[word]?.split(' ') ?? []) : word))
    .filter((word) => !FILLER.has(word) && word !== 'fighting');

const isNumber = (word: string): boolean => /\d/.test(word);

/** The words of each class. Where no mark parts two classes, the second begins at its level or at its name. */
function wordsByClass(text: string): string[][] {
  const groups: string[][] = [];
  for (const piece of text.split(/[,;/&+|\n]| and /i).map(wordsOf)) {
    const last = groups.at(-1);
    if (last && !piece.some(classIn) && !(piece.some(isNumber) && last.some(isNumber))) {
      last.push(...piece);
      continue;
    }
    let group: string[] = [];
    for (const word of piece) {
      const repeats = classIn(word) ? group.some(classIn) : isNumber(word) && group.some(isNumber);
      if (repeats && group.some(classIn)) groups.push(group.splice(0));
      group = [...group, word];
    }
    if (group.length) groups.push(group);
  }
  return groups;
}

function readClass(words: string[], text: string): TypedClass {
  const [level, second] = words.filter(isNumber);
  const named = words.find(classIn);
  const others = words.filter((word) => word !== named && !isNumber(word));
  if (second || !(named || others.length))
    refuse(`I can't read ${quoted(text)} as classes. Write \`wizard 5\`, or \`fighter 5, warlock 2\`.`);
  const name = (named && classIn(named)) || classNames().find(others.splice(0).join(' '));
  let rest = ` ${others.join(' ')} `;
  const take = (phrase: string): boolean => {
    const before = rest;
    rest = rest.replace(` ${wordsOf(phrase).join(' ')} `, ' ');
    return rest !== before;
  };
  const choices = CHOICES[name]?.filter(take) ?? [];
  const [srd] = CLASSES[name].subclass;
  const isSrd = CLASSES[name].subclass.filter(take).length > 0;
  const unknown = rest.trim();
  const meant = [...CLASSES[name].subclass, ...(CHOICES[name] ?? []), ...CLASS_NAMES].find(
    (one) => unknown.length > 4 && distance(unknown, wordsOf(one).join(' ')) <= 2,
  );
  if (meant) refuse(`I know no ${quoted(unknown)}. Did you mean ${bold(meant)}?`);
  if (isSrd && unknown)
    refuse(
      `I know no ${quoted(unknown)} for a ${name}.${CHOICES[name] ? ` Beside its subclass it may name ${listed(CHOICES[name], 'or', 12)}.` : ''}`,
    );
  return {
    name,
    level: level === undefined ? undefined : wholeNumber(level, `A ${name}'s level`, 1, TOP_LEVEL),
    subclass: isSrd ? srd : unknown ? parseName(unknown.split(' ').map(capitalised).join(' ')) : undefined,
    choices: choices.length ? choices : undefined,
  };
}

export function parseClasses(text: string): TypedClass[] {
  if (isNone(text)) return [];
  if (text.length > MOST_TYPED) refuse(`\`class\` takes at most ${MOST_TYPED} characters.`);
  spend(text.length);
  const groups = wordsByClass(text);
  const classes = (groups.length ? groups : [[]]).map((words) => readClass(words, text));
  const twice = classes.find(({ name }, index) => classes.findIndex((one) => one.name === name) !== index);
  return twice ? refuse(`${quoted(text)} names ${twice.name} twice. Give it once, with its whole level.`) : classes;
}

/** `total` is the level that was given apart. */
export function withLevels(classes: TypedClass[], total?: number): ClassLevel[] {
  const levelled = classes.map((one) => ({
    ...one,
    level:
      one.level ??
      (classes.length === 1 ? total : undefined) ??
      refuse(`Give the ${one.name}'s level too, as in \`${one.name} 3\`.`),
  }));
  const sum = levelOf(levelled);
  if (sum > TOP_LEVEL) refuse(`Classes go up to level ${TOP_LEVEL} in all, and these make ${sum}.`);
  if (sum && total && total !== sum)
    refuse(`\`class\` makes level ${sum}, but \`level\` is ${total}. Leave \`level\` out.`);
  return levelled;
}

/** Completes a class's name, and once it has a level offers its subclass and its choices. */
export const completeClass: Completer = (_, typed) => {
  const [, before = '', last = ''] = /^(.*[^\p{L}])?(\p{L}*)$/su.exec(typed.slice(0, 100)) ?? [];
  const name = wordsOf(before.split(/[,;/]/).at(-1) ?? '')
    .map(classIn)
    .findLast(Boolean);
  const next = name ? [CLASSES[name].subclass[0], ...(CHOICES[name] ?? [])] : CLASS_NAMES;
  const fitting = next.filter((one) => fold(one).startsWith(fold(last)) && !fold(before).includes(fold(one)));
  const gap = name && !last && !before.endsWith(' ') ? ' ' : '';
  return [...(typed ? [typed] : []), ...fitting.map((one) => before + gap + one)];
};
