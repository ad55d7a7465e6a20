import { requireDm } from '../../src/app/access.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { flag, internal, parsed, text, whole } from '../../src/app/options.ts';
import { countsSlots } from '../../src/engine/actions/resources.ts';
import { leadingName, readClauses } from '../../src/input/action-line.ts';
import { atLevel } from '../../src/input/caster.ts';
import { guardIn, lateGuard } from '../../src/input/guards.ts';
import { actionsFor, lookupOf, type NamedAction } from '../../src/input/known-actions.ts';
import { parseName } from '../../src/input/name.ts';
import { reactor } from '../../src/input/reactor.ts';
import { ACTING } from '../../src/input/rolls.ts';
import { SpellNames } from '../../src/input/spell-names.ts';
import type { Creature } from '../../src/model/creature.ts';
import { bold } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { useAction } from '../actions/use.ts';

/** A reaction of the creature's own, or a spell if its sheet has spells or slots. Any other name is only a label. */
function countedReaction(context: Context, creature: Creature, line: string): { action?: NamedAction; rest?: string } {
  const { sheet } = creature;
  const own = lookupOf('reaction', actionsFor(creature));
  const spells = countsSlots(sheet) || sheet.spells ? new SpellNames(context, creature) : undefined;
  const { found, rest } = leadingName(line, (text) => own.exact(text) ?? spells?.exact(text)) ?? {};
  return found && (found.cost === 'reaction' || (!found.cost && found.spends)) ? { action: found, rest } : {};
}

const slotFor = (context: Context, caster: Creature, spell: NamedAction, force?: boolean): string | undefined =>
  atLevel(caster, spell, { force }, new SpellNames(context, caster).listed(spell)).spends;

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
    const { name, force } = input;
    if (name && !input.ac && /^\+?\d+$/.test(name)) refuse(`For a bonus to AC, write \`ac:${Number(name)}\`.`);
    const creature = reactor(context, input);
    if (force) requireDm(context, 'use `force`');
    const { action, rest = '' } = (name && countedReaction(context, creature, name)) || {};
    const usual = guardIn(action ?? { name });
    const [ac, once] = [input.ac ?? usual?.ac, input.once ?? usual?.once];
    if (once && !ac) refuse('`once` is about `ac`. Give that too.');
    if (action && !ac) {
      const { head, ...clauses } = readClauses(context, action.name, rest, {});
      return useAction(context, creature, action, head, { ...clauses, force });
    }
    const spends = action?.kind === 'spell' ? slotFor(context, creature, action, force) : action?.spends;
    const late = ac && lateGuard(context, creature, { ac, name, once, spends, force });
    if (late) return late;
    if (once)
      refuse(
        `I find no recent \`/attack\` that hit ${bold(creature.name)}. For damage entered with \`/damage\`, use \`/heal\` or \`/undo\`.`,
      );
    return { move: { type: 'react', creature: creature.id, name, ac, spends, force }, holdsNoSecret: true };
  },
});
