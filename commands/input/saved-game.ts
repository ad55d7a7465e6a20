import type { Call } from '../../src/app/call.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { readSavedGame, type SavedGame } from '../../src/files/saved-game.ts';
import { at, textOf } from '../../src/files/text-file.ts';
import type { Sliced } from '../../src/slices.ts';
import { parseName } from './name.ts';

/** The fight or the character in the command's file. */
export function* uploadedGame(call: Call, kind: 'fight' | 'character'): Sliced<SavedGame> {
  const { rules: builtIn, newId } = call.services;
  const game = yield* readSavedGame(kind, textOf(call.upload?.bytes), { builtIn, server: serverRules(call), newId });
  // A character goes on to other tables, where it must be as easy to name as any.
  for (const [index, { owner, name }] of game.creatures.entries())
    if (owner) at(`Nothing was imported. In creatures[${index}]`, () => parseName(name));
  return game;
}
