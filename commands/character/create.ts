import { requireFreeName } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { internal, parsed, whole } from '../../src/app/options.ts';
import { OpenForm } from '../../src/app/question.ts';
import { newCreature } from '../../src/engine/creatures/roster.ts';
import { keepCharacter } from '../../src/input/characters.ts';
import { parseNewName } from '../../src/input/name.ts';
import { SHEET, sheetFrom } from '../../src/input/sheet.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { fieldsOf } from '../../src/view/character-forms.ts';
import { actionId } from '../../src/view/message.ts';
import { characterPage } from './show.ts';

export const characterCreate = command({
  name: 'character create',
  description: 'Make a character in a form, ready to /join any fight on this server',
  who: 'anyone',
  opensForm: true,
  options: {
    rename: internal(parsed('Its name', parseNewName)),
    maxhp: internal(whole('Maximum hit points', 1, LIMITS.hp)),
    ac: internal(SHEET.ac),
    level: internal(SHEET.level),
    speed: internal(SHEET.speed),
  },
  change(context, { rename: name, maxhp, ...input }) {
    if (!name || !maxhp)
      throw new OpenForm({
        action: actionId('character create'),
        title: 'A new character',
        fields: fieldsOf('basics'),
      });
    const owner = context.caller.userId;
    requireFreeName(context, owner, name);
    const character = newCreature(context.services.newId(), {
      name,
      owner,
      sheet: { maxHp: maxhp, ...sheetFrom(context, input) },
    });
    keepCharacter(context, undefined, character);
    return {
      reply: characterPage(
        context,
        character,
        'Saved. Add the rest with the buttons, and bring it into a fight with `/join`.',
      ),
    };
  },
});
