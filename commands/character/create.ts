import { requireFreeName } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { internal, parsed, whole } from '../../src/app/options.ts';
import { OpenForm } from '../../src/app/question.ts';
import { LIMITS } from '../../src/engine/model.ts';
import { newCreature } from '../../src/engine/roster.ts';
import { actionId } from '../../src/view/message.ts';
import { parseNewName } from '../input/name.ts';
import { SHEET, sheetFrom } from '../input/sheet.ts';
import { fieldsOf } from './forms.ts';
import { keepCharacter } from './mine.ts';
import { characterPage } from './show.ts';

export const characterCreate = command({
  name: 'character create',
  description: 'Make a character in a form, ready to /join any fight on this server',
  who: 'anyone',
  options: {
    rename: internal(parsed('Its name', parseNewName)),
    maxhp: internal(whole('Maximum hit points', 1, LIMITS.hp)),
    ac: internal(SHEET.ac),
    level: internal(SHEET.level),
    speed: internal(SHEET.speed),
  },
  change(call, { rename: name, maxhp, ...input }) {
    if (!name || !maxhp)
      throw new OpenForm({
        action: actionId('character create'),
        title: 'A new character',
        fields: fieldsOf('basics'),
      });
    const owner = call.caller.userId;
    requireFreeName(call, owner, name);
    const character = newCreature(call, { name, owner, sheet: { maxHp: maxhp, ...sheetFrom(call, input) } });
    keepCharacter(call, undefined, character);
    call.reply = characterPage(
      call,
      character,
      'Saved. Add the rest with the buttons, and bring it into a fight with `/join`.',
    );
  },
});
