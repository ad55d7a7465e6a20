import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { choice, internal, parsed, text } from '../../src/app/options.ts';
import { useReaction } from '../../src/engine/actions/reactions.ts';
import { forbidding, heldBy } from '../../src/engine/conditions/held.ts';
import { creatureById, emit } from '../../src/engine/scene.ts';
import { completeCreatures } from '../../src/input/creatures.ts';
import { parseNote } from '../../src/input/name.ts';
import { targets, unlessDead } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';
import { literal } from '../../src/text/markdown.ts';

const ACTIONS = ['offer', 'spend', 'restore'] as const;
type Action = (typeof ACTIONS)[number];

/** What a bare pick most likely means. */
function usualAction({ spent, owner, reactionOffer }: Creature): Action {
  if (spent?.reaction) return 'restore';
  return owner && !reactionOffer ? 'offer' : 'spend';
}

/** A reaction can only be found spent when this is played again after a late one, which then stands for it. */
function carryOut(context: Context, creature: Creature, wanted: Action, trigger?: string): void {
  if (wanted === 'offer' && creature.owner) {
    const offer = context.newId();
    if (!creature.spent?.reaction) creature.reactionOffer = offer;
    emit(context, creature, { type: 'reaction-offered', offer, player: creature.owner, trigger });
    return;
  }
  emit(context, creature, { type: 'reaction', spent: wanted === 'spend' });
  if (wanted !== 'spend') creature.spent = { ...creature.spent, reaction: undefined };
  else if (!creature.spent?.reaction) useReaction(context, creature);
}

export const reaction = command({
  name: 'reaction',
  description: "Offer a reaction to a creature's player, mark it as used, or give it back (DM)",
  examples: ['/reaction target:Cleo trigger:The orc runs past you'],
  who: 'dm',
  needs: 'fight',
  options: {
    target: text('Whose. Left out, a menu asks', completeCreatures),
    trigger: parsed('What they may react to', parseNote),
    action: choice("Left out: offer a character's, spend a monster's, or restore one that is used", ACTIONS),
    decided: internal(text('What was done for each creature, when it is played again')),
  },
  change(context, { target, trigger, action, decided }) {
    if (decided) {
      for (const [id = '', wanted] of decided.split(',').map((pair) => pair.split(' '))) {
        const creature = creatureById(context.table, id);
        if (creature) carryOut(context, creature, wanted as Action, trigger);
      }
      return;
    }
    const wantedFor = (creature: Creature): Action => action ?? (trigger ? 'offer' : usualAction(creature));
    const creatures = targets(context, target, {
      question:
        "Whose reaction? A character's is offered to its player, a monster's is marked as used, and a used one is given back.",
      objection(creature) {
        const wanted = wantedFor(creature);
        if (wanted === 'restore') return creature.spent?.reaction ? undefined : 'has not used their reaction.';
        if (wanted === 'offer' && !creature.owner) return 'has no player to ask. Use `action:spend`.';
        if (creature.spent?.reaction) return 'has used their reaction. `action:restore` gives it back.';
        const ban = forbidding(heldBy(context.rules, creature), 'reaction');
        return ban ? `can't react while ${literal(ban)}.` : unlessDead(creature);
      },
    });
    const decisions = creatures.map((creature) => ({ creature, wanted: wantedFor(creature) }));
    context.settled = { decided: decisions.map(({ creature, wanted }) => `${creature.id} ${wanted}`).join(',') };
    for (const { creature, wanted } of decisions) carryOut(context, creature, wanted, trigger);
  },
});
