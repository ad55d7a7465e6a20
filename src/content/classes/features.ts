// The features that a sheet's classes give it.

import { spend } from '../../budget.ts';
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { memoised } from '../../memoised.ts';
import type { Ability } from '../../model/abilities.ts';
import type { ClassLevel, ClassName } from '../../model/classes.ts';
import type { Sheet } from '../../model/sheet.ts';
import { barbarian } from './barbarian.ts';
import { bard } from './bard.ts';
import { CLASSES } from './basics.ts';
import { cleric } from './cleric.ts';
import { druid } from './druid.ts';
import type { Build, ClassFeatures, Feature } from './feature.ts';
import { fighter } from './fighter.ts';
import { monk } from './monk.ts';
import { paladin } from './paladin.ts';
import { ranger } from './ranger.ts';
import { rogue } from './rogue.ts';
import { sorcerer } from './sorcerer.ts';
import { warlock } from './warlock.ts';
import { wizard } from './wizard.ts';

const FEATURES: Record<ClassName, ClassFeatures> = {
  barbarian,
  bard,
  cleric,
  druid,
  fighter,
  monk,
  paladin,
  ranger,
  rogue,
  sorcerer,
  warlock,
  wizard,
};

const CLASS_COST = 100;

function buildOf(sheet: Sheet, { level, choices = [] }: ClassLevel): Build {
  const known = Object.keys(sheet.abilities ?? {}) as Ability[];
  return {
    level,
    choices,
    sheet,
    is2024: sheet.edition === '2024',
    proficiency: proficiencyOf(sheet),
    modifiers: Object.fromEntries(known.map((ability) => [ability, modifierOf(sheet, ability)])),
  };
}

/** With those that lack a score. */
export const featuresGained = memoised((sheet: Sheet): Feature[] => {
  return (sheet.classes ?? []).flatMap((one) => {
    spend(CLASS_COST);
    return FEATURES[one.name](buildOf(sheet, one)).filter(
      ({ name, from, subclass, chosen }) =>
        from !== false &&
        from <= one.level &&
        (!subclass || one.subclass === CLASSES[one.name].subclass[0]) &&
        (!chosen || one.choices?.includes(name)),
    );
  });
});

export const lacksScore = ({ abilities }: Sheet, { needs = [] }: Feature): boolean =>
  needs.some((ability) => !abilities?.[ability]);

export const featuresOf = (sheet: Sheet): Feature[] => featuresGained(sheet).filter((one) => !lacksScore(sheet, one));
