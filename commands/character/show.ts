import type { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { internal, PAGE } from '../../src/app/options.ts';
import type { Creature } from '../../src/engine/model.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { handleOf, type Message } from '../../src/view/message.ts';
import { creatureSheet } from '../../src/view/sheet.ts';
import { editButtons } from './forms.ts';
import { alone, myCharacter, WHICH } from './mine.ts';

export function characterPage(call: Call, character: Creature, content?: string, page = 1): Message {
  const sheet = creatureSheet(alone(call, character), character, page, [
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
  look: (call, { name, page }) => characterPage(call, creatureIn(myCharacter(call, name)), undefined, page),
});
