import { command } from '../../src/app/command.ts';
import { statBlockPage } from '../../src/view/stat-block.ts';
import { requireEditor } from '../input/editor.ts';
import { saveMonsters } from './known.ts';
import { STAT_BLOCK, statBlockFrom } from './stat-block.ts';

export const bestiarySave = command({
  name: 'bestiary save',
  description: "Save a monster of this server's own for /add, in place of any of that name (Manage Server)",
  examples: ['/bestiary save name:Bog hag hp:52 ac:15 attacks:Claws +5 2d6+3 slashing'],
  who: 'anyone',
  options: STAT_BLOCK,
  change(call, input) {
    requireEditor(call);
    const monster = statBlockFrom(call.rules, input);
    saveMonsters(call, [monster]);
    call.reply = { ...statBlockPage(monster, 1), content: 'Saved. `/add` finds it by its name.' };
  },
});
