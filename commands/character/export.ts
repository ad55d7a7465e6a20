import { command } from '../../src/app/command.ts';
import { detached } from '../../src/engine/creatures/departures.ts';
import { writeSavedGame } from '../../src/files/saved-game.ts';
import { alone, myCharacter, WHICH } from '../../src/input/characters.ts';
import { creatureIn } from '../../src/store/tables.ts';

export const characterExport = command({
  name: 'character export',
  description: 'One of your characters as a file, wounds and all',
  who: 'anyone',
  options: { name: WHICH },
  *inSlices(context, { name }) {
    const { rules, table } = alone(context, detached(creatureIn(myCharacter(context, name))));
    return { file: { name: 'character.json', text: yield* writeSavedGame('character', rules, table) } };
  },
});
