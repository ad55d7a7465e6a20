import { requireControl } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, required, text } from '../../src/app/options.ts';
import { spend } from '../../src/budget.ts';
import { idsOfCreatures } from '../../src/engine/moves/references.ts';
import { completeCreatures, namedOneByOne } from '../../src/input/creatures.ts';
import { namesAt } from '../../src/input/names.ts';
import { targets } from '../../src/input/targets.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { refuse } from '../../src/text/refusal.ts';

const LONGEST_LINE = 1000;

/** The note and the name may each hold an "on" of their own: "standing on the table on Orc". */
function splitLine(context: Context, line: string): { note: string; target?: string } {
  if (line.length > LONGEST_LINE) return { note: line };
  const splits = [...line.matchAll(/ on (?=.)/gi)].map(({ index }) => ({
    note: line.slice(0, index),
    target: line.slice(index + ' on '.length),
  }));
  spend(splits.length * line.length * 0.1);
  return splits.find(({ target }) => namesAt(context).knows(target)) ?? splits.at(-1) ?? { note: line };
}

export const note = command({
  name: 'note',
  description: 'Put free text on a creature, such as "40 ft up": the DM on anyone, a player on their own',
  examples: ['/note 40 ft up on Orc'],
  who: 'table',
  needs: 'party',
  options: {
    text: required(text('The note, or the whole line: "40 ft up on Dragon". "none" clears it')),
    target: text('Who', completeCreatures),
    keep: flag('Keep the notes that it has, which are otherwise replaced'),
  },
  change(context, input) {
    const line = input.target ? { note: input.text, target: input.target } : splitLine(context, input.text);
    const add = /^(none|clear|-)$/i.test(line.note) ? undefined : line.note;
    if (add && add.length > LIMITS.creatureNote)
      refuse(`A note has at most ${LIMITS.creatureNote} characters, and that has ${add.length}.`);
    const creatures = targets(context, line.target, {
      question: 'Whom is the note about?',
      objection: (creature) => (line.target || context.controls(creature) ? undefined : 'is not yours.'),
    });
    for (const creature of creatures) requireControl(context, creature);
    const old = [...new Set(creatures.flatMap(({ notes = [] }) => notes))];
    if (!add && !old.length) refuse('There is no note to clear.');
    const remove = add && input.keep ? undefined : old.filter((one) => one !== add);
    return {
      move: { type: 'note', creatures: idsOfCreatures(creatures), add, remove },
      holdsNoSecret: namedOneByOne(context, line.target),
    };
  },
});
