import type { Sliced } from '../slices.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import type { Form, Message } from '../view/message.ts';
import type { Context } from './context.ts';
import type { Option } from './options.ts';
import type { Outcome } from './outcome.ts';
import type { RawOptions } from './request.ts';

export type Options = Record<string, Option<unknown>>;

type ValueOf<O> = O extends Option<infer T> ? T : never;

export type InputOf<O extends Options> = {
  [K in keyof O as O[K] extends { required: true } ? K : never]: ValueOf<O[K]>;
} & {
  [K in keyof O]?: ValueOf<O[K]>;
};

export interface About {
  /** With its subcommand: `combat start`. */
  name: string;
  description: string;
  /** Lines as they would be typed, for help and the manual. */
  examples?: string[];
  /** `table` is the DM and whoever has a character here. */
  who: 'anyone' | 'table' | 'dm';
  /** `party` is a fight, or the characters left at the table after one. */
  needs?: 'fight' | 'party';
  /** Reached only by a button, and not registered. */
  internal?: boolean;
  /** It may answer with a form, which cannot follow a deferral. */
  opensForm?: boolean;
  /** It takes something back or deletes it, so it is allowed at the limit on storage. */
  freesStorage?: boolean;
  /** After it, the table counts on reminders or a board. */
  promisesPosts?: boolean;
  /** The command that runs in its place, for some `picks` of its menu. */
  handsOver?: (options: RawOptions) => string | undefined;
  /** Asks for the options, when a button starts the command. */
  form?: (context: Context) => Omit<Form, 'action'>;
}

/** `assumes` are other channels that it takes to exist still. */
export type Shown = Message & { assumes?: string[] };

/**
 * For long reads and imports. It may read the store between its yields, and ends with a private message, or with a
 * change to make in one transaction.
 */
export interface InSlices<Input = RawOptions> {
  inSlices: (context: Context, input: Input) => Sliced<Shown | ((context: Context) => Outcome)>;
}

/** `look` answers with a message, privately unless `shared`. `change` decides, and is answered with the receipt. */
type Work<Input> =
  | { look: (context: Context, input: Input) => Shown; shared?: boolean }
  | { change: (context: Context, input: Input) => Outcome }
  | InSlices<Input>;

export type Command = About & { options: Options } & Work<RawOptions>;

/** Checks and converts options. `subject` opens the refusal for one that is missing. */
export function optionReader<O extends Options>(options: O, subject: string): (raw: RawOptions) => InputOf<O> {
  const all = Object.entries(options).map(([name, option]) => ({ name, option }));
  return (raw) => {
    const input: Record<string, unknown> = {};
    const given = Object.keys(raw);
    for (const { name, option } of all.filter((one) => one.option.required || given.includes(one.name))) {
      const text = raw[name];
      if (text === undefined) {
        if (option.required) refuse(`${subject} needs \`${name}\`. ${option.description}.`);
        continue;
      }
      const { data, error } = option.schema.safeParse(text);
      if (error) refuse(`\`${name}\` ${error.issues[0]?.message}, not ${quoted(text)}.`);
      input[name] = data;
    }
    return input as InputOf<O>;
  };
}

export function command<O extends Options>(spec: About & { options: O } & Work<InputOf<O>>): Command {
  const read = optionReader(spec.options, `\`/${spec.name}\``);
  if ('inSlices' in spec) return { ...spec, inSlices: (context, raw) => spec.inSlices(context, read(raw)) };
  if ('look' in spec) return { ...spec, look: (context, raw) => spec.look(context, read(raw)) };
  return { ...spec, change: (context, raw) => spec.change(context, read(raw)) };
}

export const typedOptions = ({ options }: Command): [string, Option<unknown>][] =>
  Object.entries(options).filter(([, option]) => !option.internal);
