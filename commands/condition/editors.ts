import { command } from '../../src/app/command.ts';
import { role } from '../../src/app/options.ts';
import { refuse } from '../../src/text/refusal.ts';

export const conditionEditors = command({
  name: 'condition editors',
  description: "Name the role that may change this server's conditions and bestiary (Manage Server)",
  who: 'anyone',
  options: { role: role('Which; left out, no role may') },
  change(context, { role }) {
    if (!context.caller.managesServer) refuse('Only someone with Manage Server can name that role.');
    const { guilds } = context.services.store;
    guilds.save({ ...guilds.get(context.caller.guildId), editorRole: role ?? null });
    return { events: [{ type: 'editors', role }], holdsNoSecret: true };
  },
});
