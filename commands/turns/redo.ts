import { command } from '../../src/app/command.ts';

export const redo = command({
  name: 'redo',
  description: 'Bring back what /undo took, with the same dice',
  who: 'anyone',
  options: {},
  change: () => ({ rewind: 'redo', holdsNoSecret: true }),
});
