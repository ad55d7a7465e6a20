// The features that a sheet's classes give it.
import { spend } from '../../budget.ts';
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import type { Ability } from '../../model/abilities.ts';
import type { ClassLevel, ClassName } from '../../model/classes.ts';
import type { Sheet } from '../../model/sheet.ts';
import { CLASSES } from './basics.ts';
import type { Build, ClassFeatures, Feature } from './feature.ts';

export const FEATURES: Partial<Record<ClassName, ClassFeatures>> = {};

const CLASS_COST = 40;

function buildOf(sheet: Sheet, { level }: ClassLevel): Build {
  const known = Object.keys(sheet.abilities ?? {}) as Ability[];
  return {
    level,
    is2024: sheet.edition === '2024',
    proficiency: proficiencyOf(sheet),
    modifiers: Object.fromEntries(known.map((ability) => [ability, modifierOf(sheet, ability)])),
  };
}

/** With those that lack a score. */
export function featuresGained(sheet: Sheet): Feature[] {
  return (sheet.classes ?? []).flatMap((one) => {
    spend(CLASS_COST);
    return (FEATURES[one.name]?.(buildOf(sheet, one)) ?? []).filter(
      ({ name, from, subclass, chosen }) =>
        from !== undefined &&
        from <= one.level &&
        (!subclass || one.subclass === CLASSES[one.name].subclass[0]) &&
        (!chosen || one.choices?.includes(name)),
    );
  });
}

export const lacksScore = ({ abilities }: Sheet, { needs = [] }: Feature): boolean =>
  needs.some((ability) => !abilities?.[ability]);

export const featuresOf = (sheet: Sheet): Feature[] => featuresGained(sheet).filter((one) => !lacksScore(sheet, one));
