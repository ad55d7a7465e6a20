// Tab at the prompt: command names, option names, and what Discord's autocomplete would offer.
import type { App } from '../app/app.ts';
import { typedOptions } from '../app/command.ts';
import { splitInlineOptions } from '../app/inline-options.ts';
import type { Caller } from '../app/request.ts';
import { Refusal } from '../text/refusal.ts';
import type { Lines } from './line.ts';

/** As readline wants it: the candidates, and the end of the line that they would replace. */
export type Completion = [string[], string];

const startingWith = (candidates: string[], typed: string): string[] =>
  candidates.filter((one) => one.toLowerCase().startsWith(typed.toLowerCase()));

function completeOptions(app: App, lines: Lines, caller: Caller, line: string): Completion {
  const { command, rest } = lines.split(line);
  const options = typedOptions(command);
  const named = [...rest.matchAll(/(?<=^| )([a-z]+): ?/g)].findLast(([, name = '']) => name in command.options);
  const focused = named?.[1] ?? options[0]?.[0] ?? '';
  const typed = rest.slice(named ? named.index + named[0].length : 0);
  const values =
    command.options[focused]?.type === 'boolean'
      ? ['true', 'false']
      : [
          ...(command.options[focused]?.choices ??
            app.complete(caller, command.name, focused, { ...splitInlineOptions(command, rest), [focused]: typed })),
        ];
  const found = startingWith(values, typed).filter((value) => value.length > typed.length);
  if (found.length) return [found, typed];
  const word = rest.split(' ').at(-1) ?? '';
  const unused = options.map(([name]) => `${name}:`).filter((name) => !rest.includes(name));
  return [startingWith(unused, word), word];
}

export function complete(app: App, lines: Lines, caller: Caller, text: string): Completion {
  const line = text.replace(/^@?\w+: /, '').replace(/^\//, '');
  const names = startingWith(lines.names, line);
  if (names.length) return [names.map((name) => `${name} `), line];
  try {
    return completeOptions(app, lines, caller, line);
  } catch (error) {
    if (error instanceof Refusal) return [[], line];
    throw error;
  }
}
