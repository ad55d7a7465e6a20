import { command } from '../../src/app/command.ts';
import { untied } from '../../src/engine/departures.ts';
import { writeSavedGame } from '../../src/files/saved-game.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { alone, myCharacter, WHICH } from './mine.ts';

export const characterExport = command({
  name: 'character export',
  description: 'One of your characters as a file, wounds and all',
  who: 'anyone',
  options: { name: WHICH },
  *inSlices(call, { name }) {
    const { rules, table } = alone(call, untied(creatureIn(myCharacter(call, name))));
    return { file: { name: 'character.json', text: yield* writeSavedGame('character', rules, table) } };
  },
});
