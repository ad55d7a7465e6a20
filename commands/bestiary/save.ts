import { bestiaryWords, chosenBestiary, PRIVATE, saveMonsters } from '../../src/app/bestiaries.ts';
import { command } from '../../src/app/command.ts';
import { STAT_BLOCK, statBlockFrom } from '../../src/input/stat-block.ts';
import { rowOf } from '../../src/store/bestiary.ts';
import { statBlockPage } from '../../src/view/stat-block.ts';

export const bestiarySave = command({
  name: 'bestiary save',
  description: "Save a monster for /add, in place of any of that name: your own, or an editor's for the server",
  examples: ['/bestiary save name:Bog hag hp:52 ac:15 attacks:Claws +5 2d6+3 slashing'],
  who: 'anyone',
  options: { ...STAT_BLOCK, private: PRIVATE },
  change(context, input) {
    const bestiaryKey = chosenBestiary(context, input.private);
    const monster = statBlockFrom(context.rules, input);
    saveMonsters(context, bestiaryKey, [rowOf(monster)]);
    return {
      reply: statBlockPage(monster, 1, `Saved to ${bestiaryWords(bestiaryKey)}. \`/add\` finds it by its name.`),
    };
  },
});
