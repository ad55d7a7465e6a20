import { command } from '../../src/app/command.ts';
import { internal, text } from '../../src/app/options.ts';
import { tell } from '../../src/engine/scene.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { BY } from '../input/rolls.ts';
import { reactor } from './reactor.ts';

export const reactPass = command({
  name: 'react pass',
  description: 'Let a reaction that the DM has offered go by',
  who: 'table',
  needs: 'fight',
  options: {
    by: { ...BY, description: 'Who passes, if not your character' },
    offer: internal(text('The offer that the button was made for')),
  },
  change(call, input) {
    const creature = reactor(call, input);
    if (!creature.reactionOffer)
      refuse(`${bold(creature.name)} has been offered no reaction, so there is none to pass.`);
    creature.reactionOffer = undefined;
    tell(call, creature, { type: 'reaction-passed' });
  },
});
