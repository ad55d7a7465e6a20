// What the bot does about each of the gateway's events.
import { type APIInteraction, ChannelType, GatewayDispatchEvents as Event } from 'discord-api-types/v10';
import type { BoardUpdater } from './board-updater.ts';
import type { Channels } from './channels.ts';
import type { Listener } from './gateway.ts';
import type { Membership } from './membership.ts';

const HOLD_THREADS: unknown[] = [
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
  const letIn = (threadId: string): void => {
    void channels.letIn(threadId);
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
          // It may have been let in while it was off. A server in an outage comes without threads.
          for (const thread of data.threads ?? []) if (thread.type === ChannelType.PrivateThread) letIn(thread.id);
          break;
        case Event.GuildDelete:
          if (!data.unavailable) membership.left(data.id);
          break;
        case Event.ChannelDelete:
          void channels.close(data.id);
          if (HOLD_THREADS.includes(data.type)) channels.closeThreadsOf(data.guild_id, data.id);
          break;
        case Event.ThreadDelete:
          void channels.close(data.id);
          break;
        // Discord tells of a private thread only those who are in it.
        case Event.ThreadCreate:
          if (data.type === ChannelType.PrivateThread) letIn(data.id);
          break;
        case Event.ThreadMemberUpdate:
          if (data.id) letIn(data.id);
          break;
        case Event.ThreadMembersUpdate:
          if (data.added_members?.some(({ user_id }) => user_id === botId)) letIn(data.id);
          break;
      }
    },
  };
}
