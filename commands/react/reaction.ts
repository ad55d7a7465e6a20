import { command } from '../../src/app/command.ts';
import { choice, parsed, text } from '../../src/app/options.ts';
import { forbidding, heldBy } from '../../src/engine/conditions/held.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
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
  change(context, { target, trigger, action }) {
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
    const decisions = creatures.map((creature) => {
      const wanted = wantedFor(creature);
      return {
        creature: creature.id,
        action: wanted,
        offer: wanted === 'offer' ? context.services.newId() : undefined,
      };
    });
    return { move: { type: 'manage-reactions', decisions, trigger }, holdsNoSecret: namedOneByOne(context, target) };
  },
});
