import { command } from '../../src/app/command.ts';
import { withoutBudget } from '../../src/budget.ts';
import { redo as redoLatest } from '../../src/history/undo.ts';

export const redo = command({
  name: 'redo',
  description: 'Bring back what /undo took, with the same dice',
  who: 'anyone',
  options: {},
  change: (context) => withoutBudget(() => redoLatest(context)),
});
