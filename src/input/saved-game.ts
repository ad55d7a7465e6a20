import type { Context } from '../app/context.ts';
import { serverRules } from '../app/house-rules.ts';
import { readText } from '../files/contents.ts';
import { readSavedGame, type SavedGame } from '../files/saved-game.ts';
import { at } from '../files/text-file.ts';
import type { Sliced } from '../slices.ts';
import { parseName } from './name.ts';

/** The fight or the character in the command's file. */
export function* uploadedGame(context: Context, kind: 'fight' | 'character'): Sliced<SavedGame> {
  const { rules: builtIn, newId } = context.services;
  const game = yield* readSavedGame(kind, yield* readText(context.caller.upload?.bytes), {
    builtIn,
    server: serverRules(context),
    newId,
  });
  // A character goes on to other tables, where it must be as easy to name as any.
  for (const [index, { owner, name }] of game.creatures.entries())
    if (owner) at(`Nothing was imported. In creatures[${index}]`, () => parseName(name));
  return game;
}
