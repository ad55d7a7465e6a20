// Who may change the server's conditions, and see or change its bestiary.
import type { Context } from '../app/context.ts';
import { refuse } from '../text/refusal.ts';

const editorRole = ({ caller, services }: Context): string | null =>
  services.store.guilds.get(caller.guildId).editorRole;

export const isEditor = (context: Context): boolean =>
  context.caller.managesServer || context.caller.roleIds.includes(editorRole(context) ?? '');

/** What makes an editor, to follow "takes". */
export function editorsWords(context: Context): string {
  const role = editorRole(context);
  return `Manage Server${role ? ` or the role <@&${role}>` : ', or a role that they name with `/condition editors`'}`;
}

export function requireEditor(context: Context): void {
  if (!isEditor(context)) refuse(`That holds for the whole server, so it takes ${editorsWords(context)}.`);
}
