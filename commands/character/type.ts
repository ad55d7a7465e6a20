import { requireControl } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { choice, required, text } from '../../src/app/options.ts';
import { completeCreatures } from '../../src/input/creatures.ts';
import { sheetHolder } from '../../src/input/sheet-holder.ts';
import { CREATURE_TYPES } from '../../src/model/when.ts';

export const setType = command({
  name: 'type',
  description: 'Say what type of creature someone is, for the spells and attacks that go by it',
  examples: ['/type fey target:Bob', '/type elf target:Bob'],
  who: 'table',
  needs: 'party',
  options: {
    type: required(choice('Its type. An elf is a humanoid that some claws spare', [...CREATURE_TYPES, 'elf'])),
    target: text('Who, if not your only character here', completeCreatures),
  },
  change(context, { type, target }) {
    const creature = sheetHolder(context, target);
    requireControl(context, creature);
    const sheet = { type: type === 'elf' ? 'humanoid (elf)' : type };
    return {
      move: { type: 'edit', creatures: [creature.id], edit: { sheet } },
      holdsNoSecret: Boolean(creature.owner),
    };
  },
});
