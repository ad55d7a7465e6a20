import { requireDm } from '../src/app/access.ts';
import type { Call } from '../src/app/call.ts';
import { command } from '../src/app/command.ts';
import { internal } from '../src/app/options.ts';
import { confirmation, type Pause } from '../src/app/question.ts';
import { undo as undoLatest } from '../src/app/rewind.ts';
import { withoutBudget } from '../src/budget.ts';
import { actionId } from '../src/view/message.ts';
import { fitLines } from '../src/view/receipt.ts';
import { ENTRY, linesOfEntry } from './buttons/receipt.ts';

/** A button takes back only what its presser has seen, so a later change is shown first. */
function offerOfLatest(call: Call): Pause {
  const { turn, undoable } = call.channel;
  const { text } = fitLines(linesOfEntry(call, undoable), 1500);
  return confirmation(
    `Nothing was undone, since that is no longer the latest change. This is:\n${text || 'The turn passed.'}`,
    'Take this back',
    actionId('undo', { turn, entry: undoable }),
  );
}

export const undo = command({
  name: 'undo',
  description: 'Take back the latest command, whole. A player can, if it is theirs and rolled no dice',
  who: 'anyone',
  options: { entry: internal(ENTRY) },
  change(call, { entry }) {
    if (entry !== undefined) {
      requireDm(call, 'press **Undo**; to take back a command of your own, use `/undo`');
      if (entry !== call.channel.undoable) throw offerOfLatest(call);
    }
    withoutBudget(() => undoLatest(call));
  },
});
