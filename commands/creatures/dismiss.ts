import { command } from '../../src/app/command.ts';
import { text } from '../../src/app/options.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { targets } from '../../src/input/targets.ts';

export const dismiss = command({
  name: 'dismiss',
  description: 'Send away creatures that you have summoned',
  who: 'table',
  needs: 'party',
  options: { target: text('Which: a name or a list. Left out, a menu asks', completeCreatures) },
  change(context, { target }) {
    const going = targets(context, target, {
      question: 'Who goes?',
      objection: (one) => (one.companion && context.controls(one) ? undefined : 'is no companion of yours.'),
      nobody: 'You have no companion here. `/use revert` ends a Wild Shape.',
    });
    return {
      move: { type: 'leave', creatures: idsOfCreatures(going), how: 'removed' },
      holdsNoSecret: namedOneByOne(context, target),
    };
  },
});
