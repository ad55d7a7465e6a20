// What the first option of /cast holds: a known spell with its line, a spell of some other name, or only the targets.

import type { Context } from '../app/context.ts';
import type { Creature } from '../model/creature.ts';
import { quoted } from '../text/markdown.ts';
import { keyOf } from '../text/typed.ts';
import { type Clauses, leadingName, readClauses, splitAtClause } from './action-line.ts';
import { ask } from './facts.ts';
import type { NamedAction } from './known-actions.ts';
import { parseName } from './name.ts';
import { namesAt } from './names.ts';
import { SpellNames } from './spell-names.ts';
import { describesEffects } from './spell-options.ts';

type Input = Clauses & Parameters<typeof describesEffects>[0] & { name?: string; meant?: string };

interface SpellLine extends Clauses {
  known?: NamedAction;
  choice?: string;
  /** Of a spell that is not known. */
  name?: string;
  head: string;
}

/** A slip must not spend the turn on a spell that does nothing. */
function askWhichSpell(spells: SpellNames, name: string): void {
  const likely = spells.likely(name);
  if (!likely.length) return;
  ask(`I know no spell called ${quoted(name)}. Which did you mean?`, 'meant', [
    ...likely.map((value) => ({ label: value, value })),
    { label: 'None of these: cast it as typed', value: '-' },
  ]);
}

export function readSpellLine(context: Context, caster: Creature, input: Input): SpellLine {
  const { name: line, target } = input;
  if (!line) return { head: '' };
  const [names, spells, isDescribed] = [namesAt(context), new SpellNames(context, caster), describesEffects(input)];
  const whole = spells.exact(line);
  // "/cast Ogre save:will", in which the options say what the spell does.
  const isTarget = whole
    ? isDescribed && names.knowsExactly(line)
    : isDescribed
      ? names.mayMean(line)
      : names.knowsExactly(line);
  if (!target && isTarget) return { head: '', target: line };
  const leading = whole ? { found: whole, rest: '' } : leadingName(line, (text) => spells.exact(text));
  if (leading) {
    // "Fireball 5 on Orc" gives the slot.
    const rest = leading.rest.replace(/^\d(?= (on|at) |$)/, (digit) => (names.exact(digit) ? digit : `level ${digit}`));
    const clauses = readClauses(context, leading.found.name, rest, input);
    // "Shield of Thorns" is not Shield, cast on thorns.
    const isOther =
      clauses.head &&
      !leading.found.choices &&
      (clauses.target || (isDescribed && !names.mayMean(clauses.head)) || /^of /i.test(clauses.head));
    // "Enlarge" names both the spell and its choice.
    const typed = line.slice(0, line.length - leading.rest.length);
    const choice = leading.found.choices?.find(({ name }) => keyOf(name) === keyOf(typed))?.name;
    if (!isOther) return { ...clauses, ...(choice && { choice }), known: leading.found };
  }
  const split = splitAtClause(line);
  const read = readClauses(context, split.name, split.rest, { ...input, target: undefined });
  const isLine = !read.head && (!read.target || (!target && names.mayMean(read.target)) || !isDescribed);
  const { name, rest } = isLine ? split : { name: line, rest: '' };
  const clauses = readClauses(context, name, rest, input);
  const known = input.meant ? spells.exact(input.meant) : isDescribed ? undefined : spells.begun(name);
  if (known) return { ...clauses, known };
  if (!input.meant && !isDescribed && !input.concentration && !input.cantrip) askWhichSpell(spells, name);
  return { ...clauses, name: parseName(name) };
}
