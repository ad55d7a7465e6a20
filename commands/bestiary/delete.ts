import type { Call } from '../../src/app/call.ts';
import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';
import { KnownMonsters } from './known.ts';
import { chosenShelf, PRIVATE, shelfWords } from './shelves.ts';

const deletable = (call: Call, isPrivate?: boolean): KnownMonsters =>
  new KnownMonsters(call, [chosenShelf(call, isPrivate)], false);

export const bestiaryDelete = command({
  name: 'bestiary delete',
  description: "Delete one of your private monsters or, as an editor, the server's. Those in a fight stay",
  who: 'anyone',
  options: {
    name: required(
      text('Its whole name', (call, typed, others) =>
        deletable(call, PRIVATE.schema.safeParse(others.private).data).suggest(typed),
      ),
    ),
    private: PRIVATE,
  },
  change(call, input) {
    const shelf = chosenShelf(call, input.private);
    const wayOut = `I looked in ${shelfWords(shelf)}: see \`/bestiary show\`.${shelf.ownerId ? '' : ' For one of your own, add `private:true`.'}`;
    const { name } = deletable(call, input.private).find(input.name, wayOut).monster;
    if (keyOf(name) !== keyOf(input.name))
      refuse(`Deleting cannot be undone, so give the whole name: is ${quoted(input.name)} ${bold(name)}?`);
    call.services.store.bestiary.remove(shelf, name);
    call.undoable = false;
    call.reply = { content: `${bold(name)} is deleted from ${shelfWords(shelf)}.` };
  },
});
