import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { isEditor, requireEditor } from '../input/editor.ts';
import { ownMonsters } from './known.ts';

export const bestiaryDelete = command({
  name: 'bestiary delete',
  description: "Delete one of this server's own monsters. Those in a fight stay (Manage Server)",
  who: 'anyone',
  options: {
    name: required(
      text('Its whole name', (call, typed) => (isEditor(call) ? ownMonsters(call).suggestNames(typed) : [])),
    ),
  },
  change(call, input) {
    requireEditor(call);
    const own = ownMonsters(call);
    const name = own.find(input.name);
    if (!own.exact(input.name))
      refuse(`Deleting cannot be undone, so give the whole name: is ${quoted(input.name)} ${bold(name)}?`);
    call.services.store.bestiary.remove(call.caller.guildId, name);
    call.undoable = false;
    call.reply = { content: `${bold(name)} is deleted from this server's bestiary.` };
  },
});
