import { command } from '../../src/app/command.ts';
import { internal, text } from '../../src/app/options.ts';
import { reactor } from '../../src/input/reactor.ts';
import { BY } from '../../src/input/rolls.ts';

export const reactPass = command({
  name: 'react pass',
  description: 'Let a reaction that the DM has offered go by',
  who: 'table',
  needs: 'fight',
  options: {
    by: { ...BY, description: 'Who passes, if not your character' },
    offer: internal(text('The offer that the button was made for')),
  },
  change(context, input) {
    return { move: { type: 'pass-reaction', creature: reactor(context, input).id }, holdsNoSecret: true };
  },
});
