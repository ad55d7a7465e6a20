import { requireAcceptable } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { parsed, text } from '../../src/app/options.ts';
import { unacceptedOf } from '../../src/input/characters.ts';
import { claimName } from '../../src/input/claim-name.ts';
import { parseNewName } from '../../src/input/name.ts';
import { target } from '../../src/input/targets.ts';

export const characterAccept = command({
  name: 'character accept',
  description: 'Keep a character that someone else imported or added for you in this channel',
  who: 'anyone',
  options: {
    name: text('Which, if there are several', (context, typed) => unacceptedOf(context).suggestNames(typed)),
    rename: parsed('Another name for it, if you have a character of that name', parseNewName),
  },
  change(context, { name, rename }) {
    const character = target(context, name, {
      question: 'Which do you accept?',
      fills: 'name',
      objection: ({ owner, unaccepted }) =>
        unaccepted && owner === context.caller.userId ? undefined : 'is not waiting for you to accept it.',
      nobody: 'No character here is waiting for you to accept it.',
    });
    if (rename) claimName(context, rename, character);
    requireAcceptable(context, { ...character, name: rename ?? character.name });
    return { move: { type: 'accept', creature: character.id, name: rename }, holdsNoSecret: true };
  },
});
