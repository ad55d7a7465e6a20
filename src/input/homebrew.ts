// Finding the homebrew that a caller may use: their own first, then the server's.
import type { Context } from '../app/context.ts';
import { flag, text } from '../app/options.ts';
import { spend } from '../budget.ts';
import type { Creature } from '../model/creature.ts';
import type { Homebrew, HomebrewKind } from '../model/homebrew.ts';
import type { HomebrewKey } from '../store/homebrew.ts';
import { Lookup } from '../text/lookup.ts';
import { refuse } from '../text/refusal.ts';
import { keyOf } from '../text/typed.ts';
import { homebrewHandle, isHomebrewHandle } from '../view/homebrew.ts';
import { editorsWords, isEditor } from './editor.ts';

export const ownHomebrew = ({ caller }: Context): HomebrewKey => ({ guildId: caller.guildId, ownerId: caller.userId });

export const serverHomebrew = ({ caller }: Context): HomebrewKey => ({ guildId: caller.guildId, ownerId: '' });

export const usableHomebrew = (context: Context): HomebrewKey[] => [ownHomebrew(context), serverHomebrew(context)];

export const SHARED = flag("The server's, which all its members can use, and not your own (editors)");

/** The caller's own, or the server's for an editor who asks for it. */
export function editableHomebrew(context: Context, shared = false): HomebrewKey {
  if (shared && !isEditor(context))
    refuse(`The server's homebrew takes ${editorsWords(context)}. Leave \`shared\` out for your own.`);
  return shared ? serverHomebrew(context) : ownHomebrew(context);
}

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

export const HOMEBREW_NAME = text('One of yours, or of the server', (context, typed) => [
  ...new Set(homebrewNames(context).suggestNames(typed)),
]);

export type Found = Listed & Homebrew;

export const savedAt = (context: Context, listed: Listed): Found => ({
  ...listed,
  ...(context.services.store.homebrew.get(listed.key, listed.name) as Homebrew),
});

/** By a name or its start, or by a button's handle. */
export function findHomebrew(context: Context, typed: string, keys?: HomebrewKey[]): Found {
  const names = homebrewNames(context, keys);
  if (!isHomebrewHandle(typed)) return savedAt(context, names.find(typed));
  const entry = names.entries.find(({ value }) => homebrewHandle(value) === typed);
  return savedAt(context, entry?.value ?? refuse('That has been deleted. See `/homebrew list`.'));
}

const UNCOUNTED = 'Its uses, which I count only once /homebrew give has put it on the sheet.';

/** By its whole name. One that was given to the caster comes first, so that whoever plays them casts the same spell. */
export function homebrewSpell(context: Context, name: string, caster?: Creature): Homebrew['action'] {
  const given = caster?.sheet.actions?.find((one) => one.kind === 'spell' && keyOf(one.name) === keyOf(name));
  if (given) return given;
  for (const key of usableHomebrew(context)) {
    const saved = context.services.store.homebrew.get(key, name);
    if (saved?.kind !== 'spell' || !saved.action) continue;
    const { action, resource } = saved;
    return resource ? { ...action, effects: [...action.effects, { type: 'note', text: UNCOUNTED }] } : action;
  }
  return undefined;
}

export const homebrewSpellNames = (context: Context): string[] => [
  ...new Set(listHomebrew(context).flatMap(({ name, kind }) => (kind === 'spell' ? name : []))),
];
