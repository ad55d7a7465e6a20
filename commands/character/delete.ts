import { requireOutOfFight } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { flag, internal, required } from '../../src/app/options.ts';
import { confirmation } from '../../src/app/question.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { bold } from '../../src/text/markdown.ts';
import { actionId, handleOf } from '../../src/view/message.ts';
import { keepCharacter, myCharacter, WHICH } from './mine.ts';

export const characterDelete = command({
  name: 'character delete',
  description: 'Delete one of your characters for good',
  who: 'anyone',
  options: { name: required({ ...WHICH, description: 'Which' }), confirm: internal(flag('It has been asked')) },
  change(call, input) {
    const row = myCharacter(call, input.name);
    const name = bold(creatureIn(row).name);
    requireOutOfFight(call, row, '`/leave` there first, or recall it.');
    if (!input.confirm) {
      throw confirmation(
        `Deleting ${name} cannot be undone. \`/character export\` keeps a copy.`,
        'Yes, delete',
        actionId('character delete', { name: handleOf(row), confirm: true }),
      );
    }
    keepCharacter(call, row, undefined);
    call.reply = { content: `${name} is deleted.` };
  },
});
