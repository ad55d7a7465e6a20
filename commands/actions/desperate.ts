import { command } from '../../src/app/command.ts';
import { choice, flag, required } from '../../src/app/options.ts';
import { confirmation } from '../../src/app/question.ts';
import { DESPERATE_ACTIONS, desperateObstacle, wouldKill } from '../../src/engine/actions/desperate.ts';
import { isDown } from '../../src/engine/conditions/held.ts';
import { actor } from '../../src/input/actor.ts';
import { DEED, rolling } from '../../src/input/rolls.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { actionId, handleOf } from '../../src/view/message.ts';

export const desperate = command({
  name: 'desperate',
  description: 'At 0 HP, before your death save: crawl, brace or shout. Three are free, then each costs a failure',
  examples: ['/desperate brace'],
  who: 'table',
  needs: 'party',
  options: {
    action: required(choice('Which', DESPERATE_ACTIONS)),
    by: DEED.by,
    confirm: flag('Do it even if the failed save that it costs kills you'),
    force: { ...DEED.force, description: 'Allow it out of turn, or a second time (DM)' },
  },
  change(context, input) {
    const { action, force, confirm } = input;
    const creature = actor(context, input.by, 'Who is desperate?');
    const name = bold(creature.name);
    if (!isDown(creature)) refuse(`${name} is not Downed. Desperate actions are for those at 0 HP.`);
    const obstacle = !force && desperateObstacle(context.table, context.rules, creature, action);
    if (obstacle) refuse(`${name} ${obstacle} The DM can overrule this with \`force:true\`.`);
    if (wouldKill(creature) && !confirm) {
      const { turn } = context.channel;
      const again = actionId('desperate', {
        action,
        by: handleOf(creature),
        confirm: true,
        ...(force && { force }),
        turn,
      });
      throw confirmation(
        `${name} has no free desperate action left. This one costs a third failed death save, and **kills** them.`,
        `Yes, ${action} and die`,
        again,
      );
    }
    return rolling(context, [creature], input, { type: 'desperate', creature: creature.id, action, force });
  },
});
