// The numbers that Foundry works out each time it shows a sheet.
import { ABILITY, type Ability, SKILLS, type Skill, TOOLS } from '../../../model/abilities.ts';
import { DAMAGE_TYPES, type Defence, type Quality } from '../../../model/terms.ts';
import { numberOf, type Roller } from '../../foundry/formulas.ts';
import { type FoundryItem, inFeet, isAwake, SKILL_KEYS } from '../../foundry/items.ts';
import { entryOf, type Loose, listAt, numberAt, oneOf, recordAt, recordsAt, textAt, wordsAt } from '../../loose.ts';
import { fixedHp } from '../classes.ts';
import type { Draft } from '../draft.ts';
import { flagOf } from './effects.ts';

export interface Reading {
  actor: Loose;
  /** With its effects applied. */
  system: Loose;
  items: FoundryItem[];
  draft: Draft;
  roller: Roller;
  /** The bonus to ranged attacks that its player typed, before any effect. */
  typedToShots: number;
}

/** The sum of the formulas at these paths. One that cannot be worked out is named. */
export function bonusAt({ system, draft, roller }: Reading, ...paths: string[]): number {
  return paths.reduce((sum, path) => {
    const bonus = numberOf(textAt(system, path), roller);
    if (bonus === undefined) draft.left.add(`The formula in ${path}`);
    return sum + (bonus ?? 0);
  }, 0);
}

export const hitDieOf = ({ system }: FoundryItem): number =>
  Number(/\d+/.exec(textAt(system, 'hd.denomination') || textAt(system, 'hitDice'))?.[0] ?? 8);

/** A maximum that is stored goes over the one that the classes give. */
export function hpOf(reading: Reading): number {
  const { system, items, draft } = reading;
  const stored = numberAt(system, 'attributes.hp.max');
  if (stored) return stored;
  const con = draft.modifier('con');
  const gains = items.flatMap((item) => {
    if (item.type !== 'class') return [];
    const die = hitDieOf(item);
    const rolls = listAt(
      recordsAt(item.system, 'advancement').find(({ type }) => type === 'HitPoints'),
      'value',
    );
    return rolls
      .slice(0, numberAt(item.system, 'levels'))
      .map((roll) => (roll === 'max' ? die : typeof roll === 'number' ? roll : die / 2 + 1));
  });
  const { level } = draft.sheet;
  const base =
    gains.length === level
      ? gains.reduce((sum, gain) => sum + Math.max(1, gain + con), 0)
      : fixedHp(draft.classes) + level * con;
  const stated =
    level * bonusAt(reading, 'attributes.hp.bonuses.level') + bonusAt(reading, 'attributes.hp.bonuses.overall');
  // Older versions have these as text alone.
  const perLevel = Number(draft.features.has('dwarventoughness')) + 2 * Number(draft.features.has('tough'));
  return Math.max(1, base + (stated || level * perLevel + (draft.builtIn('Draconic Resilience')?.hp ?? 0)));
}

const armourKind = ({ system }: FoundryItem): string => textAt(system, 'type.value') || textAt(system, 'armor.type');

export function acOf(reading: Reading): number {
  const { system, items, draft, roller } = reading;
  const calc = textAt(system, 'attributes.ac.calc');
  const flat = numberAt(system, 'attributes.ac.flat') ?? numberAt(system, 'attributes.ac.value');
  if (flat && (calc === 'flat' || !calc)) return flat;
  const worn = items.filter((item) => item.type === 'equipment' && item.system.equipped);
  const suit = worn.find((item) => ['light', 'medium', 'heavy', 'natural'].includes(armourKind(item)));
  const held = worn.find((item) => armourKind(item) === 'shield');
  const own = (item: FoundryItem): number =>
    (numberAt(item.system, 'armor.value') ?? 0) +
    (isAwake(item) ? (numberAt(item.system, 'armor.magicalBonus') ?? 0) : 0);
  const [armor, shield] = [suit ? own(suit) : 10, held ? own(held) : 0];
  const whole = draft.modifier('dex');
  const dex = suit && armourKind(suit) === 'heavy' ? 0 : Math.min(whole, numberAt(suit?.system, 'armor.dex') ?? whole);
  const unarmoured = (ability: Ability): number => 10 + whole + draft.modifier(ability);
  const data = { ...roller.data, attributes: { ac: { armor, dex, shield, base: armor + dex, flat } } };
  const custom =
    calc === 'custom' ? numberOf(textAt(system, 'attributes.ac.formula') || '?', { ...roller, data }) : undefined;
  if (calc === 'custom' && custom === undefined) draft.left.add('The formula for AC');
  const bases = {
    natural: flat,
    mage: 13 + whole,
    draconic: 13 + whole,
    unarmoredMonk: unarmoured('wis'),
    unarmoredBarb: unarmoured('con'),
    unarmoredBard: unarmoured('cha'),
    custom,
  };
  // Older versions leave it to the player to pick Unarmored Defense.
  const byClass = (name: string, ability: Ability): number =>
    !suit && draft.sheet.classes?.some((one) => one.name === name) ? unarmoured(ability) : 0;
  const usual = Math.max(armor + dex, byClass('barbarian', 'con'), held ? 0 : byClass('monk', 'wis'));
  const base = entryOf(bases, calc) ?? usual;
  const bonus = bonusAt(reading, 'attributes.ac.bonus') || Number(Boolean(suit) && draft.features.has('defense'));
  return Math.max(base + shield + bonus, bonusAt(reading, 'attributes.ac.min'));
}

export function speedOf(reading: Reading): number {
  const { system, items, roller } = reading;
  const species = items.find(({ type }) => type === 'race')?.system;
  const walk = (movement: Loose): number | undefined =>
    inFeet(numberOf(textAt(movement, 'walk') || '?', roller), textAt(movement, 'units'));
  const base = walk(recordAt(system, 'attributes.movement')) ?? walk(recordAt(species, 'movement')) ?? 30;
  return (
    base + (inFeet(bonusAt(reading, 'attributes.movement.bonus'), textAt(system, 'attributes.movement.units')) ?? 0)
  );
}

export function saveOf(reading: Reading, ability: Ability): number {
  const { actor, system, draft } = reading;
  const trained =
    flagOf(actor, system, 'diamondSoul') || draft.builtIn('Diamond Soul') || draft.builtIn('Disciplined Survivor');
  const times = trained ? 1 : (numberAt(system, `abilities.${ability}.proficient`) ?? 0);
  return (
    draft.modifier(ability) +
    Math.floor(times * draft.proficiency) +
    bonusAt(reading, `abilities.${ability}.bonuses.save`, 'bonuses.abilities.save')
  );
}

/** `times` is how often proficiency counts. */
function checkOf(reading: Reading, ability: Ability, times: number, isSkill = true): number {
  const { actor, system, draft } = reading;
  const is2014 = draft.sheet.edition === '2014';
  const isAthlete = is2014 && flagOf(actor, system, 'remarkableAthlete') && ['str', 'dex', 'con'].includes(ability);
  const isJack =
    (is2014 || isSkill) && (flagOf(actor, system, 'jackOfAllTrades') || draft.builtIn('Jack of All Trades'));
  const half = isAthlete ? Math.ceil(draft.proficiency / 2) : isJack ? Math.floor(draft.proficiency / 2) : 0;
  const training = Math.max(half, Math.floor(times * draft.proficiency));
  return (
    draft.modifier(ability) +
    training +
    bonusAt(reading, `abilities.${ability}.bonuses.check`, 'bonuses.abilities.check')
  );
}

export function initiativeOf(reading: Reading): number {
  const { actor, system, draft } = reading;

  const is2024 = draft.sheet.edition === '2024';
  const ability = oneOf(ABILITY.options, textAt(system, 'attributes.init.ability')) ?? 'dex';
  // Before version 2.1 the bonus was kept as `value`.
  const bonus = bonusAt(
    reading,
    numberAt(system, 'attributes.init.value') ? 'attributes.init.value' : 'attributes.init.bonus',
  );
  const isAlert = Boolean(flagOf(actor, system, 'initiativeAlert') || (draft.features.has('alert') && !bonus));
  return checkOf(reading, ability, Number(isAlert && is2024), false) + bonus + (isAlert && !is2024 ? 5 : 0);
}

const TOOL_KEYS = { thief: "thieves'-tools", disg: 'disguise-kit', forg: 'forgery-kit' };

/** Those that differ from the ability's own modifier. */
export function skillsOf(reading: Reading): Partial<Record<Skill, number>> {
  const { system, draft } = reading;
  const skills = Object.entries(SKILL_KEYS).map(([key, skill]): [Skill, number] => {
    const ability = oneOf(ABILITY.options, textAt(system, `skills.${key}.ability`)) ?? SKILLS[skill];
    const bonus = bonusAt(reading, `skills.${key}.bonuses.check`, 'bonuses.abilities.skill');
    return [skill, checkOf(reading, ability, numberAt(system, `skills.${key}.value`) ?? 0) + bonus];
  });
  const keys = [...Object.keys(recordAt(system, 'tools')).slice(0, 50), ...wordsAt(system, 'traits.toolProf.value')];
  const tools = Object.entries(TOOLS).flatMap(([tool, ability]): [Skill, number][] => {
    const key = keys.find((one) => entryOf(TOOL_KEYS, one) === tool || (one.length > 3 && tool.startsWith(one)));
    const times = key ? (numberAt(system, `tools.${key}.value`) ?? 1) : 0;
    return times
      ? [[tool as Skill, checkOf(reading, ability, times) + bonusAt(reading, `tools.${key}.bonuses.check`)]]
      : [];
  });
  return Object.fromEntries([...skills, ...tools].filter(([skill, bonus]) => bonus !== draft.modifier(SKILLS[skill])));
}

const LEVELS = { dr: 'resist', di: 'immune', dv: 'vulnerable', ci: 'immune' } satisfies Record<
  string,
  Defence['level']
>;
const LABELS = { resist: 'Resists', immune: 'Immune to', vulnerable: 'Vulnerable to' };
const BYPASSES: Record<string, Quality> = { mgc: 'magical', sil: 'silvered', ada: 'adamantine' };
const PHYSICAL = DAMAGE_TYPES.filter((type) => /^(bludgeoning|piercing|slashing)$/.test(type));

export function addDefences({ system, draft }: Reading): void {
  for (const [key, level] of Object.entries(LEVELS)) {
    const words = wordsAt(system, `traits.${key}.value`);
    const bypasses = wordsAt(system, `traits.${key}.bypasses`).flatMap((one) => entryOf(BYPASSES, one) ?? []);
    // Before version 2.1, `physical` was the three types from nonmagical weapons.
    const unless: Quality[] = words.includes('physical') ? ['magical'] : [...new Set(bypasses)];
    const types = PHYSICAL.filter((type) => unless.length && (words.includes(type) || words.includes('physical')));
    if (types.length) draft.sheet.defences = [...(draft.sheet.defences ?? []), { level, types, unless }];
    const others = words.filter((word) => word !== 'physical' && !oneOf(types, word));
    const named = others.map((word) => (key === 'ci' && word === 'poison' ? 'poisoned' : word));
    const unread = named.filter((word) => !draft.addDefence(level, word));
    for (const word of unread) draft.left.add(`${LABELS[level]} ${word}`);
    const typed = textAt(system, `traits.${key}.custom`)
      .toLowerCase()
      .split(/ ?[;,] ?/)
      .filter((word) => word && !/advantage|sleep/.test(word));
    if (typed.filter((word) => !draft.addDefence(level, word)).length)
      draft.left.add('A defence that was added by hand');
  }
  if (listAt(system, 'traits.dm.amount').some(Boolean)) draft.left.add('Changes to the damage taken');
}
