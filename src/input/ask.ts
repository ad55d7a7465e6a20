// The forms that a private question takes.
import { Question } from '../app/question.ts';
import type { Choice } from '../view/message.ts';

const [ALL, NONE] = ['all', 'none'];

/** Stops the command, which is run again with the pick as the option `fills`. */
export function ask(text: string, fills: string, choices: Choice[], several = false): never {
  throw new Question({ text, fills, choices, several });
}

export const askYesOrNo = (text: string, fills: string): never =>
  ask(text, fills, [
    { label: 'Yes', value: 'true' },
    { label: 'No', value: 'false' },
  ]);

interface Wording {
  one: (label: string) => string;
  several: string;
  answers?: [string, string];
}

/** Which of the choices are so. `isPicked` reads the answer. */
export function askWhich(fills: string, choices: Choice[], { one, several, answers = ['Yes', 'No'] }: Wording): never {
  const [only, second] = choices;
  const [all, none] = second ? ['All of them', 'None of them'] : answers;
  const both = [
    { label: all, value: ALL },
    { label: none, value: NONE },
  ];
  return only && !second ? ask(one(only.label), fills, both) : ask(several, fills, [...both, ...choices], true);
}

export const isPicked = (picks: string, value: string): boolean =>
  picks.split(', ').some((pick) => pick === ALL || pick === value);
