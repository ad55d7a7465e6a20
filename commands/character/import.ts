import { adoptConditions } from '../../src/app/adopt.ts';
import { requireFreeName } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { file, parsed, required } from '../../src/app/options.ts';
import { unseat } from '../../src/engine/departures.ts';
import { PARTY } from '../../src/engine/model.ts';
import { readSavedGame, withFreshIds } from '../../src/files/saved-game.ts';
import { textOf } from '../../src/files/text-file.ts';
import { refuse } from '../../src/text/refusal.ts';
import { parseNewName } from '../input/name.ts';
import { keepCharacter } from './mine.ts';
import { characterPage } from './show.ts';

export const characterImport = command({
  name: 'character import',
  description: 'Make a character from a file of /character export. It overwrites none',
  who: 'anyone',
  options: { file: required(file('The exported character')), name: parsed('Another name for it', parseNewName) },
  change(call, input) {
    const saved = readSavedGame('character', call.services.rules, textOf(call.upload?.bytes));
    const [read] = withFreshIds(saved, call.newId).creatures;
    if (!read?.owner) refuse("That creature is not a player's character. Nothing was imported.");
    const character = { ...read, name: input.name ?? read.name, owner: call.caller.userId, side: PARTY };
    requireFreeName(call, character.owner, character.name);
    unseat(character);
    adoptConditions(call, saved.conditions);
    keepCharacter(call, undefined, character);
    call.reply = characterPage(call, character, 'Imported. Bring it into a fight with `/join`.');
  },
});
