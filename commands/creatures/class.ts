import { command } from '../../src/app/command.ts';
import { text } from '../../src/app/options.ts';
import { completeCreatures } from '../../src/input/creatures.ts';
import { CLASS, sheetFrom } from '../../src/input/sheet.ts';
import { sheetHolder } from '../../src/input/sheet-holder.ts';
import { refuse } from '../../src/text/refusal.ts';

export const setClass = command({
  name: 'class',
  description: "Set a character's classes and levels, its spells, or its edition",
  examples: ['/class fighter 5 champion archery target:Bob', '/class target:Bob spells:bless, cure wounds'],
  who: 'table',
  needs: 'party',
  options: { ...CLASS, target: text('Who, if not your only character here', completeCreatures) },
  change(context, { target, ...input }) {
    if (!Object.keys(input).length) refuse('Give `class`, such as `wizard 5`, or `spells` or `edition`.');
    const creature = sheetHolder(context, target);
    return {
      move: { type: 'edit', creatures: [creature.id], edit: { sheet: sheetFrom(context, input, creature) } },
      holdsNoSecret: Boolean(creature.owner),
    };
  },
});
