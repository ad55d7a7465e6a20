import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { internal, text, whole } from '../../src/app/options.ts';
import { whoIsUp } from '../../src/engine/turns/turns.ts';
import { AURAS, aurasReaching } from '../../src/input/aura-facts.ts';
import { namedOneByOne } from '../../src/input/creatures.ts';
import { refuseBareNumber } from '../../src/input/rolls.ts';
import { target as oneTarget } from '../../src/input/targets.ts';
import type { Creature } from '../../src/model/creature.ts';

function objection(context: Context, creature: Creature): string | undefined {
  if (!context.controls(creature)) return 'is not your character. Their player rolls, or the DM.';
  if (creature.life === 'dying') return undefined;
  return `is ${creature.life === 'up' ? 'not dying' : creature.life}, and rolls no death save.`;
}

export const deathsave = command({
  name: 'deathsave',
  description: 'Roll the death save that you owe. The DM can roll one at any time',
  who: 'table',
  needs: 'party',
  options: {
    target: text('Who', ({ visible }) => visible.filter(({ life }) => life === 'dying').map(({ name }) => name)),
    roll: whole('The natural d20, if you rolled it yourself', 1, 20),
    turn: internal(text('The turn that the button was made for')),
    auras: AURAS,
  },
  change(context, { target, roll, turn, auras }) {
    refuseBareNumber(target);
    const [owing, another] = whoIsUp(context.table).filter((one) => one.deathSaves?.owed && context.controls(one));
    const creature =
      !target && owing && !another
        ? owing
        : oneTarget(context, target, {
            question: 'Who rolls the death save?',
            objection: (one) => objection(context, one),
            nobody: `${context.viewer.isDm ? 'Nobody here' : 'No character of yours'} is dying, so there is no death save to roll.`,
          });
    const anyTime = !context.table.fight || (context.viewer.isDm && !turn);
    const given = { natural: roll, auras: aurasReaching(context, [creature], ['save', 'death'], auras) };
    return {
      move: { type: 'death-save', creature: creature.id, onlyIfOwed: !anyTime, given },
      holdsNoSecret: creature === owing || namedOneByOne(context, target),
    };
  },
});
