import { command } from '../../src/app/command.ts';
import { choice, flag, required } from '../../src/app/options.ts';
import { confirmation } from '../../src/app/question.ts';
import { desperateAction } from '../../src/content/actions.ts';
import { wouldKill } from '../../src/engine/actions/desperate.ts';
import { obstacleTo, requireNoObstacle } from '../../src/engine/actions/obstacles.ts';
import { actor } from '../../src/input/actor.ts';
import { ACTING, onSelf, rolling } from '../../src/input/rolls.ts';
import { DESPERATE_ACTIONS } from '../../src/model/action.ts';
import { bold } from '../../src/text/markdown.ts';
import { actionId, handleOf } from '../../src/view/message.ts';

export const desperate = command({
  name: 'desperate',
  description: 'At 0 HP, before your death save: crawl, brace or shout. Three are free, then each costs a failure',
  examples: ['/desperate brace'],
  who: 'table',
  needs: 'party',
  options: {
    action: required(choice('Which', DESPERATE_ACTIONS)),
    by: ACTING.by,
    confirm: flag('Do it even if the failed save that it costs kills you'),
    force: { ...ACTING.force, description: 'Allow it out of turn, or a second time (DM)' },
  },
  change(context, input) {
    const { action, force, confirm } = input;
    const creature = actor(context, input.by, 'Who is desperate?');
    const name = bold(creature.name);
    const attempt = desperateAction(action);
    requireNoObstacle(obstacleTo(context, creature, attempt), force);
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
    return rolling(context, [creature], input, onSelf(creature, attempt, force));
  },
});
