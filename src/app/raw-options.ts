// Options as they arrive, made ready for a command to read.

import { refuse } from '../text/refusal.ts';
import { oneLine, tidy } from '../text/typed.ts';
import type { Command } from './command.ts';
import { typedOptions } from './command.ts';
import { splitInlineOptions } from './inline-options.ts';
import type { RawOptions } from './request.ts';

const LONGEST_OPTION = 4000;

export function tidied(options: RawOptions, command?: Command): RawOptions {
  const kept: RawOptions = {};
  for (const [name, value] of Object.entries(options)) {
    if (value.length > LONGEST_OPTION) refuse(`\`${name}\` is too long: the limit is ${LONGEST_OPTION} characters.`);
    const text = command?.options[name]?.asPasted ? value.trim() : tidy(oneLine(value));
    if (text) kept[name] = text;
  }
  return kept;
}

/** A line pasted into Discord arrives whole in the first option. */
export function withPastedOptions(command: Command, options: RawOptions): RawOptions {
  if (!Object.values(options).some((value) => value.includes(':'))) return options;
  const [first, { type } = { type: '' }] = typedOptions(command)[0] ?? [];
  const { [first ?? '']: line, ...others } = options;
  if (type !== 'text' || !line?.includes(':')) return options;
  const pasted = splitInlineOptions(command, line);
  for (const name of Object.keys(pasted)) {
    if (name in others) refuse(`\`${name}\` is given twice. Give it once.`);
    if (['user', 'role', 'file'].includes(command.options[name]?.type ?? ''))
      refuse(`Pick \`${name}\` from Discord's own list of options, so that I know who is meant.`);
  }
  return { ...others, ...pasted };
}
