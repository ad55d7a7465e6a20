// The numbers that D&D Beyond works out each time it shows a sheet.
import { spend } from '../../../budget.ts';
import { ABILITIES, type Ability, SKILLS, type Skill, TOOLS } from '../../../model/abilities.ts';
import { refuse } from '../../../text/refusal.ts';
import { type Loose, numberAt, recordsAt, textAt } from '../../loose.ts';
import { fixedHp, srdClass } from '../classes.ts';
import type { Draft } from '../draft.ts';
import type { Modifiers } from './modifiers.ts';
import { abilityAt, idOfAbility, SKILL_ORDER } from './terms.ts';

export interface Reading {
  character: Loose;
  draft: Draft;
  modifiers: Modifiers;
}

const ARMOUR = { medium: 2, heavy: 3, shield: 4 };
const FIXED_HP = 1;
const USUAL_MOST = 20;

export const wordFor = (ability: Ability): string => ABILITIES[ability].toLowerCase();

export function scoreOf({ character, modifiers }: Reading, ability: Ability): number {
  const stat = (list: string): number | undefined =>
    numberAt(
      recordsAt(character, list).find((one) => abilityAt(one, 'id') === ability),
      'value',
    );
  const plain = (all: Modifiers['all']): number =>
    all.reduce((sum, { fields }) => sum + (numberAt(fields, 'value') ?? 0), 0);
  const score = `${wordFor(ability)}-score`;
  const override = stat('overrideStats');
  if (override) return override;
  const base =
    stat('stats') ?? refuse(`That character has no ${ABILITIES[ability]} score yet. Give it one, and export it again.`);
  const most =
    USUAL_MOST +
    plain(modifiers.of('bonus', 'ability-score-maximum').filter((one) => (one.ability ?? ability) === ability));
  // A background of 2024 raises scores in place of the species.
  const byBackground = modifiers.all.some(
    ({ group, source }) => group === 'feat' && /. Ability Score (Improvements|Increase)/.test(source.name),
  );
  const bonuses = modifiers.of('bonus', score).filter(({ group }) => !(byBackground && group === 'race'));
  const raised = Math.min(Math.max(most, base), base + plain(bonuses)) + (stat('bonusStats') ?? 0);
  return Math.max(raised, modifiers.highest(score)) + plain(modifiers.of('stacking-bonus', score));
}

export function hpOf({ character, draft, modifiers }: Reading): number {
  const { level } = draft.sheet;
  // With fixed hit points the file's own total can be that of an earlier level.
  const isFixed = numberAt(character, 'preferences.hitPointType') === FIXED_HP;
  const base = (!isFixed && numberAt(character, 'baseHitPoints')) || fixedHp(draft.classes);
  const perLevel = modifiers
    .of('bonus', 'hit-points-per-level')
    .reduce((sum, one) => sum + modifiers.amountOf(one) * (one.source.classLevel ?? level), 0);
  const total = base + level * draft.modifier('con') + perLevel + (numberAt(character, 'bonusHitPoints') ?? 0);
  return numberAt(character, 'overrideHitPoints') || Math.max(1, total);
}

const kindOf = (item: Loose | undefined): number | undefined => numberAt(item, 'definition.armorTypeId');

export function worn({ character }: Reading): { suits: Loose[]; shields: Loose[] } {
  const armour = recordsAt(character, 'inventory').filter((item) => item.equipped && kindOf(item));
  return {
    suits: armour.filter((item) => kindOf(item) !== ARMOUR.shield),
    shields: armour.filter((item) => kindOf(item) === ARMOUR.shield),
  };
}

export function acOf(reading: Reading): number {
  const { character, draft, modifiers } = reading;
  const { suits, shields } = worn(reading);
  const dex = draft.modifier('dex');
  const nameOf = (item: Loose): string => textAt(item, 'definition.name');
  const bonuses = modifiers
    .of('bonus', 'armor-class')
    .filter(({ source, restriction }) => !draft.runs(source.name) && !/^(against|vs)\b/i.test(restriction));
  spend((suits.length + shields.length) * bonuses.length);
  // Of two suits or two shields only the better counts, and its magic with it.
  const own = (item: Loose): number =>
    (numberAt(item, 'definition.armorClass') ?? 0) +
    modifiers.sum(bonuses.filter(({ source }) => source.name === nameOf(item)).slice(0, 1));
  const mediumCap = Math.max(2, modifiers.highest('ac-max-dex-armored-modifier', 'ac-max-dex-modifier'));
  const armoured = suits.map(
    (item) =>
      own(item) +
      (kindOf(item) === ARMOUR.heavy ? 0 : kindOf(item) === ARMOUR.medium ? Math.min(dex, mediumCap) : dex) +
      modifiers.sum(modifiers.of('bonus', 'armored-armor-class')),
  );
  const ignoresDex = modifiers.of('ignore', 'unarmored-dex-ac-bonus').map(({ source }) => source);
  const natural = modifiers
    .of('set', 'unarmored-armor-class')
    .filter(({ ability, group }) => !(group === 'class' && (suits.length || (ability === 'wis' && shields.length))))
    .map((one) => 10 + modifiers.amountOf(one) + (ignoresDex.includes(one.source) ? 0 : dex));
  const bare = suits.length
    ? []
    : modifiers
        .of('bonus', 'unarmored-armor-class')
        .filter(({ restriction }) => !(shields.length && /shield/i.test(restriction)));
  const base = Math.max(
    ...armoured,
    ...[...natural, ...(suits.length ? [] : [10 + dex])].map((ac) => ac + modifiers.sum(bare)),
  );
  const armourNames = new Set([...suits, ...shields].map(nameOf));
  const holdsTwo = recordsAt(character, 'inventory').some(
    (item) => item.equipped && modifiers.custom('offHand', textAt(item, 'id'))?.value,
  );
  const extras =
    Math.max(0, ...shields.map(own)) +
    modifiers.sum(bonuses.filter(({ source }) => !armourNames.has(source.name))) +
    (holdsTwo ? modifiers.sum(modifiers.of('bonus', 'dual-wield-armor-class')) : 0) +
    modifiers.customSum(['acMagic', 'acMisc']);
  return modifiers.customNumber('ac') ?? (modifiers.customNumber('acBase') ?? base) + extras;
}

export function speedOf(reading: Reading): number {
  const { character, draft, modifiers } = reading;
  const { suits, shields } = worn(reading);
  const isHeavy = suits.some((item) => kindOf(item) === ARMOUR.heavy);
  const base = Math.max(
    numberAt(character, 'race.weightSpeeds.normal.walk') ?? 30,
    modifiers.highest('innate-speed-walking', 'speed-walking'),
  );
  const bonuses = [
    ...modifiers
      .of('bonus', 'speed', 'speed-walking')
      .filter(({ restriction, source }) =>
        /heavy/i.test(restriction) || /^(Fast Movement|Roving)$/.test(source.name) ? !isHeavy : !restriction,
      ),
    ...(suits.length || shields.length ? [] : modifiers.of('bonus', 'unarmored-movement')),
  ];
  const isSlowed =
    suits.some((item) => (numberAt(item, 'definition.strengthRequirement') ?? 0) > (draft.sheet.abilities?.str ?? 0)) &&
    !modifiers.has('ignore', 'heavy-armor-speed-reduction');
  const walking = recordsAt(character, 'customSpeeds').find(({ movementId }) => movementId === 1);
  return numberAt(walking, 'distance') ?? base + modifiers.sum(bonuses) - (isSlowed ? 10 : 0);
}

/** What proficiency adds. `byHand` is 1 for none, then half, whole and double. */
function training({ draft, modifiers }: Reading, subTypes: string[], byHand?: number): number {
  const { proficiency } = draft;
  const has = (type: string): boolean => modifiers.has(type, ...subTypes);
  if (byHand) return Math.floor(proficiency * ([0, 0.5, 1, 2][byHand - 1] ?? 0));
  if (has('expertise') || has('twice-proficiency')) return 2 * proficiency;
  if (has('proficiency')) return proficiency;
  return has('half-proficiency-round-up')
    ? Math.ceil(proficiency / 2)
    : has('half-proficiency')
      ? Math.floor(proficiency / 2)
      : 0;
}

export function saveOf(reading: Reading, ability: Ability): number {
  const { draft, modifiers } = reading;
  const id = idOfAbility(ability);
  const subTypes = ['saving-throws', `${wordFor(ability)}-saving-throws`];
  return (
    modifiers.customNumber('save', id) ??
    draft.modifier(ability) +
      training(reading, subTypes, modifiers.customNumber('saveTraining', id)) +
      modifiers.toRoll('bonus', ...subTypes) +
      modifiers.customSum(['saveMagic', 'saveMisc'], id)
  );
}

function checkOf(reading: Reading, subTypes: string[], ability: Ability, byHand?: number): number {
  const all = [...subTypes, 'ability-checks', `${wordFor(ability)}-ability-checks`];
  return reading.draft.modifier(ability) + training(reading, all, byHand) + reading.modifiers.toRoll('bonus', ...all);
}

export function initiativeOf(reading: Reading): number {
  const { draft, modifiers } = reading;
  const general = ['ability-checks', 'dexterity-ability-checks'];
  // In 2024 Jack of All Trades is for skills alone.
  const trained = training(reading, ['initiative', ...(draft.sheet.edition === '2014' ? general : [])]);
  return draft.modifier('dex') + trained + modifiers.toRoll('bonus', 'initiative', ...general);
}

/** Those that differ from the ability's own modifier. */
export function skillsOf(reading: Reading): Partial<Record<Skill, number>> {
  const { draft, modifiers } = reading;
  const skills = SKILL_ORDER.map((skill, index): [Skill, number] => {
    const id = index + 2;
    const ability = abilityAt(modifiers.custom('skillAbility', id), 'value') ?? SKILLS[skill];
    const usual = checkOf(reading, [skill, 'skill-checks'], ability, modifiers.customNumber('skillTraining', id));
    return [skill, modifiers.customNumber('skill', id) ?? usual + modifiers.customSum(['skillMagic', 'skillMisc'], id)];
  });
  const tools = Object.entries(TOOLS).flatMap(([tool, ability]): [Skill, number][] => {
    const subType = tool.replace("'", '');
    return training(reading, [subType]) ? [[tool as Skill, checkOf(reading, [subType], ability)]] : [];
  });
  return Object.fromEntries([...skills, ...tools].filter(([skill, bonus]) => bonus !== draft.modifier(SKILLS[skill])));
}

export function setCasting({ draft, modifiers }: Reading): void {
  const ability = draft.spellAbility;
  const classes = draft.classes
    .filter((one) => one.spellAbility === ability)
    .map(({ name }) => srdClass(name) ?? name.toLowerCase());
  const bonus = (subType: string): number =>
    modifiers.toRoll('bonus', subType, ...classes.map((name) => `${name}-${subType}`));
  draft.setCasting(ability, bonus('spell-save-dc'), bonus('spell-attacks'));
}
