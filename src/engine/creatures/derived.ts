// The numbers that a sheet takes from its classes and scores. They are stored with the rest, and `derived` names them,
// so that they can be taken off and worked out again when something changes.
import { CLASSES } from '../../content/classes/basics.ts';
import { type Feature, resourceOf } from '../../content/classes/feature.ts';
import { featuresOf } from '../../content/classes/features.ts';
import { casts, hitDiceOf, slotsOf } from '../../content/classes/slots.ts';
import { readWeapon, wield } from '../../content/classes/wielding.ts';
import { type Ability, SAVE_ABILITIES, type SaveKind } from '../../model/abilities.ts';
import { type ClassLevel, type Edition, levelOf, TOP_LEVEL } from '../../model/classes.ts';
import { LIMITS } from '../../model/limits.ts';
import type { SavedAttack, Sheet } from '../../model/sheet.ts';
import { sameJson } from '../../same-json.ts';
import { refuse } from '../../text/refusal.ts';
import { modifierOf, proficiencyOf } from '../rolls/bonuses.ts';
import { USUAL_AC, USUAL_SPEED } from './stats.ts';

const DC_BASE = 8;

const defined = <T extends object>(object: T): T =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;

const unlessEmpty = <T extends object>(items: T): T | undefined => (Object.keys(items).length ? items : undefined);

export const bareAttack = (name: string): SavedAttack => ({ name, bonus: 0, damage: [], bare: true });

/** The sheet as its player gave it. */
export function givenSheet(sheet: Sheet): Sheet {
  const { derived, ...all } = sheet;
  if (all.attacks) all.attacks = all.attacks.map((attack) => (attack.bare ? bareAttack(attack.name) : attack));
  if (!derived) return all;
  const given = <T extends object>(object: T, prefix = ''): T =>
    Object.fromEntries(Object.entries(object).filter(([key]) => !derived.includes(prefix + key))) as T;
  return defined({
    ...given(all),
    saves: unlessEmpty(given(all.saves ?? {}, 'saves.')),
    traits: unlessEmpty((all.traits ?? []).filter(({ name }) => !derived.includes(`traits.${name}`))),
    resources: unlessEmpty((all.resources ?? []).filter(({ id }) => !derived.includes(`resources.${id}`))),
  });
}

const total = (features: Feature[], field: 'speed' | 'hp'): number =>
  features.reduce((sum, feature) => sum + (feature[field] ?? 0), 0);

function best(features: Feature[], field: 'unarmoredAc' | 'attacksPerAction' | 'initiative'): number | undefined {
  const values = features.flatMap((feature) => feature[field] ?? []);
  return values.length ? Math.max(...values) : undefined;
}

/** The whole die at first level, and the average rounded up at each one after. */
function averageHp(sheet: Sheet, classes: ClassLevel[]): number {
  const gain = (roll: number): number => Math.max(1, roll + modifierOf(sheet, 'con'));
  return classes.reduce((sum, { name, level }, index) => {
    const { hitDie } = CLASSES[name];
    return sum + gain(index ? hitDie / 2 + 1 : hitDie) + (level - 1) * gain(hitDie / 2 + 1);
  }, 0);
}

/** Each of the three is the best of the saves that it covers. */
function savesOf(sheet: Sheet, proficient: Ability[]): [SaveKind, number][] {
  const bonus = (one: Ability): number =>
    modifierOf(sheet, one) + (proficient.includes(one) ? proficiencyOf(sheet) : 0);
  return Object.entries(SAVE_ABILITIES).map(([kind, covered]) => [kind as SaveKind, Math.max(...covered.map(bonus))]);
}

/** A sheet has one spell DC: that of the casting class with the most levels. */
function castingOf(sheet: Sheet, classes: ClassLevel[], edition: Edition): Sheet {
  const [main] = classes.filter((one) => casts(one, edition)).sort((a, b) => b.level - a.level);
  const spellAbility = sheet.spellAbility ?? (main && CLASSES[main.name].casting?.ability);
  if (!spellAbility || !sheet.abilities?.[spellAbility]) return { spellAbility };
  const spellAttack = modifierOf(sheet, spellAbility) + proficiencyOf(sheet);
  return { spellAbility, spellAttack, spellDc: DC_BASE + spellAttack };
}

function withClassNumbers(given: Sheet, classes: [ClassLevel, ...ClassLevel[]], usual: Edition): Sheet {
  const edition = given.edition ?? usual;
  const otherLevels = (given.otherClasses ?? []).reduce((sum, { level }) => sum + level, 0);
  const sheet: Sheet = { ...given, level: levelOf(classes) + otherLevels, edition };
  const features = featuresOf(sheet);
  const [speed, initiative] = [total(features, 'speed'), best(features, 'initiative')];
  const numbers: Sheet = defined({
    maxHp: sheet.abilities?.con && averageHp(sheet, classes) + total(features, 'hp'),
    ac: best(features, 'unarmoredAc') ?? (sheet.abilities?.dex && USUAL_AC + modifierOf(sheet, 'dex')),
    speed: speed ? USUAL_SPEED + speed : undefined,
    initiativeBonus: initiative ? modifierOf(sheet, 'dex') + initiative : undefined,
    attacksPerAction: best(features, 'attacksPerAction'),
    edition,
    ...castingOf(sheet, classes, edition),
  });
  const saves = savesOf(sheet, [...CLASSES[classes[0].name].saves, ...features.flatMap((one) => one.saves ?? [])]);
  const derived = [
    'level',
    ...Object.keys(numbers).filter((field) => !(field in given)),
    ...saves.filter(([kind]) => given.saves?.[kind] === undefined).map(([kind]) => `saves.${kind}`),
  ];
  const traits = [...(given.traits ?? [])];
  for (const { name, trait } of features) {
    if (!trait || traits.some((one) => one.name === name)) continue;
    traits.push({ name, ...trait });
    derived.push(`traits.${name}`);
  }
  const counted = [
    ...slotsOf(classes, edition),
    // Of two classes with Channel Divinity, the one with more uses counts.
    ...features.flatMap(resourceOf).filter((one, _, all) => !all.some(({ id, max }) => id === one.id && max > one.max)),
    ...hitDiceOf(sheet).map(({ resource }) => resource),
  ];
  const resources = [...(given.resources ?? [])];
  for (const resource of counted) {
    if (resources.some(({ id }) => id === resource.id)) continue;
    resources.push(resource);
    derived.push(`resources.${resource.id}`);
  }
  if (traits.length > LIMITS.traits || resources.length > LIMITS.resources)
    refuse(`A sheet holds at most ${LIMITS.traits} traits and ${LIMITS.resources} resources, with those of its class.`);
  return defined({
    ...numbers,
    ...sheet,
    saves: { ...Object.fromEntries(saves), ...given.saves },
    traits: unlessEmpty(traits),
    resources,
    derived,
  });
}

/** Beside a class, "Longsword +1" with no damage is a magic sword, and not an attack at +1. */
function withWeaponNumbers(sheet: Sheet, attack: SavedAttack): SavedAttack {
  const isMagic = !attack.bare && sheet.classes?.length && !attack.damage.length;
  const wielded = (attack.bare || isMagic) && readWeapon(isMagic ? `+${attack.bonus} ${attack.name}` : attack.name);
  return wielded ? wield(sheet, wielded) : attack;
}

/** What was given, with all that follows from it. `edition` is for a character that has none of its own. */
export function fullSheet(given: Sheet, edition: Edition): Sheet {
  const [first, ...others] = given.classes ?? [];
  const sheet = first ? withClassNumbers(defined(given), [first, ...others], edition) : given;
  if (!sheet.attacks) return sheet;
  return { ...sheet, attacks: sheet.attacks.map((attack) => withWeaponNumbers({ edition, ...sheet }, attack)) };
}

function atLevel(classes: ClassLevel[], level: number): ClassLevel[] {
  if (level === levelOf(classes)) return classes;
  if (classes.length > 1) refuse('With several classes, give the level of each with `/class`.');
  if (level > TOP_LEVEL) refuse(`A class goes up to level ${TOP_LEVEL}.`);
  return classes.map((one) => ({ ...one, level }));
}

/** A list that is handed back whole may still hold what the class gave, which must go on following it. */
const withoutDerived = <T>(list: T[] | undefined, before: T[] = [], given: T[] = []): T[] | undefined =>
  list?.filter((item) => !before.some((old) => !given.includes(old) && sameJson(old, item)));

/** A field that `changes` holds as undefined is taken off, or left to the class. */
export function changedSheet(old: Sheet, changes: Sheet, edition: Edition): Sheet {
  const before = givenSheet(old);
  const given = { ...before, ...changes };
  if (old.derived) {
    given.traits = withoutDerived(given.traits, old.traits, before.traits);
    given.resources = withoutDerived(given.resources, old.resources, before.resources);
  }
  if (changes.level && !changes.classes && given.classes?.length) given.classes = atLevel(given.classes, changes.level);
  const sheet = fullSheet(given, edition);
  // Losing its class or its Constitution must not turn a character into a marker.
  return old.maxHp && !sheet.maxHp ? { ...sheet, maxHp: old.maxHp } : sheet;
}
