import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';

export const remove = command({
  name: 'remove',
  description: 'Take creatures off the table. A character is kept for its player (DM)',
  examples: ['/remove target:Orc'],
  who: 'dm',
  needs: 'party',
  options: { target: required(text('Who: a name, a list or a group', completeCreatures)) },
  change(context, { target }) {
    const creatures = idsOfCreatures(creaturesNamed(context, target));
    return { move: { type: 'leave', creatures, how: 'removed' }, holdsNoSecret: namedOneByOne(context, target) };
  },
});
