import { requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import { flag, internal, parsed, text, whole } from '../../src/app/options.ts';
import { SHIELD_AC } from '../../src/engine/actions/reactions.ts';
import { hitToAnswer } from '../../src/history/late-reaction.ts';
import { parseName } from '../../src/input/name.ts';
import { reactor } from '../../src/input/reactor.ts';
import { ACTING } from '../../src/input/rolls.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';

export const reactUse = command({
  name: 'react use',
  description: 'Use your reaction. With ac, a hit on you is resolved again with the same dice, even hours later',
  examples: ['/react use Shield', '/react use name:Parry ac:2 once:true'],
  who: 'table',
  needs: 'fight',
  options: {
    name: parsed('What the reaction is. Shield needs no ac', parseName),
    ac: whole('What it adds to your AC until your next turn starts', 1, 20),
    once: flag('The AC counts against that one attack only, as for Parry'),
    by: { ...ACTING.by, description: 'Who reacts, if not your character' },
    force: ACTING.force,
    offer: internal(text('The offer that the button was made for')),
  },
  change(context, input) {
    const { name, once, force } = input;
    if (name && !input.ac && /^\+?\d+$/.test(name)) refuse(`For a bonus to AC, write \`ac:${Number(name)}\`.`);
    const ac = input.ac ?? (keyOf(name ?? '') === 'shield' ? SHIELD_AC : undefined);
    if (once && !ac) refuse('`once` is about `ac`. Give that too.');
    const creature = reactor(context, input);
    if (force) requireDm(context, 'use `force`');
    const entry = ac && hitToAnswer(context, creature, ac);
    if (ac && entry)
      return {
        amendment: { type: 'guard', entry, creature: creature.id, guard: { ac, name, once, force } },
        holdsNoSecret: true,
      };
    if (once)
      refuse(
        `I find no recent \`/attack\` that hit ${bold(creature.name)}. For damage entered with \`/damage\`, use \`/heal\` or \`/undo\`.`,
      );
    return { move: { type: 'react', creature: creature.id, name, ac, force }, holdsNoSecret: true };
  },
});
