import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { serverRules } from '../../src/app/house-rules.ts';
import { flag, required } from '../../src/app/options.ts';
import { isEditor } from '../../src/input/editor.ts';
import {
  type Found,
  findHomebrew,
  HOMEBREW_NAME,
  homebrewNames,
  savedAt,
  serverHomebrew,
} from '../../src/input/homebrew.ts';
import { homebrewPage, whoseHomebrew } from '../../src/view/homebrew.ts';
import type { Message } from '../../src/view/message.ts';

function pageFor(context: Context, found: Found): Message {
  const mayEdit = Boolean(found.key.ownerId) || isEditor(context);
  return homebrewPage(serverRules(context), found, `From ${whoseHomebrew(found.key)}.`, mayEdit);
}

/** By its whole name, for `/help`. */
export function homebrewCard(context: Context, name: string): Message | undefined {
  const listed = homebrewNames(context).exact(name);
  return listed && pageFor(context, savedAt(context, listed));
}

export const homebrewShow = command({
  name: 'homebrew show',
  description: 'What a homebrew spell, feature or counter does, and what of it is left to the DM',
  who: 'anyone',
  options: { name: required(HOMEBREW_NAME), shared: flag("The server's, when you have one of the same name") },
  look: (context, { name, shared }) =>
    pageFor(context, findHomebrew(context, name, shared ? [serverHomebrew(context)] : undefined)),
});
