import { command } from '../../src/app/command.ts';
import { PAGE, text } from '../../src/app/options.ts';
import { refuse } from '../../src/text/refusal.ts';
import { monsterList, statBlockPage } from '../../src/view/stat-block.ts';
import { allMonsters, completeMonster, mayReadBestiary, monsterNamed, ownMonsters } from './known.ts';

export const bestiaryShow = command({
  name: 'bestiary show',
  description: "A monster's stat block, or the list of this server's own (DM, or Manage Server)",
  examples: ['/bestiary show'],
  who: 'anyone',
  options: { name: text("An SRD monster, or one of this server's", completeMonster), page: PAGE },
  look(call, { name, page = 1 }) {
    if (!mayReadBestiary(call)) refuse('Stat blocks are for DMs. Use this in a channel that you run.');
    const monster = name && (monsterNamed(call, name) ?? monsterNamed(call, allMonsters(call).find(name)));
    return monster
      ? statBlockPage(monster, page)
      : monsterList(
          ownMonsters(call).entries.map((entry) => entry.name),
          page,
        );
  },
});
