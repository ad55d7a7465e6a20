// What keeps the bot from posting where an interaction came from, and what the table can do about it.
import { type APIInteraction, ChannelType, PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { listed } from '../text/words.ts';

const THREADS: unknown[] = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];

export const grants = (permissions: string | bigint, wanted: bigint): boolean =>
  Boolean(BigInt(permissions) & (wanted | Permission.Administrator));

const neededIn = ({ channel }: APIInteraction): [name: string, bit: bigint][] => [
  ['View Channel', Permission.ViewChannel],
  THREADS.includes(channel?.type)
    ? ['Send Messages in Threads', Permission.SendMessagesInThreads]
    : ['Send Messages', Permission.SendMessages],
  ['Embed Links', Permission.EmbedLinks],
];

/** A sentence that names the permissions that the bot lacks for posting here, if there are any. */
export function missingPermissions(interaction: APIInteraction): string | undefined {
  const granted = BigInt(interaction.app_permissions);
  const missing = neededIn(interaction).filter(([, bit]) => !grants(granted, bit));
  return missing.length ? `I need ${listed(missing.map(([name]) => name))} here.` : undefined;
}

/** For when Discord forbids a post that the interaction's permissions allowed. */
export const permissionsToCheck = (interaction: APIInteraction): string =>
  `Discord would not let me. Check that I still have ${listed(neededIn(interaction).map(([name]) => name))} here.`;

export const howToAddToThread = (interaction: APIInteraction): string =>
  `I am not a member of this private thread. To let me in, mention me here: type @ and pick <@${interaction.application_id}>. ${missingPermissions(interaction) ?? ''}`.trim();

/** A command does not add the bot to a private thread, and its permissions there look complete all the same. */
export const mayLackThreadAccess = ({ channel, app_permissions }: APIInteraction): boolean =>
  channel?.type === ChannelType.PrivateThread &&
  !('member' in channel && channel.member) &&
  !grants(app_permissions, Permission.ManageThreads);
