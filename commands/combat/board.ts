import { command } from '../../src/app/command.ts';
import { flag } from '../../src/app/options.ts';

export const combatBoard = command({
  name: 'combat board',
  description: 'Keep a pinned board of the fight in this channel, always up to date (DM)',
  who: 'dm',
  promisesPosts: true,
  options: { on: flag('False takes it down') },
  change(context, { on = true }) {
    context.services.store.boards.want(context.channel.guildId, context.channel.id, on);
    return { events: [{ type: 'board', on, cannotPost: !context.caller.botCanPost }], holdsNoSecret: true };
  },
});
