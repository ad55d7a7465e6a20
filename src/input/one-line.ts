// A command typed as one sentence: "poisoned on Orc, Goblin 2 for 3 rounds".

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { TYPES } from './damage.ts';
import { namesAt } from './names.ts';

/** Each word that opens a clause, and the option that the clause fills. */
export type Keywords<Name extends string> = Record<string, Name>;

/** In words. */
const LONGEST_NAME = 6;

/** The positions of words that belong to a name such as "Knight of the Road to Ruin". */
function wordsInNames(context: Context, words: string[], keywords: Keywords<string>): Set<number> {
  const inside = new Set<number>();
  const bare = (word: string): string => keyOf(word.replace(/[,;]$|['’]s$/, ''));
  const houseRules =
    context.rules === context.services.rules
      ? []
      : [...context.rules.values()].filter(({ revision, carried }) => revision && !carried);
  const names = houseRules.map(({ name }) => name);
  for (const { name, group = '' } of context.visible) names.push(name, group);
  // One search spares most tables a look at each name.
  const all = ` ${names.join(' ').toLowerCase()} `;
  for (const name of Object.keys(keywords).some((word) => all.includes(` ${word} `)) ? names : []) {
    const parts = name.split(' ');
    if (!parts.some((part) => Object.hasOwn(keywords, part.toLowerCase()))) continue;
    for (let start = 0; start < words.length; start++) {
      if (parts.every((part, offset) => bare(part) === bare(words[start + offset] ?? ''))) {
        for (let offset = 0; offset < parts.length; offset++) inside.add(start + offset);
      }
    }
  }
  for (const index of words.keys()) if (isInRange(context, words, index)) inside.add(index);
  return inside;
}

/** Whether this is the "to" of "Kobold 1 to 3". */
function isInRange(context: Context, words: string[], index: number): boolean {
  if (words[index]?.toLowerCase() !== 'to' || !/\d$/.test(words[index - 1] ?? '')) return false;
  const last = words[index + 1]?.replace(/[,;]$/, '') ?? '';
  const names = namesAt(context);
  for (let start = index - 1; start >= Math.max(1, index - LONGEST_NAME); start--) {
    spend(50);
    const first = words.slice(start, index).join(' ');
    if (isDetail(first) || /^\d+$/.test(first) || !names.knows(first)) continue;
    const ends = [last, `${last} ${words[index + 2]?.replace(/[,;]$/, '')}`];
    return /^\d+$/.test(last) || ends.some((end) => names.knows(`${first} to ${end}`));
  }
  return false;
}

/** Gives the words before the first keyword as `head`, and each clause or else the option of the same name. */
export function readLine<Name extends string>(
  context: Context,
  line: string,
  keywords: Keywords<Name>,
  options: { [K in NoInfer<Name>]?: string },
): { head: string } & { [K in Name]?: string } {
  const words = line.split(' ');
  const opened = words.map((word, index) =>
    index && Object.hasOwn(keywords, word.toLowerCase()) ? keywords[word.toLowerCase()] : undefined,
  );
  const inside = opened.some(Boolean) ? wordsInNames(context, words, keywords) : undefined;
  const head: string[] = [];
  const clauses = new Map<Name, string[]>();
  let clause = head;
  words.forEach((word, index) => {
    const name = opened[index];
    if (!name || inside?.has(index)) clause.push(word);
    else if (clauses.has(name)) refuse(`${quoted(line)} gives the ${name} twice. Give it once.`);
    else {
      clause = [];
      clauses.set(name, clause);
    }
  });
  const sentence = (parts: string[]): string => parts.join(' ').replace(/[,;]$/, '');
  clauses.forEach((parts, name) => {
    if (!parts.length && name !== 'target')
      refuse(`${quoted(line)} leaves out the ${name}. Finish it, as in \`for 3 rounds\` or \`save will 14\`.`);
  });
  const read: { [K in Name]?: string } = {};
  for (const name of new Set(Object.values(keywords))) {
    const parts = clauses.get(name);
    read[name] = either(name, parts && sentence(parts), options[name]);
  }
  return Object.assign(read, { head: sentence(head) });
}

/** What the line says or what the option says. It is an error for them to differ. */
export function either(name: string, inLine: string | undefined, option: string | undefined): string | undefined {
  if (inLine && option && keyOf(inLine) !== keyOf(option)) {
    refuse(`The line gives the ${name} as ${quoted(inLine)}, and the option as ${quoted(option)}. Give one of them.`);
  }
  return inLine || option;
}

/** What may trail a name and is no part of it: dice, a damage type, a length of time. A bare number could be. */
const isDetail = (text: string): boolean =>
  /^(\d*d\d|\d+ \p{L}|\(?crit)/iu.test(text) || Boolean(TYPES.exact(text.replace(/ damage$/i, '')));

/** Where no keyword says that words are names. Beside a Fire Giant and a Drow 6, "fire" is still a type and "d6" a die. */
function areNames(context: Context, text: string): boolean {
  const names = namesAt(context);
  const isAmount = isDetail(text) || /^([\d x×+-]+|temp(orary)?|stacks?|tokens?|damage)$/i.test(text);
  return isAmount ? names.knowsExactly(text) : names.knows(text);
}

/** Takes names off the end of "7 fire orc", for those who leave out the "to". `keep` words stay in the head. */
export function trailingTarget(context: Context, head: string, keep: number): { head: string; target?: string } {
  const words = head.split(' ');
  const splits: { head: string; target: string }[] = [];
  for (let at = keep; at < Math.min(words.length, 20); at++) {
    const split = { head: words.slice(0, at).join(' '), target: words.slice(at).join(' ') };
    if (split.target && areNames(context, split.target)) splits.push(split);
  }
  const [first, ...others] = splits;
  if (!first) return { head };
  const names = namesAt(context);
  // A shorter name is a second reading when the words before it could be a type or dice. An exact name beats a word.
  const second = others.find(
    (other) =>
      isDetail(other.head.slice(first.head.length).trim()) &&
      (names.knowsExactly(other.target) || !names.knowsExactly(first.target)),
  );
  if (second)
    refuse(`That could mean ${bold(first.target)} or ${bold(second.target)}. Put \`on\` or \`to\` before the name.`);
  return first;
}

/** Splits names off the front of "Orc 7 fire", the longest first. */
function leadingNames(
  context: Context,
  text: string,
  fits: (rest: string) => boolean,
): { names: string; rest: string } | undefined {
  const words = text.split(' ');
  for (let count = Math.min(words.length - 1, 20); count > 0; count--) {
    const split = { names: words.slice(0, count).join(' '), rest: words.slice(count).join(' ') };
    if (fits(split.rest) && !/^\d+ to \d/i.test(split.rest) && areNames(context, split.names))
      return areNames(context, text) ? undefined : split;
  }
  return undefined;
}

/** As `readLine`, also with the target first or with details after it. `opens` knows a word that rightly begins the line. */
export function readTargetLine<Name extends string>(
  context: Context,
  line: string,
  keywords: Keywords<Name | 'target'>,
  options: { [K in NoInfer<Name> | 'target']?: string },
  opens: (word: string) => unknown,
): { head: string } & { [K in Name | 'target']?: string } {
  const read = readLine<Name | 'target'>(context, line, keywords, options);
  if (options.target) return read;
  if (read.target) {
    const split = leadingNames(context, read.target, isDetail);
    return split ? { ...read, target: split.names, head: `${read.head} ${split.rest}` } : read;
  }
  const split = opens(read.head.split(' ')[0] ?? '') ? undefined : leadingNames(context, read.head, () => true);
  return split ? { ...read, target: split.names, head: split.rest.replace(/^(for|takes|is) /i, '') } : read;
}

/** A line that opens with an amount and may go on to its target: "7 fire to Orc". */
export function readAmountLine<Name extends string = never>(
  context: Context,
  line: string,
  options: { [K in NoInfer<Name> | 'target']?: string },
  keywords: Keywords<Name>,
): { head: string } & { [K in Name | 'target']?: string } {
  const read = readTargetLine<Name>(context, line, { to: 'target', on: 'target', ...keywords }, options, (word) =>
    /^[(+-]?d?\d/i.test(word),
  );
  return read.target ? read : { ...read, ...trailingTarget(context, read.head, 1) };
}
