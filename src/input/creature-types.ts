// The creature type of a monster that has none on its sheet. It is asked for when taking it for a humanoid would be a guess.
import type { Context } from '../app/context.ts';
import { internal, text } from '../app/options.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { CREATURE_TYPES, type CreatureType } from '../model/when.ts';
import { bold } from '../text/markdown.ts';
import { capitalised } from '../text/words.ts';
import { ask } from './ask.ts';

export const TYPES = internal(text('The creature types that have been answered'));

/** Each choice repeats the answers so far, and Discord limits its length. */
const MOST_ANSWERS = 14;

export const lacksType = ({ owner, sheet }: Creature): boolean => !owner && !sheet.type;

const kindOf = ({ name }: Creature): string => name.replace(/( \d+)+$/, '');

/** One answer serves all of a name, such as Bones 1 and Bones 2. `likely` are listed first. */
export function typeOf(
  { table }: Context,
  creature: Creature,
  answers = '',
  likely: string[] = [],
): CreatureType | undefined {
  const key = `${table.creatures.findIndex((one) => lacksType(one) && kindOf(one) === kindOf(creature))}:`;
  const given = answers.split(' ').filter(Boolean);
  const answer = given.find((one) => one.startsWith(key));
  if (answer || given.length >= MOST_ANSWERS) return CREATURE_TYPES[Number(answer?.slice(key.length))];
  const choices = CREATURE_TYPES.toSorted((a, b) => Number(likely.includes(b)) - Number(likely.includes(a))).map(
    (type) => ({ label: capitalised(type), value: [...given, key + CREATURE_TYPES.indexOf(type)].join(' ') }),
  );
  return ask(
    `What type of creature is ${bold(creature.name)}? It matters here, and I keep the answer.`,
    'types',
    choices,
  );
}

/** The types that an action is for, if it would do nothing to a humanoid, as with Turn Undead. */
export function typesNeededBy({ effects }: Action): string[] | undefined {
  const aimed = effects.filter(({ type, self }) => !self && type !== 'note');
  const isForOthers = aimed.length && aimed.every(({ when }) => when?.type && !when.type.includes('humanoid'));
  return isForOthers ? aimed.flatMap(({ when }) => when?.type ?? []) : undefined;
}
