import { command } from '../src/app/command.ts';
import { choice, parsed, text } from '../src/app/options.ts';
import { forbidding, heldBy } from '../src/engine/held.ts';
import type { Creature } from '../src/engine/model.ts';
import { useReaction } from '../src/engine/reactions.ts';
import { tell } from '../src/engine/scene.ts';
import { literal } from '../src/text/markdown.ts';
import { completeCreatures } from './input/creatures.ts';
import { parseNote } from './input/name.ts';
import { targets, unlessDead } from './input/targets.ts';

const ACTIONS = ['offer', 'spend', 'restore'] as const;

/** What a bare pick most likely means. */
function usualAction({ spent, owner, reactionOffer }: Creature): (typeof ACTIONS)[number] {
  if (spent?.reaction) return 'restore';
  return owner && !reactionOffer ? 'offer' : 'spend';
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
  },
  change(call, { target, trigger, action }) {
    const creatures = targets(call, target, {
      question:
        "Whose reaction? A character's is offered to its player, a monster's is marked as used, and a used one is given back.",
      objection(creature) {
        const wanted = action ?? (trigger ? 'offer' : usualAction(creature));
        if (wanted === 'restore') return creature.spent?.reaction ? undefined : 'has not used their reaction.';
        if (wanted === 'offer' && !creature.owner) return 'has no player to ask. Use `action:spend`.';
        if (creature.spent?.reaction) return 'has used their reaction. `action:restore` gives it back.';
        const ban = forbidding(heldBy(call.rules, creature), 'reaction');
        return ban ? `can't react while ${literal(ban)}.` : unlessDead(creature);
      },
    });
    for (const creature of creatures) {
      const wanted = action ?? (trigger ? 'offer' : usualAction(creature));
      if (wanted === 'offer' && creature.owner) {
        creature.reactionOffer = call.newId();
        tell(call, creature, {
          type: 'reaction-offered',
          offer: creature.reactionOffer,
          player: creature.owner,
          trigger,
        });
        continue;
      }
      tell(call, creature, { type: 'reaction', spent: wanted === 'spend' });
      if (wanted === 'spend') useReaction(call, creature);
      else creature.spent = { ...creature.spent, reaction: undefined };
    }
  },
});
