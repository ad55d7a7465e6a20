import { command } from '../src/app/command.ts';
import { redo as redoLatest } from '../src/app/rewind.ts';
import { withoutBudget } from '../src/budget.ts';

export const redo = command({
  name: 'redo',
  description: 'Bring back what /undo took, with the same dice',
  who: 'anyone',
  options: {},
  change: (call) => withoutBudget(() => redoLatest(call)),
});
