// A sheet holds its own copy of homebrew, which so travels with it and outlasts the definition.
import { spend } from '../budget.ts';
import { mapEffects } from '../engine/actions/effect-tree.ts';
import { givenSheet } from '../engine/creatures/derived.ts';
import type { Effect } from '../model/action.ts';
import { HOMEBREW_LIMITS, type Homebrew } from '../model/homebrew.ts';
import { LIMITS } from '../model/limits.ts';
import type { Sheet } from '../model/sheet.ts';
import { areLightEnough, TRIGGER_LIMIT, type Trait } from '../model/trait.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';

type Parts = Pick<Sheet, 'actions' | 'traits' | 'resources'>;

/** What a class gives is left out, since it would come straight back. */
export function namesOnSheet(sheet: Sheet): string[] {
  const { actions = [], traits = [], resources = [] } = givenSheet(sheet);
  return [...new Set([...actions, ...traits, ...resources].map(({ name }) => name))];
}

/** What is left to the DM is told to the table, unless it is from a monster's sheet. */
export function withNotesTold(made: Homebrew, to: 'table' | 'dm'): Homebrew {
  const { action, trait } = made;
  const told = <T extends { effects: Effect[] }>(holder: T): T => ({
    ...holder,
    effects: mapEffects(holder.effects, (one) =>
      one.type === 'note' ? { ...one, dmOnly: to === 'dm' || undefined } : one,
    ),
  });
  return { ...made, action: action && told(action), trait: trait && { ...trait, triggers: trait.triggers?.map(told) } };
}

/** Everyone at a table pays for each sheet there, and for its traits with every roll that they force on it. */
function requireLight(parts: Parts, classTraits: Trait[] = []): void {
  const traits = parts.traits ?? [];
  const size = JSON.stringify(parts).length;
  spend(size / 10);
  const limit =
    (size > HOMEBREW_LIMITS.sizeOnSheet &&
      `its features and spells take at most ${HOMEBREW_LIMITS.sizeOnSheet / 1000} kB`) ||
    (!areLightEnough([...traits, ...classTraits]) && `its traits roll ${TRIGGER_LIMIT}`);
  if (limit) refuse(`That is too much for one sheet: ${limit}. \`/homebrew take\` something off first.`);
}

/** In place of all that has its name. With only a name, that is taken off. */
export function withHomebrew(
  full: Sheet,
  { name, action, trait, resource }: Omit<Homebrew, 'kind' | 'written'>,
): Parts {
  const sheet = givenSheet(full);
  const replaced = <T extends { name: string }>(field: keyof Parts, old: T[] = [], added?: T): T[] | undefined => {
    const all = [...old.filter((one) => keyOf(one.name) !== keyOf(name)), ...(added ? [added] : [])];
    if (all.length > LIMITS[field])
      refuse(`A sheet has at most ${LIMITS[field]} ${field}. \`/homebrew take\` one off first.`);
    return all.length ? all : undefined;
  };
  const parts = {
    traits: replaced('traits', sheet.traits, trait),
    actions: replaced('actions', sheet.actions, action),
    resources: replaced('resources', sheet.resources, resource),
  };
  if (action || trait)
    requireLight(
      parts,
      full.traits?.filter((one) => !sheet.traits?.includes(one)),
    );
  return parts;
}
