// A creature of CritterDB. Unless it was exported with its totals, they follow from its hit dice and proficiency.
import { modifierOf } from '../../engine/rolls/bonuses.ts';
import { ABILITY_NAMES, SKILL_NAMES } from '../../input/abilities.ts';
import { ABILITIES, type Ability, SKILLS } from '../../model/abilities.ts';
import { entryOf, isRecord, type Loose, numberAt, recordAt, recordsAt, textAt } from '../loose.ts';
import type { Fields } from './monster.ts';
import { cellsOf, MOST_ITEMS } from './reading.ts';

const HIT_DIE = { tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 };
const DERIVED = /Strs?$|Html$|^(numHitDie|hitDieSize|armorType|abilityScoreModifiers|extraHealthFromConstitution)$/;

export const isCritter = (creature: Loose): boolean => isRecord(creature.stats) && 'abilityScores' in creature.stats;

export function critterFields(creature: Loose): Fields {
  const stats = recordAt(creature, 'stats');
  const modifier = (ability: Ability = 'str'): number =>
    modifierOf(
      { abilities: { [ability]: numberAt(stats, `abilityScores.${ABILITIES[ability].toLowerCase()}`) } },
      ability,
    );
  const totalled = (one: Loose): Loose => {
    const name = textAt(one, 'name') || textAt(one, 'ability');
    const skill = SKILL_NAMES.exact(name);
    const trained =
      modifier(skill ? SKILLS[skill] : ABILITY_NAMES.exact(name)) + (numberAt(stats, 'proficiencyBonus') ?? 0);
    return {
      name,
      value: numberAt(one, 'modifier') ?? (one.proficient ? trained : (numberAt(one, 'value') ?? trained)),
    };
  };
  const sides = numberAt(stats, 'hitDieSize') ?? entryOf(HIT_DIE, textAt(stats, 'size').toLowerCase());
  const dice = numberAt(stats, 'numHitDie');
  const fields = {
    ...Object.fromEntries(Object.entries(stats).filter(([key]) => !DERIVED.test(key))),
    name: creature.name,
    description: recordAt(creature, 'flavor').description,
    hitPoints:
      stats.hitPoints ?? (dice && sides && Math.max(1, Math.floor(dice * ((sides + 1) / 2 + modifier('con'))))),
    savingThrows: recordsAt(stats, 'savingThrows').slice(0, MOST_ITEMS).map(totalled),
    skills: recordsAt(stats, 'skills').slice(0, MOST_ITEMS).map(totalled),
  };
  return { cells: cellsOf(fields) };
}
