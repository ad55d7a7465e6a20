import { command } from '../../src/app/command.ts';
import { parsed, required } from '../../src/app/options.ts';
import { isNone } from '../../src/input/lists.ts';
import { parseNote } from '../../src/input/name.ts';
import { reactor } from '../../src/input/reactor.ts';
import { BY } from '../../src/input/rolls.ts';
import { bold, quoted } from '../../src/text/markdown.ts';

export const reactOrder = command({
  name: 'react order',
  description: 'Leave a standing order, which the DM sees whenever you are attacked',
  examples: ['/react order Shield if hit'],
  who: 'table',
  needs: 'party',
  options: {
    text: required(parsed('Such as "Shield if hit"; or none', parseNote)),
    by: { ...BY, description: "Whose, if not your character's" },
  },
  change(context, input) {
    const creature = reactor(context, input);
    const order = isNone(input.text) ? undefined : input.text;
    const content = order
      ? `When ${bold(creature.name)} is attacked, the DM will see ${quoted(order)}. Nobody else does.`
      : `${bold(creature.name)} has no standing order now.`;
    return { move: { type: 'standing-order', creature: creature.id, order }, reply: () => ({ content }) };
  },
});
