import { fightOf, requireControl, requireDm } from '../src/app/access.ts';
import { command } from '../src/app/command.ts';
import { text } from '../src/app/options.ts';
import { groupOf, leaderOf, leaveSecretGroup } from '../src/engine/groups.ts';
import { delay, rollAgain } from '../src/engine/initiative.ts';
import { refuse } from '../src/text/refusal.ts';
import { actor } from './input/actor.ts';
import { completeCreature, completeCreatures, creaturesNamed } from './input/creatures.ts';
import { either } from './input/one-line.ts';
import { BY, givenIn, ROLL, refuseBareNumber, rolling } from './input/rolls.ts';
import { unlessDead } from './input/targets.ts';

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
  change(call, input) {
    const named = either('target', input.target, input.by);
    refuseBareNumber(named);
    const creatures = named
      ? creaturesNamed(call, named, unlessDead)
      : [actor(call, undefined, 'Whose initiative?', 'target')];
    for (const creature of creatures) requireControl(call, creature);
    if (input.after) {
      const leader = creaturesNamed(call, input.after).at(-1);
      if (input.roll !== undefined || input.total !== undefined)
        refuse('`after` takes a place without a roll. Give one or the other.');
      if (!leader || creatures.includes(leader))
        refuse('Nobody can act after themselves. Name another creature in `after`.');
      delay(call, fightOf(call), creatures, leader);
      return;
    }
    if (!call.viewer.isDm) for (const creature of creatures) leaveSecretGroup(call, creature);
    if (creatures.some(({ group }) => group)) requireDm(call, "roll a group's initiative");
    const rollers = creatures.filter(
      (creature) => leaderOf(groupOf(call.table, creature).filter((member) => creatures.includes(member))) === creature,
    );
    rolling(call, rollers, input, () => {
      for (const creature of rollers) rollAgain(call, creature, givenIn(input));
    });
  },
});
