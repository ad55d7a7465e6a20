// Options written into the text: `Orc hp:30 ac:13`. It is how the terminal takes them, and how a pasted line reaches Discord.
import { Lookup } from '../text/lookup.ts';
import { refuse } from '../text/refusal.ts';
import { type Command, typedOptions } from './command.ts';
import type { RawOptions } from './request.ts';

const OPTION_NAME = /(?<=^|\s)([a-z]+):/gi;

/** Text before the first `name:` belongs to the command's first option. */
export function splitInlineOptions(command: Command, text: string): RawOptions {
  const [prose] = typedOptions(command).find(([, { isIn }]) => isIn?.(text)) ?? [];
  if (!prose) return splitPlainOptions(command, text);
  // Other options may stand before its name, or after it as `private:true` does.
  const parts = new RegExp(`^(?:(.*?)\\b${prose}:|name:)?(.*?)((?: [a-z]+:\\w+){0,5})$`, 's');
  const [, before = '', words = '', after = ''] = parts.exec(text) ?? [];
  return { ...splitPlainOptions(command, before + after), [prose]: words.trim() };
}

function splitPlainOptions(command: Command, text: string): RawOptions {
  const names = typedOptions(command).map(([name]) => name);
  const options: RawOptions = {};
  let [name, start] = [names[0], 0];
  const take = (end: number): void => {
    const value = text
      .slice(start, end)
      .trim()
      .replace(/(?<=.),$/, '');
    const isLeading = start === 0;
    if (!value) return;
    if (!name) refuse(`\`/${command.name}\` takes no options.`);
    const { otherwise } = command.options[name] ?? {};
    if (otherwise && isLeading && new RegExp(`(^|\\s)${name}:`, 'i').test(text)) name = otherwise;
    if (name in options) refuse(`\`${name}\` is given twice. Give it once.`);
    options[name] = value;
  };
  for (const match of text.matchAll(OPTION_NAME)) {
    const word = (match[1] ?? '').toLowerCase();
    const after = match.index + match[0].length;
    if (names.includes(word)) {
      take(match.index);
      [name, start] = [word, after];
    } else if (/^[^\s/]/.test(text.slice(after))) {
      // "Act 2: the bridge" is text, but "hpp:30" is a slip that must not end up in a name.
      const meant = new Lookup(
        `option of \`/${command.name}\``,
        names.map((known) => ({ name: known, value: known })),
      ).find(word);
      refuse(`Write the option \`${meant}\` in full.`);
    }
  }
  take(text.length);
  return options;
}
