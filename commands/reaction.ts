import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { choice, internal, parsed, text } from '../src/app/options.ts';
import { forbidding, heldBy } from '../src/engine/held.ts';
import type { Creature } from '../src/engine/model.ts';
import { useReaction } from '../src/engine/reactions.ts';
import { creatureById, tell } from '../src/engine/scene.ts';
import { literal } from '../src/text/markdown.ts';
import { completeCreatures } from './input/creatures.ts';
import { parseNote } from './input/name.ts';
import { targets, unlessDead } from './input/targets.ts';

const ACTIONS = ['offer', 'spend', 'restore'] as const;
type Action = (typeof ACTIONS)[number];

/** What a bare pick most likely means. */
function usualAction({ spent, owner, reactionOffer }: Creature): Action {
  if (spent?.reaction) return 'restore';
  return owner && !reactionOffer ? 'offer' : 'spend';
}

/** A reaction can only be found spent when this is played again after a late one, which then stands for it. */
function carryOut(call: Call, creature: Creature, wanted: Action, trigger?: string): void {
  if (wanted === 'offer' && creature.owner) {
    const offer = call.newId();
    if (!creature.spent?.reaction) creature.reactionOffer = offer;
    tell(call, creature, { type: 'reaction-offered', offer, player: creature.owner, trigger });
    return;
  }
  tell(call, creature, { type: 'reaction', spent: wanted === 'spend' });
  if (wanted !== 'spend') creature.spent = { ...creature.spent, reaction: undefined };
  else if (!creature.spent?.reaction) useReaction(call, creature);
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
  change(call, { target, trigger, action, decided }) {
    if (decided) {
      for (const [id = '', wanted] of decided.split(',').map((pair) => pair.split(' '))) {
        const creature = creatureById(call.table, id);
        if (creature) carryOut(call, creature, wanted as Action, trigger);
      }
      return;
    }
    const wantedFor = (creature: Creature): Action => action ?? (trigger ? 'offer' : usualAction(creature));
    const creatures = targets(call, target, {
      question:
        "Whose reaction? A character's is offered to its player, a monster's is marked as used, and a used one is given back.",
      objection(creature) {
        const wanted = wantedFor(creature);
        if (wanted === 'restore') return creature.spent?.reaction ? undefined : 'has not used their reaction.';
        if (wanted === 'offer' && !creature.owner) return 'has no player to ask. Use `action:spend`.';
        if (creature.spent?.reaction) return 'has used their reaction. `action:restore` gives it back.';
        const ban = forbidding(heldBy(call.rules, creature), 'reaction');
        return ban ? `can't react while ${literal(ban)}.` : unlessDead(creature);
      },
    });
    const decisions = creatures.map((creature) => ({ creature, wanted: wantedFor(creature) }));
    call.settled = { decided: decisions.map(({ creature, wanted }) => `${creature.id} ${wanted}`).join(',') };
    for (const { creature, wanted } of decisions) carryOut(call, creature, wanted, trigger);
  },
});
