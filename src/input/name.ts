import { LIMITS } from '../model/limits.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';

export function parseName(text: string): string {
  const name = text.replace(/^["“](.+)["”]$/, '$1').trim();
  if ([...name].length > LIMITS.name)
    refuse(`A name has at most ${LIMITS.name} characters, and ${quoted(name)} has more.`);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(name))
    refuse('A name needs something that can be read. Give it a letter or a digit.');
  return name;
}

/** A newcomer's name is told to the table, so numbers that were meant as options must not end up in it. */
export function parseNewName(text: string): string {
  if (/ (hp|ac|init|initiative) ?=? ?\d| \d+ ?(hp|ac)\b/i.test(text))
    refuse('That name seems to hold numbers for the sheet. Give them as options: `name:Troll hp:84 ac:15`.');
  return parseName(text);
}

export const parseNote = (text: string): string =>
  text.length > LIMITS.note ? refuse(`That is too long: the limit is ${LIMITS.note} characters.`) : text;
