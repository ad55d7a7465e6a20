// Abilities, skills and saves by any of their names.

import { type Completer, parsed } from '../app/options.ts';
import {
  ABILITIES,
  type Ability,
  type Check,
  PLAIN_SKILLS,
  SAVE_ABILITIES,
  type Save,
  type SaveKind,
  SKILLS,
  type Skill,
} from '../model/abilities.ts';
import { type Entry, Lookup } from '../text/lookup.ts';
import { quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, wholeNumber } from '../text/typed.ts';
import { either } from './one-line.ts';

const abilities = Object.entries(ABILITIES) as [Ability, string][];
const saveKinds = Object.entries(SAVE_ABILITIES) as [SaveKind, Ability[]][];

export const ABILITY_NAMES = new Lookup(
  'ability',
  abilities.map(([value, name]) => ({ name: name.toLowerCase(), aliases: [value], value })),
);

const TOOL_ALIASES: Partial<Record<Skill, string[]>> = {
  "thieves'-tools": ["thief's tools", 'lockpicks'],
  "jeweler's-tools": ["jeweller's tools"],
  'gaming-set': ['dice set', 'playing card set', 'dragonchess set'],
  'musical-instrument': 'bagpipes drum dulcimer flute horn lute lyre shawm viol'.split(' '),
};

export const SKILL_NAMES = new Lookup(
  'skill',
  (Object.keys(SKILLS) as Skill[]).map((value) => ({
    name: value.replaceAll('-', ' '),
    aliases: TOOL_ALIASES[value],
    value,
  })),
);

export const SAVES = new Lookup<Save>('save', [
  ...saveKinds.map(([kind]) => ({ name: kind, value: { kind } })),
  ...saveKinds.flatMap(([kind, own]) =>
    own.map((ability) => ({ name: ABILITIES[ability].toLowerCase(), aliases: [ability], value: { kind, ability } })),
  ),
]);

const trained = SKILL_NAMES.entries.map(
  (entry): Entry<Check> => ({ ...entry, value: { skill: entry.value, ability: SKILLS[entry.value] } }),
);

/** Tools come last, so that a list of suggestions has room for the abilities. */
export const CHECKS = new Lookup<Check>('skill or ability', [
  ...trained.slice(0, PLAIN_SKILLS.length),
  ...ABILITY_NAMES.entries.map((entry) => ({ ...entry, value: { ability: entry.value } })),
  ...trained.slice(PLAIN_SKILLS.length),
]);

export const completeFrom =
  (lookup: Lookup<unknown>): Completer =>
  (_, typed) =>
    lookup.suggestNames(typed);

/** "will", "stealth 14", "DC 14 Wis" or "con save dc14". `option` is the DC if it was given apart. */
export function nameAndDc(text: string, option?: number): { name: string; dc?: number } {
  const plain = fold(text).replace(/\bdc(?![a-z])|\b(save|saving throw|check)\b|[,:]/g, ' ');
  const [dc, ...more] = plain.match(/\d+/g) ?? [];
  const name = plain.replace(/\d+/g, '').trim();
  if (more.length || !name) refuse(`I can't read ${quoted(text)}. Give one name and one DC, such as \`will 14\`.`);
  const given = either('DC', dc, option?.toString());
  return { name, dc: given === undefined ? undefined : wholeNumber(given, 'A DC', 1, 99) };
}

export function parseSave(text: string): Save & { dc: number } {
  const { name, dc } = nameAndDc(text);
  return {
    ...SAVES.find(name),
    dc: dc ?? refuse(`${quoted(text)} has no DC. Give the save's kind and DC, such as \`will 14\`.`),
  };
}

export const completeSave: Completer = (_, typed) => {
  const dc = /\d+/.exec(typed)?.[0];
  return SAVES.suggest(typed.replace(/\d+|\bdc\b/gi, '').trim()).flatMap(({ name }) =>
    (dc ? [dc] : ['12', '14', '16']).map((one) => `${name} ${one}`),
  );
};

export const ABILITY = parsed('The ability used', (name) => ABILITY_NAMES.find(name), completeFrom(ABILITY_NAMES));
