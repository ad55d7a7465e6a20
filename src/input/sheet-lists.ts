// The parts of a sheet that are lists: scores and bonuses.

import type { Sheet } from '../model/sheet.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { ABILITY_NAMES, SAVES, SKILL_NAMES } from './abilities.ts';
import { isNone } from './lists.ts';

function numbersByName<Key extends string>(
  text: string,
  example: string,
  [min, max]: [number, number],
  keyFor: (name: string) => Key,
): Partial<Record<Key, number>> {
  const numbers: Partial<Record<Key, number>> = {};
  // A sheet may put the number first, and an ability or a mark of proficiency beside the name.
  const plain = fold(text).replace(
    / ?\((?:[a-z]{3}|expert(?:ise)?|prof[a-z.]*)\)|[*•●○◉]| sav(?:es?|ing throws?)\b/g,
    '',
  );
  const named = /^ ?[+-]\d/.test(plain) ? plain.replace(/([+-]\d+) ([a-z][a-z' ]{0,30}[a-z'])/g, '$2 $1') : plain;
  const rest = named.replace(
    /([a-z](?:[a-z' ]{0,30}[a-z])?):? ?([+-]? ?\d+)(?: ?\([+-]?\d+\))?/g,
    (_, name: string, number: string) => {
      const key = keyFor(name.replace(/^and /, ''));
      if (key in numbers) refuse(`${quoted(text)} gives ${key} twice. Give it once.`);
      numbers[key] = wholeNumber(number, `\`${key}\``, min, max);
      return '';
    },
  );
  if (/[^ ,;/·|.]/.test(rest) && !isNone(text)) refuse(`I can't read ${quoted(text)}. Write it as \`${example}\`.`);
  return numbers;
}

export const parseSaves = (text: string): Sheet['saves'] => {
  // A stat block lists saves by ability. Each of the three is the best of those that it covers.
  const saves: Sheet['saves'] = {};
  const given = numbersByName(
    text,
    'fort +3, reflex +1, will -1',
    [-20, 30],
    (name) => SAVES.find(name).ability ?? SAVES.find(name).kind,
  );
  for (const [name, bonus] of Object.entries(given)) {
    const { kind } = SAVES.find(name);
    saves[kind] = Math.max(bonus, saves[kind] ?? bonus);
  }
  return saves;
};

export const parseSkills = (text: string): Sheet['skills'] =>
  numbersByName(text, 'stealth +6, medicine +3', [-20, 30], (name) => SKILL_NAMES.find(name));

/** By name, or all six in their usual order. */
export function parseAbilities(text: string): Sheet['abilities'] {
  const row = fold(text).replace(/^str\W+dex\W+con\W+int\W+wis\W+cha\W+| ?\([+-]?\d+\)/g, '');
  const scores = /^\d+([ ,;/]+\d+){5}$/.test(row) ? row.split(/[ ,;/]+/) : undefined;
  const named = scores ? ABILITY_NAMES.entries.map(({ name }, index) => `${name} ${scores[index]}`).join(', ') : text;
  if (/[+-] ?\d/.test(fold(named).replace(/\([^()]*\)/g, '')))
    refuse('`abilities` takes scores, not modifiers: `str 16, dex 12`.');
  return numbersByName(named, 'str 16, dex 12', [1, 30], (name) => ABILITY_NAMES.find(name));
}
