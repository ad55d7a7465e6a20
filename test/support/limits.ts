// Discord's limits, checked on the JSON that would be sent.
import type { APIApplicationCommand, APIInteractionResponseCallbackData } from 'discord-api-types/v10';

type Component = {
  type: number;
  custom_id?: string;
  label?: string;
  placeholder?: string;
  max_values?: number;
  components?: Component[];
  component?: Component;
  options?: { label: string; value: string; description?: string }[];
};

function within(what: string, size: number | undefined, min: number, max: number): string[] {
  return size === undefined || (size >= min && size <= max) ? [] : [`${what} is ${size}, outside ${min}..${max}`];
}

function componentFaults(rows: Component[]): string[] {
  const controls = rows.flatMap((row) => row.components ?? row.component ?? []);
  const ids = controls.map((control) => control.custom_id);
  return [
    ...within('rows', rows.length, 0, 5),
    ...rows.flatMap((row) => [
      ...within('row', row.components?.length, 1, 5),
      ...within('field label', row.label?.length, 1, 45),
    ]),
    ...(new Set(ids).size < ids.length ? ['a custom_id is repeated'] : []),
    ...controls.flatMap(({ custom_id, label, placeholder, options, max_values }) => [
      ...within('custom_id', custom_id?.length, 1, 100),
      ...within('label', label?.length, 1, 80),
      ...within('placeholder', placeholder?.length, 1, 100),
      ...within('options', options?.length, max_values ?? 1, 25),
      ...(options ?? []).flatMap((option) =>
        Object.values(option).flatMap((text) => within('option text', text?.length, 1, 100)),
      ),
    ]),
  ];
}

export function messageFaults(
  { content, embeds = [], components = [] }: APIInteractionResponseCallbackData,
  hasFile = false,
): string[] {
  return [
    ...(content || embeds.length || hasFile ? [] : ['the message is empty']),
    ...within('content', content?.length, 0, 2000),
    ...embeds.flatMap(({ title, description }) => [
      ...within('title', title?.length, 1, 256),
      ...within('description', description?.length, 1, 4096),
    ]),
    ...componentFaults(components as Component[]),
  ];
}

export const formFaults = ({ title, components }: { title: string; components: unknown[] }): string[] => [
  ...within('form title', title.length, 1, 45),
  ...componentFaults(components as Component[]),
];

type Definition = Pick<APIApplicationCommand, 'name' | 'description'> & { required?: boolean; options?: Definition[] };

const sizeOf = ({ name, description, options = [] }: Definition): number =>
  options.reduce((sum, option) => sum + sizeOf(option), name.length + description.length);

export function commandFaults(definition: Definition): string[] {
  const { name, description, options = [] } = definition;
  return [
    ...(/^[a-z]{1,32}$/.test(name) ? [] : [`bad name ${name}`]),
    ...within(`${name}'s description`, description.length, 1, 100),
    ...within(`${name}'s options`, options.length, 0, 25),
    ...within(`${name}'s size`, sizeOf(definition), 1, 8000),
    ...(options.some((option, index) => option.required && index && !options[index - 1]?.required)
      ? [`${name} has a required option after an optional one`]
      : []),
    ...options.flatMap(commandFaults),
  ];
}
