// From typed names to creatures. Only those that the caller can see exist here.

import type { Context } from '../app/context.ts';
import type { Completer } from '../app/options.ts';
import { spend } from '../budget.ts';
import type { Creature } from '../model/creature.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { completeList } from './lists.ts';
import { namesAt } from './names.ts';

/**
 * For `holdsNoSecret`. A shared name may take in hidden creatures, and a target that was left out would have been asked
 * for beside one. An answer that was private only when there are some would tell as much.
 */
export const namedOneByOne = (context: Context, typed: string | undefined): boolean =>
  !context.viewer.isDm || (typed !== undefined && namesAt(context).areSpelledOut(typed));

/** Why a creature cannot be the target, to follow its name; nothing if it can. */
export type Objection = (creature: Creature) => string | undefined;

/**
 * Someone named outright must be a fit target. Of a group, the fit ones are taken. With `repeats`, a creature is listed
 * each time that it is named, as for three darts at one orc. An overlap, as in "party, Bob", is no repeat.
 */
export function creaturesNamed(
  context: Context,
  text: string,
  objection: Objection = () => undefined,
  { repeats = false } = {},
): Creature[] {
  const chosen: Creature[] = [];
  const timesChosen = new Map<Creature, number>();
  const timesNamed = new Map<string, number>();
  for (const { creatures } of namesAt(context).list(text)) {
    spend(creatures.length);
    const fit = creatures.filter((creature) => !objection(creature));
    if (!fit.length && creatures[0]) refuse(`${bold(creatures[0].name)} ${objection(creatures[0])}`);
    const meaning = creatures.map(({ id }) => id).join();
    const times = repeats ? (timesNamed.get(meaning) ?? 0) + 1 : 1;
    timesNamed.set(meaning, times);
    for (const creature of fit.filter((one) => (timesChosen.get(one) ?? 0) < times)) {
      timesChosen.set(creature, times);
      chosen.push(creature);
    }
  }
  return chosen;
}

export function onlyOne([first, ...others]: Creature[], option: string): Creature {
  if (first && !others.length) return first;
  return refuse(
    `\`${option}\` takes one creature, such as ${listed(
      [first, ...others].flatMap((one) => (one ? bold(one.name) : [])),
      'or',
      4,
    )}.`,
  );
}

export const creatureNamed = (context: Context, text: string, option: string, objection?: Objection): Creature =>
  onlyOne(creaturesNamed(context, text, objection), option);

export const completeCreature: Completer = (context, typed) => namesAt(context).suggest(typed);

export const completeCreatures: Completer = (context, typed) => {
  const names = namesAt(context);
  return completeList(typed, (last) => names.suggest(last));
};
