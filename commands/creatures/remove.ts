import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { leave } from '../../src/engine/creatures/departures.ts';
import { completeCreatures, creaturesNamed } from '../../src/input/creatures.ts';

export const remove = command({
  name: 'remove',
  description: 'Take creatures off the table. A character is kept for its player (DM)',
  examples: ['/remove target:Orc'],
  who: 'dm',
  needs: 'party',
  options: { target: required(text('Who: a name, a list or a group', completeCreatures)) },
  change(context, { target }) {
    for (const creature of creaturesNamed(context, target)) leave(context, creature);
  },
});
