import { requireOutOfFight } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { flag, internal, required } from '../../src/app/options.ts';
import { confirmation } from '../../src/app/question.ts';
import { keepCharacter, myCharacter, WHICH } from '../../src/input/characters.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { actionId, handleOf } from '../../src/view/message.ts';

export const characterDelete = command({
  name: 'character delete',
  description: 'Delete one of your characters for good',
  who: 'anyone',
  freesStorage: true,
  options: { name: required({ ...WHICH, description: 'Which' }), confirm: internal(flag('It has been asked')) },
  change(context, input) {
    const row = myCharacter(context, input.name);
    const name = bold(creatureIn(row).name);
    requireOutOfFight(context, row, '`/leave` there first, or recall it.');
    if (!input.confirm) {
      throw confirmation(
        `Deleting ${name} cannot be undone. \`/character export\` keeps a copy.`,
        'Yes, delete',
        actionId('character delete', { name: handleOf(row), confirm: true }),
      );
    }
    keepCharacter(context, row, undefined);
    return { reply: { content: `${name} is deleted.` } };
  },
});
