// What a sheet adds to each roll. What a sheet does not say is 0.
import {
  type Ability,
  type Check,
  SAVE_ABILITIES,
  type Save,
  SIZES,
  SKILLS,
  type Skill,
  USUAL_SCORE,
} from '../../model/abilities.ts';
import type { Sheet } from '../../model/sheet.ts';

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
