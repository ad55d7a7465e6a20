import { command } from '../src/app/command.ts';
import { flag, required, text } from '../src/app/options.ts';
import { rollCheck } from '../src/engine/checks.ts';
import { ABILITY, CHECKS, completeFrom, nameAndDc } from './input/abilities.ts';
import { actor } from './input/actor.ts';
import { BY, DC, givenIn, ROLL, rolling } from './input/rolls.ts';

export const check = command({
  name: 'check',
  description: 'Roll a skill or ability check with every condition applied',
  examples: ['/check stealth', '/check skill:intimidation ability:str dc:15'],
  who: 'table',
  needs: 'party',
  options: {
    skill: required(text('A skill or an ability', completeFrom(CHECKS))),
    ability: { ...ABILITY, description: 'Another ability to use with the skill' },
    dc: DC,
    spell: flag('It calls for your spellcasting ability, as Counterspell does'),
    ...ROLL,
    by: BY,
  },
  change(call, input) {
    const { name, dc } = nameAndDc(input.skill, input.dc);
    const skill = CHECKS.find(name);
    const { ability = skill.ability, spell } = input;
    const creature = actor(call, input.by, 'Who rolls the check?');
    rolling(call, [creature], input, () =>
      rollCheck(call, creature, { ...skill, ability, dc, spell, given: givenIn(input) }),
    );
  },
});
