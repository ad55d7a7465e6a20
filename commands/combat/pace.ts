import { command } from '../../src/app/command.ts';
import { type Completer, flag, parsed } from '../../src/app/options.ts';
import { paceOf } from '../../src/engine/settings.ts';
import { parseWait } from '../../src/input/time.ts';

const completeWait: Completer = (_, typed) =>
  /^\d+$/.test(typed)
    ? [`${typed} hours`, `${typed} days`]
    : [...(typed ? [typed] : []), '12 hours', '24 hours', '2 days', '3 days', 'off'];

export const pace = command({
  name: 'pace',
  description: 'Set the reminder, a deadline after which a turn is passed, or pause both (DM)',
  examples: ['/pace remind:12 hours deadline:2 days', '/pace pause:true'],
  who: 'dm',
  promisesPosts: true,
  options: {
    remind: parsed('One reminder, this long into a turn (24 hours at first); or off', parseWait, completeWait),
    deadline: parsed('Pass a turn that has lasted this long (off at first); or off', parseWait, completeWait),
    pause: flag('Stop both for now. Going on starts the turn afresh'),
  },
  change(context, { remind, deadline, pause }) {
    const cannotPost = !context.caller.botCanPost;
    // With no options it only shows them, which is nothing to undo.
    if ([remind, deadline, pause].every((given) => given === undefined))
      return { events: [{ type: 'pace', ...paceOf(context.table.settings), cannotPost }], holdsNoSecret: true };
    const settings = { remindAfter: remind, passAfter: deadline, paused: pause };
    return { move: { type: 'pace', settings, cannotPost }, holdsNoSecret: true };
  },
});
