import { callersCharacters } from '../../src/app/characters.ts';
import { command } from '../../src/app/command.ts';
import { alone } from '../../src/input/characters.ts';
import { creatureIn } from '../../src/store/tables.ts';
import { clip } from '../../src/text/markdown.ts';
import { briefEntry } from '../../src/view/creature-lines.ts';
import { paginate } from '../../src/view/fit.ts';
import { COLOURS, MESSAGE_LIMITS } from '../../src/view/message.ts';
import { creatureView } from '../../src/view/table-view.ts';

export const characterList = command({
  name: 'character list',
  description: 'Your characters on this server, and where each is',
  who: 'anyone',
  options: {},
  look(context) {
    const rows = callersCharacters(context);
    const lines = rows.map((row) => {
      const character = { ...creatureIn(row), seat: undefined };
      const place = row.channelId ? ` · <#${row.channelId}>` : '';
      return `${clip(briefEntry(creatureView(alone(context, character), character)), Math.floor(MESSAGE_LIMITS.embed / rows.length) - place.length - 1)}${place}`;
    });
    return {
      embed: {
        title: 'Your characters',
        body: paginate(lines, MESSAGE_LIMITS.embed)[0] || 'None yet. `/character create` makes one.',
        colour: COLOURS.party,
      },
    };
  },
});
