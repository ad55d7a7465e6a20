import { command } from '../../src/app/command.ts';
import { internal, text } from '../../src/app/options.ts';
import { emit } from '../../src/engine/scene.ts';
import { reactor } from '../../src/input/reactor.ts';
import { BY } from '../../src/input/rolls.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';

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
    const creature = reactor(context, input);
    if (!creature.reactionOffer)
      refuse(`${bold(creature.name)} has been offered no reaction, so there is none to pass.`);
    creature.reactionOffer = undefined;
    emit(context, creature, { type: 'reaction-passed' });
  },
});
