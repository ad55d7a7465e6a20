// The numbers that Foundry works out each time it shows a sheet.
import { USUAL_SPEED } from '../../../engine/creatures/stats.ts';
import { ABILITY, type Ability, SKILLS, type Skill, TOOLS } from '../../../model/abilities.ts';
import { DEFENCE_LABELS } from '../../defence-labels.ts';
import { acOf, armourOf, bonusAt, DEFENCE_LEVELS, defencesAt, type FoundryActor } from '../../foundry/actor.ts';
import { type FoundryItem, inFeet, SKILL_KEYS } from '../../foundry/items.ts';
import { entryOf, type Loose, listAt, numberAt, oneOf, recordAt, recordsAt, textAt, wordsAt } from '../../loose.ts';
import { fixedHp } from '../classes.ts';
import type { Draft } from '../draft.ts';
import { type Caused, flagOf } from './effects.ts';

export interface Reading extends FoundryActor {
  actor: Loose;
  draft: Draft;
  /** The bonus to ranged attacks that its player typed, before any effect. */
  typedToShots: number;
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

/** Older versions leave it to the player to pick Unarmored Defense, and to add the Defense style. */
export function characterAc(reading: Reading, changes: Caused[]): number {
  const { draft } = reading;
  const { suit, shield } = armourOf(reading.items);
  const isOfClass = (name: string): boolean => draft.sheet.classes?.some((one) => one.name === name) ?? false;
  const mayAdd: Ability[] = [];
  if (!suit && isOfClass('barbarian')) mayAdd.push('con');
  if (!suit && !shield && isOfClass('monk')) mayAdd.push('wis');
  const isStyleAdded = changes.some(({ key, isOfGear }) => key === 'attributes.ac.bonus' && !isOfGear);
  return acOf(reading, mayAdd, Number(Boolean(suit) && draft.features.has('defense') && !isStyleAdded));
}

/** Its species' speed holds until the sheet sets one, and effects start from that. */
export function inheritSpeed(system: Loose, items: FoundryItem[]): void {
  const own = recordAt(system, 'attributes.movement');
  if (textAt(own, 'walk')) return;
  const { walk, units } = recordAt(items.find(({ type }) => type === 'race')?.system, 'movement');
  const movement = walk ? { ...own, walk, units } : { ...own, walk: USUAL_SPEED, units: 'ft' };
  system.attributes = { ...recordAt(system, 'attributes'), movement };
}

export function speedOf(reading: Reading): number {
  const length = bonusAt(reading, 'attributes.movement.walk', 'attributes.movement.bonus');
  return inFeet(length, textAt(reading.system, 'attributes.movement.units')) ?? 0;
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

export function addDefences({ system, draft }: Reading): void {
  for (const [key, level] of Object.entries(DEFENCE_LEVELS)) {
    const { words, bypassed, typed: text } = defencesAt(system, key);
    if (bypassed) draft.sheet.defences = [...(draft.sheet.defences ?? []), { level, ...bypassed }];
    for (const word of words) if (!draft.addDefence(level, word)) draft.left.add(`${DEFENCE_LABELS[level]} ${word}`);
    const typed = text
      .toLowerCase()
      .split(/ ?[;,] ?/)
      .filter((word) => word && !/advantage|sleep/.test(word));
    if (typed.filter((word) => !draft.addDefence(level, word)).length)
      draft.left.add('A defence that was added by hand');
  }
  if (listAt(system, 'traits.dm.amount').some(Boolean)) draft.left.add('Changes to the damage taken');
}
