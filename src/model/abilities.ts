// Abilities, skills and saves, and what a sheet adds to each. What a sheet does not say is 0.
import type { Sheet } from './table.ts';

export const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
export type Ability = keyof typeof ABILITIES;

export const SAVE_ABILITIES = {
  fortitude: ['str', 'con'],
  reflex: ['dex'],
  will: ['int', 'wis', 'cha'],
} satisfies Record<string, Ability[]>;
export type SaveKind = keyof typeof SAVE_ABILITIES;

export const SKILLS = {
  acrobatics: 'dex',
  'animal-handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight-of-hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
} satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILLS;

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof SIZES)[number];

/** `ability` is set when the save was asked for by that name. */
export interface Save {
  kind: SaveKind;
  ability?: Ability;
}

export interface Check {
  ability: Ability;
  skill?: Skill;
}

export const USUAL_SCORE = 10;

export const modifierOf = ({ abilities }: Sheet, ability: Ability): number =>
  Math.floor(((abilities?.[ability] ?? USUAL_SCORE) - USUAL_SCORE) / 2);

/** A skill used with another ability keeps its proficiency. */
export function checkBonus(sheet: Sheet, { ability, skill }: Check): number {
  const trained = skill && sheet.skills?.[skill];
  return modifierOf(sheet, ability) + (skill && trained !== undefined ? trained - modifierOf(sheet, SKILLS[skill]) : 0);
}

export const passiveScore = (sheet: Sheet, skill: Skill): number =>
  10 + checkBonus(sheet, { skill, ability: SKILLS[skill] });

export function saveBonus(sheet: Sheet, { kind, ability }: Save): number {
  const abilities: Ability[] = ability ? [ability] : SAVE_ABILITIES[kind];
  return sheet.saves?.[kind] ?? Math.max(...abilities.map((one) => modifierOf(sheet, one)));
}

export const initiativeBonus = (sheet: Sheet): number => sheet.initiativeBonus ?? modifierOf(sheet, 'dex');

/** For an attack that is not saved on the sheet: the ability and proficiency, if the sheet has that score. */
export function attackBonus(sheet: Sheet, ability: Ability): number {
  if (sheet.abilities?.[ability] === undefined) return 0;
  return modifierOf(sheet, ability) + 1 + Math.ceil(Math.max(1, sheet.level ?? sheet.cr ?? 1) / 4);
}

export const sizeRank = ({ size = 'medium' }: Sheet): number => SIZES.indexOf(size);
