import { requireDm } from '../src/app/access.ts';
import { command } from '../src/app/command.ts';
import { internal } from '../src/app/options.ts';
import { undo as undoLatest } from '../src/app/rewind.ts';
import { refuse } from '../src/text/refusal.ts';
import { ENTRY } from './buttons/receipt.ts';

export const undo = command({
  name: 'undo',
  description: 'Take back the latest command, whole. A player can, if it is theirs and rolled no dice',
  who: 'anyone',
  options: { entry: internal(ENTRY) },
  change(call, { entry }) {
    if (entry !== undefined) {
      requireDm(call, 'press **Undo**; to take back a command of your own, use `/undo`');
      if (entry !== call.channel.undoable)
        refuse('That card is no longer the latest change, so nothing was undone. `/undo` takes back whatever is.');
    }
    undoLatest(call);
  },
});
