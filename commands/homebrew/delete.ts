import { command } from '../../src/app/command.ts';
import { required } from '../../src/app/options.ts';
import { editableHomebrew, findHomebrew, HOMEBREW_NAME, SHARED } from '../../src/input/homebrew.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';
import { whoseHomebrew } from '../../src/view/homebrew.ts';

export const homebrewDelete = command({
  name: 'homebrew delete',
  description: "Delete homebrew of your own or, as an editor, the server's. Sheets that have it keep it",
  who: 'anyone',
  freesStorage: true,
  options: { name: required({ ...HOMEBREW_NAME, description: 'Its whole name' }), shared: SHARED },
  change(context, input) {
    const key = editableHomebrew(context, input.shared);
    const found = findHomebrew(context, input.name, input.shared ? [key] : undefined);
    const name = bold(found.name);
    if (found.key.ownerId !== key.ownerId)
      refuse(`${name} is the server's. An editor deletes it with \`shared:true\`.`);
    if (keyOf(found.name) !== keyOf(input.name))
      refuse(`Deleting cannot be undone, so give the whole name: is ${quoted(input.name)} ${name}?`);
    context.services.store.homebrew.remove(key, found.name);
    return {
      reply: { content: `${name} is deleted from ${whoseHomebrew(key)}. \`/homebrew take\` takes it off a sheet.` },
    };
  },
});
