import { requireFreeName } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { file, parsed, required } from '../../src/app/options.ts';
import { detached } from '../../src/engine/creatures/departures.ts';
import { keepCharacter } from '../../src/input/characters.ts';
import { parseNewName } from '../../src/input/name.ts';
import { uploadedGame } from '../../src/input/saved-game.ts';
import { PARTY } from '../../src/model/creature.ts';
import { refuse } from '../../src/text/refusal.ts';
import { characterPage } from './show.ts';

export const characterImport = command({
  name: 'character import',
  description: 'Make a character from a file of /character export. It overwrites none',
  who: 'anyone',
  options: { file: required(file('The exported character')), name: parsed('Another name for it', parseNewName) },
  *inSlices(first, input) {
    const [read] = (yield* uploadedGame(first, 'character')).creatures;
    if (!read?.owner) refuse("That creature is not a player's character. Nothing was imported.");
    const owner = first.caller.userId;
    const character = { ...detached(read), name: input.name ?? read.name, owner, side: PARTY };
    return (context) => {
      requireFreeName(context, owner, character.name);
      keepCharacter(context, undefined, character);
      return { reply: characterPage(context, character, 'Imported. Bring it into a fight with `/join`.') };
    };
  },
});
