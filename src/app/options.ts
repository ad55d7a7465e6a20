// A command's options, as data: Discord's registration, validation, completion and help all come from these.
import * as z from 'zod';
import { Lookup } from '../text/lookup.ts';
import { numberIn, rangeWords } from '../text/typed.ts';
import type { Context } from './context.ts';
import type { RawOptions } from './request.ts';

/** Whole texts that could stand in the option. `others` are the options filled in so far. */
export type Completer = (context: Context, typed: string, others: RawOptions) => string[];

export interface Option<T> {
  type: 'text' | 'integer' | 'boolean' | 'user' | 'role' | 'file';
  description: string;
  schema: z.ZodType<T, string>;
  required?: boolean;
  /** Filled in by buttons alone, and not registered. */
  internal?: boolean;
  /** Of a first option: the one that takes the opening words of a line in which this is named. */
  otherwise?: string;
  /** Of an option for pasted prose, which may hold the names of other options: whether a line has such prose. */
  isIn?: (line: string) => boolean;
  /** Its text comes as it was pasted, with its lines, for the command's own reader to tidy. */
  asPasted?: boolean;
  complete?: Completer;
  choices?: readonly string[];
}

export const text = (description: string, complete?: Completer): Option<string> => ({
  type: 'text',
  description,
  schema: z.string(),
  complete,
});

/** Text that `read` turns into a value, or refuses. */
export const parsed = <T>(description: string, read: (text: string) => T, complete?: Completer): Option<T> => ({
  type: 'text',
  description,
  schema: z.string().transform(read),
  complete,
});

/** One that may be negative is registered as text, since Discord's number box refuses a typographic minus. */
export function whole(description: string, min: number, max: number): Option<number> {
  const error = rangeWords(min, max);
  const schema = z.string().transform(numberIn).pipe(z.number({ error }).min(min, { error }).max(max, { error }));
  return { type: min < 0 ? 'text' : 'integer', description, schema };
}

/** A whole number, which a form or a pasted line may give with its unit. */
export function feet(description: string, max: number): Option<number> {
  const option = whole(description, 0, max);
  return {
    ...option,
    schema: z
      .string()
      .transform((text) => text.replace(/ ?(ft\.?|feet|')$/i, ''))
      .pipe(option.schema),
  };
}

export const flag = (description: string): Option<boolean> => ({
  type: 'boolean',
  description,
  schema: z.stringbool({ error: 'takes true or false' }),
});

export const user = (description: string): Option<string> => ({ type: 'user', description, schema: z.string() });

export const role = (description: string): Option<string> => ({ type: 'role', description, schema: z.string() });

/** Its value is the file's name. The command finds the bytes in `call.upload`. */
export const file = (description: string): Option<string> => ({ type: 'file', description, schema: z.string() });

/** Discord sends one of the values. At the terminal, the start of one will do. */
export function choice<T extends string>(description: string, choices: readonly T[]): Option<T> {
  const lookup = new Lookup(
    'choice',
    choices.map((value) => ({ name: value, value })),
  );
  return { ...parsed(description, (text) => lookup.find(text)), choices };
}

export const required = <T>(option: Option<T>): Option<T> & { required: true } => ({ ...option, required: true });

export const internal = <T>(option: Option<T>): Option<T> => ({ ...option, internal: true });

export const PAGE = whole('Which page, when there are several', 1, 9999);
