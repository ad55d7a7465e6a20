import { command } from '../../src/app/command.ts';
import { flag, required, text } from '../../src/app/options.ts';
import { rollCheck } from '../../src/engine/rolls/checks.ts';
import { ABILITY, CHECKS, completeFrom, nameAndDc } from '../../src/input/abilities.ts';
import { actor } from '../../src/input/actor.ts';
import { BY, DC, givenIn, ROLL, rolling } from '../../src/input/rolls.ts';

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
  change(context, input) {
    const { name, dc } = nameAndDc(input.skill, input.dc);
    const skill = CHECKS.find(name);
    const { ability = skill.ability, spell } = input;
    const creature = actor(context, input.by, 'Who rolls the check?');
    rolling(context, [creature], input, () =>
      rollCheck(context, creature, { ...skill, ability, dc, spell, given: givenIn(input) }),
    );
  },
});
