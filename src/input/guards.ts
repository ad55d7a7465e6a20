// A reaction that raises AC, and the earlier hit that it answers.

import type { Context } from '../app/context.ts';
import type { Outcome } from '../app/outcome.ts';
import { ofType } from '../engine/actions/effect-tree.ts';
import { SHIELD_AC } from '../engine/actions/reactions.ts';
import { hitToAnswer } from '../history/late-reaction.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import type { Guard } from '../model/move.ts';
import { keyOf } from '../text/typed.ts';

/** What Shield or a monster's Parry adds. */
export function guardIn({ name = '', cost, effects = [] }: Partial<Action>): Pick<Guard, 'ac' | 'once'> | undefined {
  if (keyOf(name) === 'shield') return { ac: SHIELD_AC };
  const parry = ofType(effects, 'lasting').find(
    ({ terms }) => cost === 'reaction' && terms?.endsOn?.includes('attacked'),
  );
  return parry?.effect.ac ? { ac: parry.effect.ac, once: true } : undefined;
}

/** Nothing if no hit is left to answer. */
export function lateGuard(context: Context, creature: Creature, guard: Guard): Outcome | undefined {
  const entry = context.table.fight && hitToAnswer(context, creature, guard.ac);
  return entry ? { amendment: { type: 'guard', entry, creature: creature.id, guard }, holdsNoSecret: true } : undefined;
}
