// Moves that offer, use and give back reactions.

import type { ReactionMove } from '../../model/move.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { raiseShield, useReaction } from '../actions/reactions.ts';
import type { Scene } from '../scene.ts';
import { emit, refTo } from '../scene.ts';
import type { Handlers } from './references.ts';
import { oneCreature } from './references.ts';

type Decision = Extract<ReactionMove, { type: 'manage-reactions' }>['decisions'][number];

/** A reaction is found spent here only when this is applied again after a late one, which then stands for it. */
function manage(scene: Scene, { creature: id, action, offer }: Decision, trigger?: string): void {
  const creature = oneCreature(scene, id);
  if (offer && creature.owner) {
    if (!creature.spent?.reaction) creature.reactionOffer = offer;
    emit(scene, creature, { type: 'reaction-offered', offer, player: creature.owner, trigger });
    return;
  }
  emit(scene, creature, { type: 'reaction', spent: action === 'spend' });
  if (action !== 'spend') creature.spent = { ...creature.spent, reaction: undefined };
  else if (!creature.spent?.reaction) useReaction(scene, creature);
}

export const REACTION_MOVES: Handlers<ReactionMove> = {
  'manage-reactions'(scene, { decisions, trigger }) {
    for (const decision of decisions) manage(scene, decision, trigger);
  },
  react(scene, { creature: id, name, ac, spends, force }) {
    const creature = oneCreature(scene, id);
    emit(scene, creature, { type: 'reacted', name, ac });
    useReaction(scene, creature, force, spends);
    if (ac) raiseShield(scene, creature, ac);
  },
  'pass-reaction'(scene, { creature: id }) {
    const creature = oneCreature(scene, id);
    if (!creature.reactionOffer)
      refuse(`${bold(creature.name)} has been offered no reaction, so there is none to pass.`);
    creature.reactionOffer = undefined;
    emit(scene, creature, { type: 'reaction-passed' });
  },
  'standing-order'(scene, { creature: id, order, orders }) {
    const creature = oneCreature(scene, id);
    [creature.standingOrder, creature.orders] = [order, orders];
    scene.events.push({ type: 'standing-order', who: refTo(creature), order, dmOnly: true });
  },
};
