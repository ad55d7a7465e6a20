// Finding the homebrew that a caller may use: their own first, then the server's.
import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import type { Creature } from '../model/creature.ts';
import type { Homebrew, HomebrewKind } from '../model/homebrew.ts';
import type { HomebrewKey } from '../store/homebrew.ts';
import { Lookup } from '../text/lookup.ts';
import { keyOf } from '../text/typed.ts';

export const ownHomebrew = ({ caller }: Context): HomebrewKey => ({ guildId: caller.guildId, ownerId: caller.userId });

export const serverHomebrew = ({ caller }: Context): HomebrewKey => ({ guildId: caller.guildId, ownerId: '' });

export const usableHomebrew = (context: Context): HomebrewKey[] => [ownHomebrew(context), serverHomebrew(context)];

export interface Listed {
  name: string;
  kind: HomebrewKind;
  key: HomebrewKey;
}

export function listHomebrew(context: Context, keys = usableHomebrew(context)): Listed[] {
  const all = keys.flatMap((key) => context.services.store.homebrew.list(key).map((one) => ({ ...one, key })));
  spend(2 * all.length);
  return all;
}

export const homebrewNames = (context: Context, keys?: HomebrewKey[]): Lookup<Listed> =>
  new Lookup(
    'homebrew',
    listHomebrew(context, keys).map((value) => ({ name: value.name, value })),
    '`/homebrew list` shows what there is, and `/homebrew save` makes more.',
  );

export function findHomebrew(context: Context, typed: string, keys?: HomebrewKey[]): Listed & Homebrew {
  const listed = homebrewNames(context, keys).find(typed);
  return { ...listed, ...(context.services.store.homebrew.get(listed.key, listed.name) as Homebrew) };
}

/** By its whole name. One that was given to the caster comes first, so that whoever plays them casts the same spell. */
export function homebrewSpell(context: Context, name: string, caster?: Creature): Homebrew['action'] {
  const given = caster?.sheet.actions?.find((one) => one.kind === 'spell' && keyOf(one.name) === keyOf(name));
  if (given) return given;
  for (const key of usableHomebrew(context)) {
    const saved = context.services.store.homebrew.get(key, name);
    if (saved?.kind === 'spell') return saved.action;
  }
  return undefined;
}

export const homebrewSpellNames = (context: Context): string[] => [
  ...new Set(listHomebrew(context).flatMap(({ name, kind }) => (kind === 'spell' ? name : []))),
];
