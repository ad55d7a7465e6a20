// An interaction as the app's request.
import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Caller, Input, RawOptions } from '../app/request.ts';
import { refuse } from '../text/refusal.ts';

const { ViewChannel, EmbedLinks, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;

export function callerOf({
  guildId,
  channelId,
  channel,
  user,
  member,
  memberPermissions,
  appPermissions,
}: Interaction): Caller | undefined {
  if (!guildId || !channelId) return undefined;
  return {
    guildId,
    channelId,
    userId: user.id,
    managesServer: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    botCanPost: appPermissions.has(
      ViewChannel | EmbedLinks | (channel?.isThread() ? SendMessagesInThreads : SendMessages),
    ),
    // discord.js works the roles out anew each time, and few commands ask.
    roleIds: () =>
      Array.isArray(member?.roles) ? [guildId, ...member.roles] : [...(member?.roles.cache.keys() ?? [])],
  };
}

export function commandOf({ commandName, options: { data } }: ChatInputCommandInteraction | AutocompleteInteraction): {
  command: string;
  options: RawOptions;
} {
  const subcommand = data[0]?.type === ApplicationCommandOptionType.Subcommand ? data[0] : undefined;
  const options: RawOptions = {};
  for (const { name, value, user } of subcommand ? (subcommand.options ?? []) : data) {
    if (user?.bot) refuse(`\`${name}\` takes a person, and that is a bot.`);
    options[name] = String(value);
  }
  return { command: subcommand ? `${commandName} ${subcommand.name}` : commandName, options };
}

export function inputOf(interaction: Interaction): Input | undefined {
  if (interaction.isChatInputCommand()) return { via: 'command', ...commandOf(interaction) };
  if (interaction.isMessageComponent()) {
    const values = interaction.isStringSelectMenu() ? interaction.values : undefined;
    return {
      via: 'control',
      action: interaction.customId,
      values,
      fromPrivate: interaction.message.flags.has(MessageFlags.Ephemeral),
    };
  }
  if (!interaction.isModalSubmit()) return undefined;
  const fields = interaction.fields.fields.map((field, name) => [
    name,
    'values' in field ? field.values.join(', ') : 'value' in field ? String(field.value) : '',
  ]);
  return { via: 'form', action: interaction.customId, fields: Object.fromEntries(fields) };
}
