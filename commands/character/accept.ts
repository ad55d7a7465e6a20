import { acceptCharacter } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { parsed, text } from '../../src/app/options.ts';
import { editCreature } from '../../src/engine/edit.ts';
import { claimName } from '../input/claim-name.ts';
import { parseNewName } from '../input/name.ts';
import { target } from '../input/targets.ts';
import { unacceptedOf } from './mine.ts';

export const characterAccept = command({
  name: 'character accept',
  description: 'Keep a character that someone else imported or added for you in this channel',
  who: 'anyone',
  options: {
    name: text('Which, if there are several', (call, typed) => unacceptedOf(call).suggestNames(typed)),
    rename: parsed('Another name for it, if you have a character of that name', parseNewName),
  },
  change(call, { name, rename }) {
    const character = target(call, name, {
      question: 'Which do you accept?',
      fills: 'name',
      objection: ({ owner, unaccepted }) =>
        unaccepted && owner === call.caller.userId ? undefined : 'is not waiting for you to accept it.',
      nobody: 'No character here is waiting for you to accept it.',
    });
    if (rename) {
      claimName(call, rename, character);
      editCreature(call, character, { name: rename, sheet: {} });
    }
    acceptCharacter(call, character);
  },
});
