import { requireControl, requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { text } from '../../src/app/options.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { actor } from '../../src/input/actor.ts';
import { completeCreature, completeCreatures, creaturesNamed, namedOneByOne } from '../../src/input/creatures.ts';
import { either } from '../../src/input/one-line.ts';
import { BY, enteredIn, ROLL, refuseBareNumber, rolling } from '../../src/input/rolls.ts';
import { unlessDead } from '../../src/input/targets.ts';
import { refuse } from '../../src/text/refusal.ts';

export const initiative = command({
  name: 'initiative',
  description: "Roll initiative again under present conditions, or put a turn off until after another's",
  examples: ['/initiative', '/initiative after:Orc'],
  who: 'table',
  needs: 'fight',
  options: {
    target: text('Who: your character, or for the DM whoever is up', completeCreatures),
    after: text('Act after this creature from now on, with no roll', completeCreature),
    ...ROLL,
    by: { ...BY, description: 'The same as target' },
  },
  change(context, input) {
    const named = either('target', input.target, input.by);
    refuseBareNumber(named);
    const creatures = named
      ? creaturesNamed(context, named, unlessDead)
      : [actor(context, undefined, 'Whose initiative?', 'target')];
    for (const creature of creatures) requireControl(context, creature);
    const ids = idsOfCreatures(creatures);
    const isPlain = !named || namedOneByOne(context, named);
    if (input.after) {
      const leader = creaturesNamed(context, input.after).at(-1);
      if (input.roll !== undefined || input.total !== undefined)
        refuse('`after` takes a place without a roll. Give one or the other.');
      if (!leader || creatures.includes(leader))
        refuse('Nobody can act after themselves. Name another creature in `after`.');
      return {
        move: { type: 'delay', creatures: ids, after: leader.id },
        holdsNoSecret: isPlain && namedOneByOne(context, input.after),
      };
    }
    // A refusal would tell a player of a secret group, so their character leaves it.
    if (creatures.some(({ group, secretGroup }) => group && !secretGroup))
      requireDm(context, "roll a group's initiative");
    return rolling(
      context,
      creatures,
      input,
      { type: 'initiative', creatures: ids, given: enteredIn(input), byPlayer: !context.viewer.isDm },
      isPlain,
    );
  },
});
