// An action typed as one sentence: "fireball on kobolds at level 4", "ogre with axe x2 adv", "lay on hands 12 on Mira".

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { LIMITS } from '../model/limits.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { splitList } from './lists.ts';
import { namesAt } from './names.ts';
import { either, readLine } from './one-line.ts';

type Edge = 'advantage' | 'disadvantage';

const EDGE = /,? (?:(?:with|at) )?(adv|advantage|dis|disadv|disadvantage)(?=,? |$)/gi;
const LEVEL = /,? (?:at )?(?:(?:level|lvl|slot) ?(\d+)|(\d)(?:st|nd|rd|th)(?:[ -]level)?)(?=,? |$)/gi;
/** A wall on the map, whose "to" opens no clause. */
const STRETCH = /^(?:from |at |on )?([a-z]{1,2}\d{1,3}) to ([a-z]{1,2}\d{1,3})\b/i;
const MOST_WORDS_IN_A_NAME = 8;

/** Takes the pattern's matches out of the line, except where they belong to a creature's name. */
function takeOut(context: Context, line: string, pattern: RegExp, what: string): { rest: string; value?: string } {
  if (line.search(pattern) < 0) return { rest: line };
  const values = new Set<string>();
  const rest = line.replace(pattern, (phrase: string, first?: string, second?: unknown) => {
    const [words, whole] = [fold(phrase).replace(/^,? /, ''), fold(line)];
    if (context.visible.some(({ name }) => fold(name).includes(words) && whole.includes(fold(name)))) return phrase;
    values.add(first ?? String(second));
    return '';
  });
  if (values.size > 1) refuse(`${quoted(line)} gives the ${what} twice. Give it once.`);
  return { rest, value: [...values][0] };
}

/** "adv" or "with disadvantage", anywhere after the first word. */
export function takeEdge(context: Context, line: string, option?: Edge): { rest: string; advantage?: Edge } {
  const { rest, value } = takeOut(context, line, EDGE, 'advantage');
  const edge = value && (/^a/i.test(value) ? 'advantage' : 'disadvantage');
  return { rest, advantage: either('advantage', edge, option) as Edge | undefined };
}

/** "at level 4" or "at 4th level". */
export function takeLevel(context: Context, line: string, option?: number): { rest: string; level?: number } {
  const { rest, value } = takeOut(context, line, LEVEL, 'level');
  const level = either('level', value, option?.toString());
  return { rest, level: level ? wholeNumber(level, '`level`', 1, 9) : undefined };
}

/** "axe x2", "2x axe" or "axe twice". */
export function takeTimes(text: string): { rest: string; times?: number } {
  const [, first, rest = text, last, twice] = /^(?:(\d+) ?[x×] )?(.+?)(?: [x×*] ?(\d+)| (twice))?$/i.exec(text) ?? [];
  const count = twice ? '2' : (last ?? first);
  return { rest, times: count ? wholeNumber(count, 'The number of attacks', 1, LIMITS.count) : undefined };
}

/** "ogre x2, orc" is "ogre, ogre, orc". */
export function withRepeats(context: Context, list: string): string {
  const names = namesAt(context);
  if (!/[x×*] ?\d|\d ?[x×]|twice/i.test(list)) return list;
  const items = splitList(list, (name) => names.exact(name)).flatMap((item) => {
    const { rest, times = 1 } = names.knows(item) ? { rest: item } : takeTimes(item);
    spend(10 * times);
    return Array<string>(times).fill(rest);
  });
  return items.join(', ');
}

/** The longest name that the line opens with, and the rest of the line. */
export function leadingName<T>(
  line: string,
  named: (text: string) => T | undefined,
): { found: T; rest: string } | undefined {
  const words = line.split(' ');
  for (let count = Math.min(words.length, MOST_WORDS_IN_A_NAME); count > 0; count--) {
    spend(5);
    const found = named(
      words
        .slice(0, count)
        .join(' ')
        .replace(/[,;:]$/, ''),
    );
    if (found) return { found, rest: words.slice(count).join(' ') };
  }
  return undefined;
}

export interface Clauses {
  target?: string;
  by?: string;
  level?: number;
  advantage?: Edge;
}

const KEYWORDS = { on: 'target', at: 'target', to: 'target', vs: 'target', against: 'target', by: 'by' } as const;

/** What follows an action's name, over the options. `head` is what no keyword claims: a choice, an amount or a target. */
export function readClauses(context: Context, name: string, rest: string, given: Clauses): Clauses & { head: string } {
  // A keyword inside the name, as in Lay on Hands, opens no clause.
  const word = name.replaceAll(' ', '-');
  if (!rest) return { head: '', target: given.target, by: given.by, level: given.level, advantage: given.advantage };
  const { rest: plain, advantage } = takeEdge(
    context,
    `${word} ${context.table.fight?.map ? rest.replace(STRETCH, 'at $1:$2').replace(/^next to /i, 'to beside ') : rest}`,
    given.advantage,
  );
  const { rest: line, level } = takeLevel(context, plain, given.level);
  const { head, target, by } = readLine(context, line, KEYWORDS, given);
  return { head: head.slice(word.length).trim(), target, by, level, advantage };
}

/** Who acts, which has to be known before the action's name can be. A "by" inside a creature's name does not count. */
export function byIn(context: Context, line: string): string | undefined {
  if (!/ by /i.test(line)) return undefined;
  const { rest } = takeLevel(context, takeEdge(context, line).rest);
  const { by } = readLine(context, rest, { by: 'by' }, {});
  return by && readLine(context, by, KEYWORDS, {}).head;
}

/** The words before the first clause, which are the name of an action that is not known or not exact. */
export function splitAtClause(line: string): { name: string; rest: string } {
  const at = line.search(/ (on|at|vs|against|by|level \d|adv|dis)( |$)/i);
  return at < 0 ? { name: line, rest: '' } : { name: line.slice(0, at), rest: line.slice(at + 1) };
}
