// The shortest lines of /attack, which leave out the "with": "ogre rapier", "rapier on ogre", "ogre sneak".
import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { readWeapon } from '../content/classes/wielding.ts';
import { takeTimes } from './action-line.ts';
import { likelyActor } from './actor.ts';
import { attacksNamed } from './attack-choice.ts';
import { namesAt } from './names.ts';

const MOST_WORDS = 12;
const ALLY = / (?:with )?(?:an )?(?:ally|sneak(?: attack)?|pack tactics)(?=,? |$)/i;

/** Naming Sneak Attack or Pack Tactics says that an ally is beside the target, unless the attack has advantage. */
export function takeAlly(context: Context, line: string, hasAdvantage: boolean): { rest: string; ally?: true } {
  const [words] = ALLY.exec(line) ?? [];
  const isName = words && context.visible.some(({ name }) => ` ${name.toLowerCase()}`.includes(words.toLowerCase()));
  if (!words || isName) return { rest: line };
  return { rest: line.replace(ALLY, ''), ally: !hasAdvantage || !/sneak/i.test(words) || undefined };
}

/** Only where the words are not all names. */
export function splitWeapon(context: Context, head: string, by?: string): { head: string; with: string } | undefined {
  const words = head.split(' ');
  const names = namesAt(context);
  if (words.length < 2 || words.length > MOST_WORDS || names.mayMean(takeTimes(head).rest)) return undefined;
  const attacker = likelyActor(context, by);
  const isWeapon = (text: string): boolean => {
    const { rest } = takeTimes(text);
    return Boolean(attacker && rest.length > 2 && (attacksNamed(attacker).suggest(rest).length || readWeapon(rest)));
  };
  for (let at = words.length - 1; at > 0; at--) {
    spend(50);
    const [first, last] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    if (isWeapon(last) && names.mayMean(first)) return { head: first, with: last };
    const weapon = first.replace(/ (on|at|vs|against)$/i, '');
    if (isWeapon(weapon) && names.mayMean(takeTimes(last).rest)) return { head: last, with: weapon };
  }
  return undefined;
}
