import { requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { internal } from '../../src/app/options.ts';
import { confirmation, type Pause } from '../../src/app/question.ts';
import { actionId } from '../../src/view/message.ts';
import { fitLines } from '../../src/view/receipt.ts';
import { ENTRY, linesOfEntry } from '../buttons/receipt.ts';

/** A button takes back only what its presser has seen, so a later change is shown first. */
function offerOfLatest(context: Context): Pause {
  const { turn, undoable } = context.channel;
  const { text } = fitLines(linesOfEntry(context, undoable), 1500);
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
  freesStorage: true,
  options: { entry: internal(ENTRY) },
  change(context, { entry }) {
    if (entry !== undefined) {
      requireDm(context, 'press **Undo**; to take back a command of your own, use `/undo`');
      if (entry !== context.channel.undoable) throw offerOfLatest(context);
    }
    return { rewind: 'undo', holdsNoSecret: true };
  },
});
