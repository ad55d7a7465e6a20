// How many of what: "4 goblins", "four goblins", "goblin x4", "1d4 wolves".

import type { Context } from '../app/context.ts';
import { Question } from '../app/question.ts';
import { readDice } from '../dice/parse.ts';
import { roll } from '../dice/roll.ts';
import { LIMITS } from '../model/limits.ts';
import type { Monster } from '../model/monster.ts';
import { bold, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { wholeNumber } from '../text/typed.ts';
import { NUMBER_WORDS, singularsOf } from '../text/words.ts';
import { splitList } from './lists.ts';
import { KnownMonsters } from './monsters.ts';

const COUNT_FIRST = /^[x×]?(?<number>\d+|\d+d\d+(?: ?\+ ?\d+)?) ?[x×*]? (?<name>\p{L}.*)$/iu;
const COUNT_LAST = /^(?<name>.+) (?:[x×*] ?(?<number>\d+)|(?<times>\d+) ?[x×])$/iu;
const COUNT_IN_WORDS = new RegExp(`^(?<number>an?|${NUMBER_WORDS.join('|')}) (?<name>.+)$`, 'i');

interface Counted {
  name: string;
  /** Digits or dice. */
  number: string;
  /** It may as well belong to the name, as in Three Fingers. */
  inWords: boolean;
}

export function countedIn(text: string): Counted | undefined {
  const { name, number, times } = (COUNT_FIRST.exec(text) ?? COUNT_LAST.exec(text))?.groups ?? {};
  if (name) return { name, number: number ?? times ?? '', inWords: false };
  const words = COUNT_IN_WORDS.exec(text)?.groups;
  if (!words?.name) return undefined;
  const value = NUMBER_WORDS.indexOf(words.number?.toLowerCase() ?? '') + 1 || 1;
  return { name: words.name, number: `${value}`, inWords: true };
}

function askCount(text: string, name: string, counts: number[]): never {
  throw new Question({
    text: `How many is ${bold(text)}?`,
    fills: 'count',
    choices: [
      ...counts.map((count) => ({ label: `${count} ${name}`, value: `${count}` })),
      { label: `One, called ${text}`, value: '1' },
    ],
    several: false,
  });
}

export interface Newcomers {
  name: string;
  count: number;
  block?: Monster;
}

/** With `count` given, any other number is part of the name. With `hp`, a plural may be the name of one mob. */
export function readNewcomers(context: Context, text: string, given: number | undefined, hasHp: boolean): Newcomers {
  const known = new KnownMonsters(context);
  const blockOf = (name: string): Monster | undefined =>
    [name, ...singularsOf(name)].map((one) => known.exact(one)?.monster).find(Boolean);
  const exact = known.exact(text)?.monster;
  if (exact) return { name: text, count: given ?? 1, block: exact };

  const items = given === undefined ? splitList(text) : [text];
  const kinds = items.map((item) => ({ counted: countedIn(item), block: blockOf(countedIn(item)?.name ?? item) }));
  const signs = kinds.filter(({ counted, block }) => block || (counted && !counted.inWords));
  if (items.length > 1 && (signs.length === items.length || kinds.some(({ counted, block }) => counted && block)))
    refuse(`${quoted(text)} is more than one kind. Give one \`/add\` for each. If it is one name, add \`count:1\`.`);

  const counted = countedIn(text);
  if (counted && (given === undefined || (given > 1 && `${given}` === counted.number))) {
    const { name, number, inWords } = counted;
    const block = blockOf(name);
    if (block || !inWords || given) {
      const total = /d/i.test(number) ? `${roll(readDice(number), context.roller).total}` : number;
      const count = wholeNumber(total, 'The number to add', 1, LIMITS.count);
      // Only the plainest plural is undone: "bandits", but not "Cerberus" or "harpies".
      return { name: count > 1 ? name.replace(/(?<=[b-df-hj-np-rtv-z])s$/, '') : name, count, block };
    }
    if (number !== '1' && singularsOf(name).length) askCount(text, name, [Number(number)]);
  }
  const block = hasHp || given === 1 ? undefined : blockOf(text);
  if (block && given === undefined)
    askCount(
      text,
      text,
      Array.from({ length: 23 }, (_, index) => index + 2),
    );
  return { name: text, count: given ?? 1, block };
}
