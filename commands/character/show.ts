import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { internal, PAGE } from '../../src/app/options.ts';
import { alone, myCharacter, WHICH } from '../../src/input/characters.ts';
import type { Creature } from '../../src/model/creature.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { editButtons } from '../../src/view/character-forms.ts';
import { handleOf, type Message } from '../../src/view/message.ts';
import { creatureSheet } from '../../src/view/sheet.ts';

export function characterPage(context: Context, character: Creature, content?: string, page = 1): Message {
  const sheet = creatureSheet(alone(context, character), character, page, [
    'character show',
    { name: handleOf(character) },
  ]);
  return { ...sheet, content, rows: [...(sheet.rows ?? []), editButtons(character)] };
}

export const characterShow = command({
  name: 'character show',
  description: 'One of your characters in full, with buttons to edit it',
  who: 'anyone',
  options: { name: WHICH, page: internal(PAGE) },
  look: (context, { name, page }) => characterPage(context, creatureIn(myCharacter(context, name)), undefined, page),
});
