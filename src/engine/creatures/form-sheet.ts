// The sheet of a creature in another form: the stat block, with what the creature keeps of its own.

import { type Ability, SAVE_ABILITIES, type SaveKind, SKILLS, type Skill } from '../../model/abilities.ts';
import type { Transform } from '../../model/companion-terms.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sheet } from '../../model/sheet.ts';
import { resourcesOf } from '../actions/resources.ts';
import { modifierOf } from '../rolls/bonuses.ts';

const MIND: Ability[] = ['int', 'wis', 'cha'];
const LEGENDARY_ACTIONS = 'legendary-actions';

/** The creature's own training goes on top of the form's scores, unless the stat block's bonus is higher. */
function betterBonuses<Key extends string>(
  [own, form]: [Sheet, Sheet],
  bonusesOf: (sheet: Sheet) => Partial<Record<Key, number>> | undefined,
  abilitiesOf: (key: Key) => Ability[],
): Partial<Record<Key, number>> {
  const bonuses: Partial<Record<Key, number>> = { ...bonusesOf(form) };
  for (const [key, bonus] of Object.entries(bonusesOf(own) ?? {}) as [Key, number][]) {
    const untrained = (sheet: Sheet): number => Math.max(...abilitiesOf(key).map((one) => modifierOf(sheet, one)));
    const moved = Math.max(-20, Math.min(30, bonus - untrained(own) + untrained(form)));
    bonuses[key] = Math.max(moved, bonuses[key] ?? moved);
  }
  return bonuses;
}

function joined<T extends { name: string }>(first: T[] = [], second: T[] = [], most: number): T[] | undefined {
  const all = [...first, ...second.filter(({ name }) => !first.some((one) => one.name === name))];
  return all.length ? all.slice(0, most) : undefined;
}

function withFeatures(own: Sheet, form: Sheet): Sheet {
  const { classes, level, edition, attacksPerAction, spellDc, spellAttack, spellAbility } = own;
  // A monster's traits and actions belong to its body.
  const isMonster = own.cr !== undefined && !classes;
  const traits = isMonster ? undefined : own.traits;
  return {
    ...form,
    classes,
    level,
    edition,
    attacksPerAction: isMonster ? undefined : attacksPerAction,
    ...(spellDc && { spellDc, spellAttack, spellAbility }),
    saves: betterBonuses<SaveKind>(
      [own, form],
      ({ saves }) => saves,
      (kind) => SAVE_ABILITIES[kind],
    ),
    skills: betterBonuses<Skill>(
      [own, form],
      ({ skills }) => skills,
      (skill) => [SKILLS[skill]],
    ),
    traits: joined(form.traits, traits, LIMITS.traits),
    actions: joined(form.actions, isMonster ? undefined : own.actions, LIMITS.actions),
    resources: joined(resourcesOf(own), form.resources, LIMITS.resources)?.filter(({ id }) => id !== LEGENDARY_ACTIONS),
  };
}

export function formSheet(own: Sheet, block: Sheet, { hp, keeps = [] }: Transform): Sheet {
  const form: Sheet = { ...block, maxHp: hp === 'replace' ? block.maxHp : own.maxHp, deathSaves: own.deathSaves };
  if (keeps.includes('type')) form.type = own.type;
  if (keeps.includes('spells')) Object.assign(form, { spells: own.spells, casterLevel: own.casterLevel });
  if (keeps.includes('mind')) {
    const scores = Object.entries(block.abilities ?? {}).filter(([ability]) => !MIND.includes(ability as Ability));
    const kept = Object.entries(own.abilities ?? {}).filter(([ability]) => MIND.includes(ability as Ability));
    form.abilities = Object.fromEntries([...scores, ...kept]);
  }
  return keeps.includes('features') ? withFeatures(own, form) : form;
}
