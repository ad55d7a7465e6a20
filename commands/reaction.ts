import { command } from '../src/app/command.ts';
import { text } from '../src/app/options.ts';
import { declare } from '../src/engine/deeds.ts';
import { forbidding, heldBy } from '../src/engine/held.ts';
import { tell } from '../src/engine/scene.ts';
import { literal } from '../src/text/markdown.ts';
import { completeCreatures } from './input/creatures.ts';
import { targets, unlessDead } from './input/targets.ts';

export const reaction = command({
  name: 'reaction',
  description: "Mark a creature's reaction as used, or give it back. It returns by itself with their turn (DM)",
  who: 'dm',
  needs: 'fight',
  options: { target: text('Whose. Left out, a menu asks', completeCreatures) },
  change(call, { target }) {
    const creatures = targets(call, target, {
      question: 'Who uses their reaction? Picking one that is used gives it back.',
      objection(creature) {
        const ban = !creature.spent?.reaction && forbidding(heldBy(call.rules, creature), 'reaction');
        return ban ? `can't react while ${literal(ban)}.` : unlessDead(creature);
      },
    });
    for (const creature of creatures) {
      const spent = !creature.spent?.reaction;
      creature.spent = { ...creature.spent, reaction: spent || undefined };
      tell(call, creature, { type: 'reaction', spent });
      if (spent) declare(call, creature, { cost: 'reaction', force: true })();
    }
  },
});
