import { command } from '../../src/app/command.ts';
import { type Completer, flag, parsed } from '../../src/app/options.ts';
import { parseWait } from '../../src/input/time.ts';
import { paceOf } from '../../src/timers/clock.ts';

const completeWait: Completer = (_, typed) =>
  /^\d+$/.test(typed)
    ? [`${typed} hours`, `${typed} days`]
    : [...(typed ? [typed] : []), '12 hours', '24 hours', '2 days', '3 days', 'off'];

export const pace = command({
  name: 'pace',
  description: 'Set the reminder, a deadline after which a turn is passed, or pause both (DM)',
  examples: ['/pace remind:12 hours deadline:2 days', '/pace pause:true'],
  who: 'dm',
  options: {
    remind: parsed('One reminder, this long into a turn (24 hours at first); or off', parseWait, completeWait),
    deadline: parsed('Pass a turn that has lasted this long (off at first); or off', parseWait, completeWait),
    pause: flag('Stop both for now. Going on starts the turn afresh'),
  },
  change(context, { remind, deadline, pause }) {
    const { table } = context;
    context.undoable = [remind, deadline, pause].some((given) => given !== undefined);
    context.restartsClock = context.undoable;
    const { remindAfter, passAfter, paused } = table.settings ?? {};
    if (context.undoable)
      table.settings = {
        ...table.settings,
        remindAfter: remind ?? remindAfter,
        passAfter: deadline ?? passAfter,
        paused: pause ?? paused,
      };
    context.events.push({ type: 'pace', ...paceOf(table.settings), cannotPost: !context.caller.botCanPost });
  },
});
