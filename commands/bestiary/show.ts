import type { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { PAGE, text } from '../../src/app/options.ts';
import { monsterList, statBlockPage } from '../../src/view/stat-block.ts';
import { editorsWords, isEditor } from '../input/editor.ts';
import { KnownMonsters, mayReadSrd } from './known.ts';
import { chosenShelf, PRIVATE, shelfWords } from './shelves.ts';

const knownTo = (call: Call, isPrivate?: boolean): KnownMonsters =>
  isPrivate === undefined ? new KnownMonsters(call) : new KnownMonsters(call, [chosenShelf(call, isPrivate)]);

/** The same words whether or not the monster is there to be found. */
function wayOut(call: Call): string {
  if (isEditor(call)) return 'Autocomplete offers them all.';
  const srd = mayReadSrd(call) ? '' : "The SRD's stat blocks are for DMs, in a channel that they run. ";
  return `${srd}The server's bestiary takes ${editorsWords(call)}.`;
}

export const bestiaryShow = command({
  name: 'bestiary show',
  description: "A monster's stat block, or a list of your private monsters or, for an editor, the server's",
  examples: ['/bestiary show'],
  who: 'anyone',
  options: {
    name: text("One of yours, of the server's (editors) or of the SRD (DMs)", (call, typed, others) =>
      knownTo(call, PRIVATE.schema.safeParse(others.private).data).suggest(typed),
    ),
    private: PRIVATE,
    page: PAGE,
  },
  look(call, { name, private: isPrivate, page = 1 }) {
    if (name) {
      const { monster, shelf } = knownTo(call, isPrivate).find(name, wayOut(call));
      return statBlockPage(monster, page, `From ${shelf ? shelfWords(shelf) : 'the SRD'}.`);
    }
    const shelf = chosenShelf(call, isPrivate);
    return monsterList(call.services.store.bestiary.names(shelf), page, Boolean(shelf.ownerId));
  },
});
