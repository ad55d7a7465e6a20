import { command } from '../../src/app/command.ts';
import { choice, required } from '../../src/app/options.ts';
import { declaration } from '../../src/content/actions.ts';
import { actor } from '../../src/input/actor.ts';
import { ACTING, onSelf, rolling } from '../../src/input/rolls.ts';
import { DECLARATIONS } from '../../src/model/action.ts';
import { refuse } from '../../src/text/refusal.ts';

export const declare = command({
  name: 'do',
  description: 'Tell me of a move or an action that I cannot see, so that its conditions apply',
  examples: ['/do move', '/do warm-up'],
  who: 'table',
  needs: 'party',
  options: { action: required(choice('What is done', DECLARATIONS)), by: ACTING.by, force: ACTING.force },
  change(context, input) {
    const creature = actor(context, input.by, 'Who does it?');
    if (creature.at && input.action.startsWith('move') && !input.force)
      refuse('On a map I count the feet myself. Use `/move`, or **Move** under **Act**.');
    return rolling(context, [creature], input, onSelf(creature, declaration(input.action), input.force));
  },
});
