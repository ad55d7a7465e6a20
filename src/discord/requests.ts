// An interaction, as the gateway sends it, as the app's request.
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Caller, Input, RawOptions } from '../app/request.ts';
import { refuse } from '../text/refusal.ts';
import { grants, missingPermissions } from './permissions.ts';

export function callerOf(interaction: APIInteraction): Caller | undefined {
  const { guild_id: guildId, channel, member } = interaction;
  if (!guildId || !channel || !member) return undefined;
  const botNeeds = missingPermissions(interaction);
  return {
    guildId,
    channelId: channel.id,
    userId: member.user.id,
    managesServer: grants(member.permissions, PermissionFlagsBits.ManageGuild),
    botCanPost: !botNeeds,
    botNeeds,
    // A server's id is also that of its @everyone role.
    roleIds: [guildId, ...member.roles],
  };
}

export const isTyped = (interaction: APIInteraction): interaction is APIChatInputApplicationCommandInteraction =>
  interaction.type === InteractionType.ApplicationCommand && interaction.data.type === ApplicationCommandType.ChatInput;

export const isOnPrivateMessage = (interaction: APIInteraction): boolean =>
  interaction.type === InteractionType.MessageComponent &&
  Boolean((interaction.message.flags ?? 0) & MessageFlags.Ephemeral);

export function commandOf({
  data,
}: APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction): {
  command: string;
  options: RawOptions;
  /** The option being typed, in an autocomplete. */
  focused: string;
} {
  const [first] = data.options ?? [];
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const options: RawOptions = {};
  let focused = '';
  for (const option of (subcommand ?? data).options ?? []) {
    if (!('value' in option)) continue;
    if (option.type === ApplicationCommandOptionType.User && data.resolved?.users?.[option.value]?.bot)
      refuse(`\`${option.name}\` takes a person, and that is a bot.`);
    if ('focused' in option && option.focused) focused = option.name;
    options[option.name] = String(option.value);
  }
  return { command: subcommand ? `${data.name} ${subcommand.name}` : data.name, options, focused };
}

export const attachmentOf = (interaction: APIInteraction): APIAttachment | undefined =>
  isTyped(interaction) ? Object.values(interaction.data.resolved?.attachments ?? {})[0] : undefined;

function fieldsOf({ data }: APIModalSubmitInteraction): RawOptions {
  const fields: RawOptions = {};
  for (const label of data.components) {
    if (label.type !== ComponentType.Label) continue;
    const field = label.component;
    fields[field.custom_id] = 'values' in field ? field.values.join(', ') : String(field.value ?? '');
  }
  return fields;
}

export function inputOf(interaction: APIInteraction): Input | undefined {
  if (isTyped(interaction)) {
    const { command, options } = commandOf(interaction);
    return { via: 'command', command, options };
  }
  if (interaction.type === InteractionType.ModalSubmit)
    return { via: 'form', action: interaction.data.custom_id, fields: fieldsOf(interaction) };
  if (interaction.type !== InteractionType.MessageComponent) return undefined;
  const { data } = interaction;
  return {
    via: 'control',
    action: data.custom_id,
    values: data.component_type === ComponentType.StringSelect ? data.values : undefined,
    fromPrivate: isOnPrivateMessage(interaction),
  };
}
