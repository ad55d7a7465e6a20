import { command } from '../../src/app/command.ts';
import { rowOf } from '../../src/store/bestiary.ts';
import { statBlockPage } from '../../src/view/stat-block.ts';
import { chosenShelf, PRIVATE, saveMonsters, shelfWords } from './shelves.ts';
import { STAT_BLOCK, statBlockFrom } from './stat-block.ts';

export const bestiarySave = command({
  name: 'bestiary save',
  description: "Save a monster for /add, in place of any of that name: your own, or an editor's for the server",
  examples: ['/bestiary save name:Bog hag hp:52 ac:15 attacks:Claws +5 2d6+3 slashing'],
  who: 'anyone',
  options: { ...STAT_BLOCK, private: PRIVATE },
  change(call, input) {
    const shelf = chosenShelf(call, input.private);
    const monster = statBlockFrom(call.rules, input);
    saveMonsters(call, shelf, [rowOf(monster)]);
    call.reply = statBlockPage(monster, 1, `Saved to ${shelfWords(shelf)}. \`/add\` finds it by its name.`);
  },
});
