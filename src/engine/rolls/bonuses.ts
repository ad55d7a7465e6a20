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

export const proficiencyOf = ({ level, cr }: Sheet): number => 1 + Math.ceil(Math.max(1, level ?? cr ?? 1) / 4);

/** Undefined for a skill whose bonus lies between, as when half of the proficiency is in it already. */
export function isTrained(sheet: Sheet, skill?: Skill): boolean | undefined {
  const added = skill ? checkBonus(sheet, { skill, ability: SKILLS[skill] }) - modifierOf(sheet, SKILLS[skill]) : 0;
  return added <= 0 ? false : added >= proficiencyOf(sheet) || undefined;
}

/** A spell save DC is this much more than the spell attack bonus. */
const DC_BASE = 8;

export const attackAbilities = (isSpell: boolean): Ability[] => (isSpell ? ['int', 'wis', 'cha'] : ['str', 'dex']);

const agreed = (values: (number | undefined)[]): number | undefined =>
  new Set(values).size === 1 ? values[0] : undefined;

/** For an attack that is not saved: the ability and proficiency. Undefined if the sheet does not tell. */
export function attackBonus(sheet: Sheet, ability: Ability | undefined, isSpell: boolean): number | undefined {
  const by = (one: Ability): number | undefined =>
    sheet.abilities?.[one] && modifierOf(sheet, one) + proficiencyOf(sheet);
  const byDc = isSpell && sheet.spellDc ? sheet.spellDc - DC_BASE : undefined;
  return ability ? (by(ability) ?? byDc) : (byDc ?? agreed(attackAbilities(isSpell).map(by)));
}

/** Worked back from the spell DC. Undefined if the sheet does not tell, or an item seems to have raised the DC. */
export function spellcastingModifier(sheet: Sheet): number | undefined {
  const known = attackAbilities(true).map((one) => sheet.abilities?.[one] && modifierOf(sheet, one));
  if (!sheet.spellDc || (sheet.level ?? sheet.cr) === undefined) return agreed(known);
  const modifier = sheet.spellDc - DC_BASE - proficiencyOf(sheet);
  return known.includes(modifier) || known.includes(undefined) ? modifier : undefined;
}

export const sizeRank = ({ size = 'medium' }: Sheet): number => SIZES.indexOf(size);
