import type { Context } from '../app/context.ts';
import type { Outcome } from '../app/outcome.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { asLateReaction } from './reactions.ts';

export const guardIn = ({ cost }: Action): Pick<Action, 'cost'> => ({ cost });

export const lateGuard = (
  context: Context,
  creature: Creature,
  { name = '', force }: { name?: string; spends?: string; force?: boolean },
): Outcome | undefined => asLateReaction(context, creature, { name }, '', { force });
