import { command } from '../../src/app/command.ts';
import { flag, required, text } from '../../src/app/options.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { ABILITY, CHECKS, completeFrom, nameAndDc } from '../../src/input/abilities.ts';
import { namedOneByOne } from '../../src/input/creatures.ts';
import { ROLLERS, rollers } from '../../src/input/rollers.ts';
import { DC, enteredIn, ROLL, rolling } from '../../src/input/rolls.ts';
import type { Move } from '../../src/model/move.ts';

export const check = command({
  name: 'check',
  description: 'Roll a skill or ability check with every condition applied',
  examples: ['/check stealth', '/check perception by:party', '/check skill:intimidation ability:str dc:15'],
  who: 'table',
  needs: 'party',
  options: {
    skill: required(text('A skill or an ability', completeFrom(CHECKS))),
    ability: { ...ABILITY, description: 'Another ability to use with the skill' },
    dc: DC,
    spell: flag('It calls for your spellcasting ability, as Counterspell does'),
    ...ROLL,
    by: ROLLERS,
  },
  change(context, input) {
    const { name, dc } = nameAndDc(input.skill, input.dc);
    const skill = CHECKS.find(name);
    const { ability = skill.ability, spell } = input;
    const creatures = rollers(context, input.by, 'Who rolls the check?', input);
    const move: Move = {
      type: 'check',
      creatures: idsOfCreatures(creatures),
      check: { ...skill, ability },
      dc,
      spell,
      given: enteredIn(input),
    };
    return rolling(context, creatures, input, move, !input.by || namedOneByOne(context, input.by));
  },
});
