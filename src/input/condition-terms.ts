// The terms on which a condition is given, for /apply and /cast.

import type { Context } from '../app/context.ts';
import { Question } from '../app/question.ts';
import { notation } from '../dice/dice.ts';
import { maximum } from '../dice/measure.ts';
import { holdsDice, readDice } from '../dice/parse.ts';
import { roll } from '../dice/roll.ts';
import type { ConditionTerms } from '../engine/conditions/gain.ts';
import type { Condition } from '../model/condition.ts';
import { LIMITS } from '../model/limits.ts';
import type { DamageType } from '../model/terms.ts';
import { literal, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { rangeWords, wholeNumber } from '../text/typed.ts';
import { numeral } from '../text/words.ts';
import { parseDamage } from './damage.ts';

export function readOngoing(
  name: string,
  text: string,
  type?: DamageType,
): Pick<ConditionTerms, 'type'> & { amount: string } {
  const [damage, second] = parseDamage(text, type);
  if (!damage || second || maximum(damage.dice) < 1)
    refuse(`${name} takes some damage of one type, such as \`1d6\` or \`3\`, not ${quoted(text)}.`);
  return { amount: notation(damage.dice), type: damage.type };
}

function readCount(context: Context, name: string, text: string, most: number, least = 1): number {
  const count = text.replace(/^[x×] ?| ?(stacks?|tokens?|levels?|necrotic|hp)$/gi, '');
  if (!holdsDice(count)) return wholeNumber(count, `The amount of ${name}`, least, most);
  const { total } = roll(readDice(count), context.roller);
  if (total < least || total > most)
    refuse(`The amount of ${name} ${rangeWords(least, most)}, and ${quoted(count)} rolled ${numeral(total)}.`);
  return total;
}

/** `amount` is whatever this condition counts. `die` is the damage of one that counts stacks. */
export function readTerms(
  context: Context,
  condition: Condition,
  { amount, type, die }: { amount?: string; type?: DamageType; die?: string },
): ConditionTerms {
  const name = literal(condition.name);
  if (condition.retired) refuse(`This server has deleted ${name}. \`/condition define\` can bring it back.`);
  if ((type || die) && !condition.ongoing)
    refuse(`${name} deals no damage, so it takes no \`${type ? 'type' : 'die'}\`.`);
  if (die && amount && !condition.stacks) refuse(`For ${name}, \`amount\` is its damage. Leave \`die\` out.`);
  const damage = condition.stacks ? die : condition.ongoing && (amount ?? die);
  // A bare "8" for a die is a d8.
  const terms = damage
    ? readOngoing(name, damage === die ? damage.replace(/^(4|6|8|10|12|20)$/, 'd$1') : damage, type)
    : { type };
  if (!amount) return terms;
  if (condition.stacks) return { ...terms, stacks: readCount(context, name, amount, LIMITS.stacks) };
  if (condition.ongoing) return terms;
  if (condition.lowersMaxHp) return { lostHp: readCount(context, name, amount, LIMITS.hp, 0) || undefined };
  return refuse(
    `${name} takes no amount, so I don't know what ${quoted(amount)} means. Write \`on Orc\` for a target, and \`for 3 rounds\` for a duration.`,
  );
}

/** For a condition that lowers the HP maximum by the damage that caused it. */
export function askLostHp({ name }: Condition): never {
  throw new Question({
    text: `How much damage came with ${literal(name)}? The HP maximum falls by as much. For 100 or more, give the command again with \`amount\`.`,
    fills: 'amount',
    choices: Array.from({ length: 100 }, (_, amount) => ({ label: `${amount}`, value: `${amount}` })),
    several: false,
  });
}
