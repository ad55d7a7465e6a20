import { requireControl } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import type { Creature } from '../model/creature.ts';
import { refuse } from '../text/refusal.ts';
import { target } from './targets.ts';

/** The caller's characters, or those for which they stand in. */
const likelyReactors = (context: Context): Creature[] =>
  context.own.length ? context.own : context.visible.filter((one) => !one.companion && context.controls(one));

/** Never whoever is up, for a reaction is mostly someone else's. The dead may be meant: a late one can undo a death. */
export function reactor(context: Context, { by, offer }: { by?: string; offer?: string }): Creature {
  const offered = offer && context.table.creatures.find(({ reactionOffer }) => reactionOffer === offer);
  if (offer && !offered) refuse('That offer has been answered, or has lapsed. `/react use` works without one.');
  const [own, second] = context.viewer.isDm ? [] : likelyReactors(context);
  const objection = (one: Creature): string | undefined => (by || context.controls(one) ? undefined : 'is not yours.');
  const creature =
    offered ||
    (!by && own && !second ? own : target(context, by, { question: 'Whose reaction?', fills: 'by', objection }));
  requireControl(context, creature);
  return creature;
}
