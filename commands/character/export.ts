import { command } from '../../src/app/command.ts';
import { unseat } from '../../src/engine/departures.ts';
import { writeSavedGame } from '../../src/files/saved-game.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { alone, myCharacter, WHICH } from './mine.ts';

export const characterExport = command({
  name: 'character export',
  description: 'One of your characters as a file, wounds and all',
  who: 'anyone',
  options: { name: WHICH },
  look(call, { name }) {
    const character = creatureIn(myCharacter(call, name));
    unseat(character);
    // What ties it to other creatures stays behind.
    const applications = character.applications
      .filter(({ concentration }) => !concentration)
      .map((one) => ({ ...one, source: undefined }));
    const { rules, table } = alone(call, { ...character, applications, offers: undefined, concentration: undefined });
    return { file: { name: 'character.json', text: writeSavedGame('character', rules, table) } };
  },
});
