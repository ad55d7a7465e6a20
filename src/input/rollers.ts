// Who makes a check or a save: one creature, or several at once.

import { requireControl } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import { text } from '../app/options.ts';
import type { Creature } from '../model/creature.ts';
import { refuse } from '../text/refusal.ts';
import { actor } from './actor.ts';
import { completeCreatures, creaturesNamed } from './creatures.ts';
import { namesAt } from './names.ts';
import { unlessDead } from './targets.ts';

export const ROLLERS = text(
  'Who rolls: a name, a list or a group. Left out, your character or whoever is up',
  completeCreatures,
);

/** Of a group, a player's command rolls for those that they play. */
export function rollers(
  context: Context,
  typed: string | undefined,
  question: string,
  { roll, total }: { roll?: number; total?: number },
): Creature[] {
  if (!typed) return [actor(context, undefined, question)];
  const named = creaturesNamed(context, typed, unlessDead);
  const own = named.filter((creature) => context.controls(creature));
  for (const creature of own.length && !namesAt(context).areSingle(typed) ? own : named)
    requireControl(context, creature);
  if (own.length > 1 && (roll ?? total) !== undefined)
    refuse(
      `\`${roll ? 'roll' : 'total'}\` is one creature's, and that names ${own.length}. Give one command for each.`,
    );
  return own;
}
