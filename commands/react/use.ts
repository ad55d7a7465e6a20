import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, parsed, text, whole } from '../../src/app/options.ts';
import { emitCorrections, type Guard, raiseGuard, SHIELD_AC, useReaction } from '../../src/engine/actions/reactions.ts';
import { emit } from '../../src/engine/scene.ts';
import { resolveAgain } from '../../src/history/late-reaction.ts';
import { parseName } from '../../src/input/name.ts';
import { reactor } from '../../src/input/reactor.ts';
import { DEED, rolling } from '../../src/input/rolls.ts';
import type { Creature } from '../../src/model/creature.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';

function guardAgainstHit(context: Context, creature: Creature, guard: Guard): void {
  const before = context.table;
  const outcome = resolveAgain(context, creature, guard);
  if (!outcome && guard.once)
    refuse(
      `I find no recent \`/attack\` that hit ${bold(creature.name)}. For damage entered with \`/damage\`, use \`/heal\` or \`/undo\`.`,
    );
  emit(context, creature, { type: 'reacted', name: guard.name, ac: guard.ac, lapsed: outcome?.lapsed });
  if (!outcome) {
    raiseGuard(context, creature, guard);
    return;
  }
  context.events.push(...outcome.attacks);
  emitCorrections(context, before);
}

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
    by: { ...DEED.by, description: 'Who reacts, if not your character' },
    force: DEED.force,
    offer: internal(text('The offer that the button was made for')),
  },
  change(context, input) {
    const { name, once, force } = input;
    if (name && !input.ac && /^\+?\d+$/.test(name)) refuse(`For a bonus to AC, write \`ac:${Number(name)}\`.`);
    const ac = input.ac ?? (keyOf(name ?? '') === 'shield' ? SHIELD_AC : undefined);
    if (once && !ac) refuse('`once` is about `ac`. Give that too.');
    const creature = reactor(context, input);
    rolling(context, [creature], input, () => {
      if (ac) return guardAgainstHit(context, creature, { ac, name, once, force });
      emit(context, creature, { type: 'reacted', name });
      return useReaction(context, creature, force);
    });
  },
});
