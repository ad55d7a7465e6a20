// What the bot does about each of the gateway's events.
import { type APIInteraction, ChannelType, GatewayDispatchEvents as Event } from 'discord-api-types/v10';
import type { BoardUpdater } from './board-updater.ts';
import type { Channels } from './channels.ts';
import type { Listener } from './gateway.ts';
import type { Membership } from './membership.ts';

const THREAD_PARENTS: unknown[] = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

interface Parts {
  answer: (interaction: APIInteraction) => void;
  membership: Membership;
  channels: Channels;
  boards: BoardUpdater;
}

export function listener({ answer, membership, channels, boards }: Parts): Listener {
  let botId: string | undefined;
  const addedToThread = (threadId: string): void => {
    void channels.addedToThread(threadId);
    boards.touch(threadId);
  };
  return {
    ready({ user, guilds }, covers): void {
      botId = user.id;
      membership.listed(
        guilds.map(({ id }) => id),
        covers,
      );
    },
    event({ t: type, d: data }): void {
      switch (type) {
        case Event.InteractionCreate:
          answer(data);
          break;
        case Event.GuildCreate:
          membership.joined(data.id);
          // The bot may have been added to a thread while it was offline. A server in an outage comes without threads.
          for (const thread of data.threads ?? [])
            if (thread.type === ChannelType.PrivateThread) addedToThread(thread.id);
          break;
        case Event.GuildDelete:
          if (!data.unavailable) membership.left(data.id);
          break;
        case Event.ChannelDelete:
          void channels.close(data.id);
          if (THREAD_PARENTS.includes(data.type)) channels.closeThreadsOf(data.guild_id, data.id);
          break;
        case Event.ThreadDelete:
          void channels.close(data.id);
          break;
        // Discord sends a private thread's events only to its members.
        case Event.ThreadCreate:
          if (data.type === ChannelType.PrivateThread) addedToThread(data.id);
          break;
        case Event.ThreadMemberUpdate:
          if (data.id) addedToThread(data.id);
          break;
        case Event.ThreadMembersUpdate:
          if (data.added_members?.some(({ user_id }) => user_id === botId)) addedToThread(data.id);
          break;
      }
    },
  };
}
