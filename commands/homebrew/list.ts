import { command } from '../../src/app/command.ts';
import { PAGE } from '../../src/app/options.ts';
import { listHomebrew } from '../../src/input/homebrew.ts';
import { bold } from '../../src/text/markdown.ts';
import { pagedEmbed } from '../../src/view/fit.ts';
import { COLOURS } from '../../src/view/message.ts';

export const homebrewList = command({
  name: 'homebrew list',
  description: "Your own spells, features and counters, and the server's",
  examples: ['/homebrew list'],
  who: 'anyone',
  options: { page: PAGE },
  look(context, { page }) {
    const { embed, rows } = pagedEmbed(
      listHomebrew(context).map(
        ({ name, kind, key }) => `${bold(name)} · ${key.ownerId ? 'your' : "the server's"} ${kind}`,
      ),
      { title: 'Homebrew', colour: COLOURS.party, ifEmpty: 'None yet: `/homebrew save` makes some.' },
      { page, command: 'homebrew list' },
    );
    return { embed, rows };
  },
});
