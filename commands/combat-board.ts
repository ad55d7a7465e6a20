import { command } from '../src/app/command.ts';
import { flag } from '../src/app/options.ts';

export const combatBoard = command({
  name: 'combat board',
  description: 'Keep a pinned board of the fight in this channel, always up to date (DM)',
  who: 'dm',
  options: { on: flag('False takes it down') },
  change(call, { on = true }) {
    call.services.store.boards.want(call.channel.guildId, call.channel.id, on);
    call.undoable = false;
    call.events.push({ type: 'board', on, cannotPost: !call.caller.botCanPost });
  },
});
