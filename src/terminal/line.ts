// A typed line as the command and options that Discord would send.

import { type Command, typedOptions } from '../app/command.ts';
import { splitInlineOptions } from '../app/inline-options.ts';
import type { RawOptions, Upload } from '../app/request.ts';
import { Lookup } from '../text/lookup.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold } from '../text/typed.ts';
import { readUpload } from './files.ts';

/** At the terminal a person's id is their name, and so is that of their one role. */
export function userNamed(text: string): string {
  const name = fold(text).replace(/^@/, '');
  return /^[\p{L}\p{N}]{1,32}$/u.test(name)
    ? name
    : refuse(`${quoted(text)} is no player's name. Use one word, such as \`@ann\`.`);
}

/** Discord asks for a second required option. Here it may follow the first: "ogre at J8", "intimidate Goblin 2". */
function withSecondRequired(command: Command, options: RawOptions): RawOptions {
  const [[first = '', { choices } = { choices: undefined }] = [], ...others] = typedOptions(command);
  const [missing] = others.find(([name, { required }]) => required && !(name in options)) ?? [];
  if (!missing) return options;
  // A choice is one word. Otherwise the second is.
  const [, head, tail] =
    new RegExp(`^(.+?) (?:${missing} )?(${choices ? '.+' : '\\S+'})$`, 'i').exec(options[first] ?? '') ?? [];
  return head && tail ? { ...options, [first]: head, [missing]: tail } : options;
}

export class Lines {
  readonly #commands: Lookup<Command>;

  constructor(commands: readonly Command[]) {
    const typed = commands.filter(({ internal }) => !internal);
    this.#commands = new Lookup(
      'command',
      typed.map((value) => ({ name: value.name, value })),
      'See `/help commands`.',
    );
  }

  /** The command that a line opens with, and the text after its name. */
  split(line: string): { command: Command; rest: string } {
    const words = line.replace(/^\/ ?/, '').split(' ');
    const length = this.#commands.entries.some(({ name }) => name.startsWith(`${fold(words[0] ?? '')} `)) ? 2 : 1;
    return { command: this.#commands.find(words.slice(0, length).join(' ')), rest: words.slice(length).join(' ') };
  }

  read(line: string): { command: string; options: RawOptions; upload?: Upload } {
    const { command, rest } = this.split(line);
    const options = withSecondRequired(command, splitInlineOptions(command, rest));
    let upload: Upload | undefined;
    for (const [name, { type }] of typedOptions(command)) {
      const given = options[name];
      if ((type === 'user' || type === 'role') && given) options[name] = userNamed(given);
      if (type === 'file' && given) upload = readUpload(given);
    }
    return { command: command.name, options, upload };
  }

  get names(): string[] {
    return this.#commands.entries.map(({ name }) => name);
  }
}
