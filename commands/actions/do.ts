import { command } from '../../src/app/command.ts';
import { choice, required } from '../../src/app/options.ts';
import { DECLARATIONS, type Declaration } from '../../src/engine/actions/declarations.ts';
import { actor } from '../../src/input/actor.ts';
import { DEED, rolling } from '../../src/input/rolls.ts';

export const declare = command({
  name: 'do',
  description: 'Tell me of a move or an action that I cannot see, so that its conditions apply',
  examples: ['/do move', '/do warm-up'],
  who: 'table',
  needs: 'party',
  options: {
    action: required(choice('What is done', Object.keys(DECLARATIONS) as Declaration[])),
    by: DEED.by,
    force: DEED.force,
  },
  change(context, input) {
    const creature = actor(context, input.by, 'Who does it?');
    return rolling(context, [creature], input, {
      type: 'declare',
      creature: creature.id,
      what: input.action,
      force: input.force,
    });
  },
});
