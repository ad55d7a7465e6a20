// Who may change the server's conditions, and see or change its bestiary.
import type { Call } from '../../src/app/call.ts';
import { refuse } from '../../src/text/refusal.ts';

const editorRole = ({ caller, services }: Call): string | null => services.store.guilds.get(caller.guildId).editorRole;

export const isEditor = (call: Call): boolean =>
  call.caller.managesServer || call.caller.roleIds.includes(editorRole(call) ?? '');

/** What makes an editor, to follow "takes". */
export function editorsWords(call: Call): string {
  const role = editorRole(call);
  return `Manage Server${role ? ` or the role <@&${role}>` : ', or a role that they name with `/condition editors`'}`;
}

export function requireEditor(call: Call): void {
  if (!isEditor(call)) refuse(`That holds for the whole server, so it takes ${editorsWords(call)}.`);
}
