// Who may change what holds for the whole server: its conditions and its bestiary.
import type { Call } from '../../src/app/call.ts';
import { refuse } from '../../src/text/refusal.ts';

const editorRole = ({ caller, services }: Call): string | null => services.store.guilds.get(caller.guildId).editorRole;

export const isEditor = (call: Call): boolean =>
  call.caller.managesServer || call.caller.roleIds.includes(editorRole(call) ?? '');

export function requireEditor(call: Call): void {
  if (isEditor(call)) return;
  const role = editorRole(call);
  refuse(
    `That holds for the whole server, so it takes Manage Server${role ? ` or the role <@&${role}>` : ', or a role that they name with `/condition editors`'}.`,
  );
}
