// A sheet holds its own copy of homebrew, which so travels with it and outlasts the definition.
import { spend } from '../budget.ts';
import { mapEffects } from '../engine/actions/effect-tree.ts';
import { givenSheet } from '../engine/creatures/derived.ts';
import type { Effect } from '../model/action.ts';
import type { Homebrew } from '../model/homebrew.ts';
import { LIMITS } from '../model/limits.ts';
import { SHEET, type Sheet } from '../model/sheet.ts';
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
  const traits = replaced('traits', sheet.traits, trait);
  if (trait) {
    spend(JSON.stringify(traits).length / 5);
    const [issue] = SHEET.shape.traits.safeParse(traits).error?.issues ?? [];
    if (issue) refuse(`That is more than a sheet's traits can do together: ${issue.message}.`);
  }
  return {
    traits,
    actions: replaced('actions', sheet.actions, action),
    resources: replaced('resources', sheet.resources, resource),
  };
}
