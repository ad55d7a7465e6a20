import type { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { resolveAgain } from '../../src/app/late-reaction.ts';
import { flag, internal, parsed, text, whole } from '../../src/app/options.ts';
import type { Creature } from '../../src/engine/model.ts';
import { type Guard, raiseGuard, SHIELD_AC, tellCorrections, useReaction } from '../../src/engine/reactions.ts';
import { tell } from '../../src/engine/scene.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';
import { parseName } from '../input/name.ts';
import { DEED, rolling } from '../input/rolls.ts';
import { reactor } from './reactor.ts';

function guardAgainstHit(call: Call, creature: Creature, guard: Guard): void {
  const before = call.table;
  const outcome = resolveAgain(call, creature, guard);
  if (!outcome && guard.once)
    refuse(
      `I find no recent \`/attack\` that hit ${bold(creature.name)}. For damage entered with \`/damage\`, use \`/heal\` or \`/undo\`.`,
    );
  tell(call, creature, { type: 'reacted', name: guard.name, ac: guard.ac, lapsed: outcome?.lapsed });
  if (!outcome) {
    raiseGuard(call, creature, guard);
    return;
  }
  call.events.push(...outcome.attacks);
  tellCorrections(call, before);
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
  change(call, input) {
    const { name, once, force } = input;
    if (name && !input.ac && /^\+?\d+$/.test(name)) refuse(`For a bonus to AC, write \`ac:${Number(name)}\`.`);
    const ac = input.ac ?? (keyOf(name ?? '') === 'shield' ? SHIELD_AC : undefined);
    if (once && !ac) refuse('`once` is about `ac`. Give that too.');
    const creature = reactor(call, input);
    rolling(call, [creature], input, () => {
      if (ac) return guardAgainstHit(call, creature, { ac, name, once, force });
      tell(call, creature, { type: 'reacted', name });
      return useReaction(call, creature, force);
    });
  },
});
