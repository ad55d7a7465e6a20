import { bestiaryWords, chosenBestiary, PRIVATE } from '../../src/app/bestiaries.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { required, text } from '../../src/app/options.ts';
import { KnownMonsters } from '../../src/input/monsters.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';

const deletable = (context: Context, isPrivate?: boolean): KnownMonsters =>
  new KnownMonsters(context, [chosenBestiary(context, isPrivate)], false);

export const bestiaryDelete = command({
  name: 'bestiary delete',
  description: "Delete one of your private monsters or, as an editor, the server's. Those in a fight stay",
  who: 'anyone',
  freesStorage: true,
  options: {
    name: required(
      text('Its whole name', (context, typed, others) =>
        deletable(context, PRIVATE.schema.safeParse(others.private).data).suggest(typed),
      ),
    ),
    private: PRIVATE,
  },
  change(context, input) {
    const bestiaryKey = chosenBestiary(context, input.private);
    const wayOut = `I looked in ${bestiaryWords(bestiaryKey)}: see \`/bestiary show\`.${bestiaryKey.ownerId ? '' : ' For one of your own, add `private:true`.'}`;
    const { name } = deletable(context, input.private).find(input.name, wayOut).monster;
    if (keyOf(name) !== keyOf(input.name))
      refuse(`Deleting cannot be undone, so give the whole name: is ${quoted(input.name)} ${bold(name)}?`);
    context.services.store.bestiary.remove(bestiaryKey, name);
    return { reply: { content: `${bold(name)} is deleted from ${bestiaryWords(bestiaryKey)}.` } };
  },
});
