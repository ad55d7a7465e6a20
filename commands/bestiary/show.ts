import { bestiaryWords, chosenBestiary, PRIVATE } from '../../src/app/bestiaries.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { PAGE, text } from '../../src/app/options.ts';
import { editorsWords, isEditor } from '../../src/input/editor.ts';
import { KnownMonsters, mayReadSrd } from '../../src/input/monsters.ts';
import { monsterList, statBlockPage } from '../../src/view/stat-block.ts';

const knownTo = (context: Context, isPrivate?: boolean): KnownMonsters =>
  isPrivate === undefined
    ? new KnownMonsters(context)
    : new KnownMonsters(context, [chosenBestiary(context, isPrivate)]);

/** The same words whether or not the monster is there to be found. */
function wayOut(context: Context): string {
  if (isEditor(context)) return 'Autocomplete offers them all.';
  const srd = mayReadSrd(context) ? '' : "The SRD's stat blocks are for DMs, in a channel that they run. ";
  return `${srd}The server's bestiary takes ${editorsWords(context)}.`;
}

export const bestiaryShow = command({
  name: 'bestiary show',
  description: "A monster's stat block, or a list of your private monsters or, for an editor, the server's",
  examples: ['/bestiary show'],
  who: 'anyone',
  options: {
    name: text("One of yours, of the server's (editors) or of the SRD (DMs)", (context, typed, others) =>
      knownTo(context, PRIVATE.schema.safeParse(others.private).data).suggest(typed),
    ),
    private: PRIVATE,
    page: PAGE,
  },
  look(context, { name, private: isPrivate, page = 1 }) {
    if (name) {
      const { monster, bestiaryKey } = knownTo(context, isPrivate).find(name, wayOut(context));
      return statBlockPage(monster, page, `From ${bestiaryKey ? bestiaryWords(bestiaryKey) : 'the SRD'}.`);
    }
    const bestiaryKey = chosenBestiary(context, isPrivate);
    return monsterList(context.services.store.bestiary.names(bestiaryKey), page, Boolean(bestiaryKey.ownerId));
  },
});
