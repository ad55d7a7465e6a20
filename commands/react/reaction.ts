import { command } from '../../src/app/command.ts';
import { choice, internal, parsed, text, whole } from '../../src/app/options.ts';
import { forbidding, heldBy } from '../../src/engine/conditions/held.ts';
import { ask } from '../../src/input/ask.ts';
import { completeCreatures, namedOneByOne, type Objection } from '../../src/input/creatures.ts';
import { parseNote } from '../../src/input/name.ts';
import { holdsMonstersOffer, monstersOffers, pickedReaction } from '../../src/input/reaction-offers.ts';
import { candidates, choiceOf, targets, unlessDead } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';
import { literal } from '../../src/text/markdown.ts';

const ACTIONS = ['offer', 'spend', 'restore'] as const;
type Action = (typeof ACTIONS)[number];

const WHAT_A_PICK_DOES =
  "A character's is offered to its player, a monster's is marked as used, and a used one is given back.";

/** What a bare pick most likely means. */
function usualAction({ spent, owner, reactionOffer }: Creature): Action {
  if (spent?.reaction) return 'restore';
  return owner && !reactionOffer ? 'offer' : 'spend';
}

export const reaction = command({
  name: 'reaction',
  description: "Use a monster's reaction, offer one to a player, mark one as used, or give it back (DM)",
  examples: ['/reaction target:Cleo trigger:The orc runs past you'],
  who: 'dm',
  needs: 'fight',
  options: {
    target: text('Whose. Left out, a menu asks', completeCreatures),
    trigger: parsed('What they may react to', parseNote),
    action: choice("Left out: offer a character's, spend a monster's, or restore one that is used", ACTIONS),
    dc: internal(whole('The spell DC', 1, 99)),
    choice: internal(text('The level of the spell that it answers')),
  },
  change(context, { target, trigger, action, ...answers }) {
    if (target && holdsMonstersOffer(target)) return pickedReaction(context, target, answers);
    const wantedFor = (creature: Creature): Action => action ?? (trigger ? 'offer' : usualAction(creature));
    const objection: Objection = (creature) => {
      const wanted = wantedFor(creature);
      if (wanted === 'restore') return creature.spent?.reaction ? undefined : 'has not used their reaction.';
      if (wanted === 'offer' && !creature.owner) return 'has no player to ask. Use `action:spend`.';
      if (creature.spent?.reaction) return 'has used their reaction. `action:restore` gives it back.';
      const ban = forbidding(heldBy(context.rules, creature), 'reaction');
      return ban ? `can't react while ${literal(ban)}.` : unlessDead(creature);
    };
    const offers = target || trigger || action ? [] : monstersOffers(context);
    if (offers.length) {
      const others = candidates(context, objection).map((one) => choiceOf(context, one));
      ask(
        `The first of these would change what has happened. Or pick a creature. ${WHAT_A_PICK_DOES}`,
        'target',
        [...offers, ...others],
        true,
      );
    }
    const creatures = targets(context, target, { question: `Whose reaction? ${WHAT_A_PICK_DOES}`, objection });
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
