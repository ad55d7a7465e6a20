import { requireControl } from '../../src/app/access.ts';
import type { Call } from '../../src/app/call.ts';
import type { Creature } from '../../src/engine/model.ts';
import { refuse } from '../../src/text/refusal.ts';
import { target } from '../input/targets.ts';

/** Never whoever is up, for a reaction is mostly someone else's. The dead may be meant: a late one can undo a death. */
export function reactor(call: Call, { by, offer }: { by?: string; offer?: string }): Creature {
  const offered = offer && call.table.creatures.find(({ reactionOffer }) => reactionOffer === offer);
  if (offer && !offered) refuse('That offer has been answered, or has lapsed. `/react use` works without one.');
  const [own, second] = call.viewer.isDm ? [] : call.own;
  const objection = (one: Creature): string | undefined => (by || call.controls(one) ? undefined : 'is not yours.');
  const creature =
    offered ||
    (!by && own && !second ? own : target(call, by, { question: 'Whose reaction?', fills: 'by', objection }));
  requireControl(call, creature);
  return creature;
}
