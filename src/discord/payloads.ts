// Neutral messages and forms as Discord's JSON.
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  type MessageFlags,
  TextInputStyle,
} from 'discord-api-types/v10';
import { clip } from '../text/markdown.ts';
import {
  type Button,
  type Choice,
  type Field,
  type Form,
  MESSAGE_LIMITS,
  type Menu,
  type Message,
} from '../view/message.ts';

const BUTTON_STYLES = {
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function selectOf(id: string, choices: Choice[], several?: boolean, most = choices.length): APIStringSelectComponent {
  const options = choices.map(({ label, value, detail, picked }) => ({
    label: clip(label, MESSAGE_LIMITS.choice),
    value,
    description: detail && clip(detail, MESSAGE_LIMITS.choice),
    default: picked || undefined,
  }));
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    options,
    max_values: several ? Math.min(most, options.length) : 1,
  };
}

function rowOf(row: Button[] | Menu): APIActionRowComponent<APIComponentInMessageActionRow> {
  if (!Array.isArray(row)) {
    return {
      type: ComponentType.ActionRow,
      components: [
        {
          ...selectOf(row.action, row.choices, row.several, row.most),
          placeholder: row.placeholder,
          min_values: row.optional ? 0 : undefined,
        },
      ],
    };
  }
  return {
    type: ComponentType.ActionRow,
    components: row.map(({ label, action, style }) => ({
      type: ComponentType.Button,
      style: style ? BUTTON_STYLES[style] : ButtonStyle.Secondary,
      label: clip(label, MESSAGE_LIMITS.label),
      custom_id: action,
    })),
  };
}

/** Every field is given, so that an update leaves nothing of the old message. Nobody is notified unless named in `pings`. */
export function messageBody(
  { content = '', embed, rows = [], pings = [] }: Message,
  flags?: MessageFlags,
): APIInteractionResponseCallbackData {
  return {
    content,
    embeds: embed ? [{ title: embed.title, description: embed.body, color: embed.colour }] : [],
    components: rows.map(rowOf),
    allowed_mentions: { users: pings },
    flags,
  };
}

function labelOf({ name, label, hint, value, long, required = false, choices, several }: Field): APILabelComponent {
  return {
    type: ComponentType.Label,
    label,
    component: choices
      ? { ...selectOf(name, choices, several), required, min_values: Number(required) }
      : {
          type: ComponentType.TextInput,
          custom_id: name,
          style: long ? TextInputStyle.Paragraph : TextInputStyle.Short,
          placeholder: hint,
          value: value || undefined,
          required,
        },
  };
}

export const formBody = ({ action, title, fields }: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: action,
  title,
  components: fields.map(labelOf),
});
