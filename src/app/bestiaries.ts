// Whose monsters a command is about: the caller's private ones, or the server's, which only its editors may know of.

import { editorsWords, isEditor } from '../input/editor.ts';
import { LIMITS } from '../model/limits.ts';
import type { BestiaryKey, MonsterRow } from '../store/bestiary.ts';
import { refuse } from '../text/refusal.ts';
import type { Context } from './context.ts';
import { flag } from './options.ts';

export const PRIVATE = flag("Your private monsters, not the server's. It is always so unless you are an editor");

export const serverBestiary = ({ caller }: Context): BestiaryKey => ({ guildId: caller.guildId, ownerId: '' });

const privateBestiary = ({ caller }: Context): BestiaryKey => ({ guildId: caller.guildId, ownerId: caller.userId });

/** `isPrivate` is the option. Left out, an editor means the server's. */
export function chosenBestiary(context: Context, isPrivate = !isEditor(context)): BestiaryKey {
  if (isPrivate) return privateBestiary(context);
  if (!isEditor(context))
    refuse(`The server's bestiary takes ${editorsWords(context)}. Leave \`private\` out to use your own monsters.`);
  return serverBestiary(context);
}

/** In the order in which a name is looked for. */
export const readableBestiaries = (context: Context): BestiaryKey[] =>
  isEditor(context) ? [privateBestiary(context), serverBestiary(context)] : [privateBestiary(context)];

export const bestiaryWords = ({ ownerId }: BestiaryKey): string =>
  ownerId ? 'your private monsters' : "this server's bestiary";

export function saveMonsters(context: Context, bestiaryKey: BestiaryKey, rows: MonsterRow[]): void {
  const { bestiary } = context.services.store;
  if (new Set([...bestiary.keys(bestiaryKey), ...rows.map(({ nameKey }) => nameKey)]).size > LIMITS.monsters)
    refuse(
      `There can be at most ${LIMITS.monsters} monsters in ${bestiaryWords(bestiaryKey)}. \`/bestiary delete\` some first.`,
    );
  for (const row of rows) bestiary.save(bestiaryKey, row);
}
