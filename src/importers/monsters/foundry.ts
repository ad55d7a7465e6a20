// An NPC of Foundry's dnd5e system, as the stat block that its sheet shows.
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { groupBy } from '../../group-by.ts';
import { ABILITIES, ABILITY, type Ability, SKILLS } from '../../model/abilities.ts';
import type { Sliced } from '../../slices.ts';
import { refuse } from '../../text/refusal.ts';
import { listed, ordinal } from '../../text/words.ts';
import { usesOf } from '../foundry/activities.ts';
import { numberOf, type Roller } from '../foundry/formulas.ts';
import {
  applyChange,
  changesOf,
  type FoundryItem,
  inFeet,
  isInUse,
  itemOf,
  SKILL_KEYS,
  systemOf,
} from '../foundry/items.ts';
import {
  entryOf,
  isRecord,
  type Loose,
  listAt,
  numberAt,
  oneOf,
  recordAt,
  recordsAt,
  textAt,
  wordsAt,
} from '../loose.ts';
import { type Actor, descriptionOf } from './foundry-text.ts';
import type { Fields } from './monster.ts';
import { cellsOf, MOST_ITEMS, wordsOf } from './reading.ts';

const SECTIONS = {
  action: 'actions',
  bonus: 'bonus actions',
  reaction: 'reactions',
  legendary: 'legendary actions',
  mythic: 'mythic actions',
  lair: 'lair actions',
};
const SIZES = { sm: 'small', med: 'medium', lg: 'large', grg: 'gargantuan' };
const DEFENCES = { dr: 'resistances', dv: 'vulnerabilities', di: 'immunities', ci: 'condition immunities' };
const PHYSICAL = ['bludgeoning', 'piercing', 'slashing'];
const BYPASSES = { sil: 'silvered', ada: 'adamantine' };
/** They only explain the rules. */
const BOILERPLATE = /^(If a legendary creature has lair actions|The mere presence of a legendary creature)/;

export const isFoundryActor = (actor: Loose): boolean =>
  typeof actor.type === 'string' && isRecord(systemOf(actor).abilities) && isRecord(systemOf(actor).attributes);

interface Npc extends Actor {
  system: Loose;
  notes: string[];
}

/** The sum of the formulas at these paths. */
function bonusAt({ system, roller, notes }: Npc, ...paths: string[]): number {
  return paths.reduce((sum, path) => {
    const bonus = numberOf(textAt(system, path), roller);
    if (bonus === undefined) notes.push(`Not read: “${textAt(system, path)}” in ${path}`);
    return sum + (bonus ?? 0);
  }, 0);
}

/** Those that are always on. One that the sheet's numbers do not show is named. */
function* applyEffects(actor: Loose, items: FoundryItem[], notes: string[]): Sliced<void> {
  const own = recordsAt(actor, 'effects');
  const copied = own.map((effect) => textAt(effect, 'origin').split('.').at(-1));
  const passed = items.flatMap((item) =>
    isInUse(item) && !copied.includes(item.id) ? item.effects.filter((one) => one.transfer) : [],
  );
  for (const effect of [...own, ...passed].slice(0, MOST_ITEMS)) {
    yield;
    if (
      effect.disabled ||
      effect.type === 'enchantment' ||
      numberAt(effect, 'duration.seconds') ||
      numberAt(effect, 'duration.rounds')
    )
      continue;
    for (const change of changesOf(effect))
      if (
        /^(abilities|skills|traits|attributes|bonuses\.abilities)\./.test(change.key) &&
        !change.key.includes('.roll.')
      )
        applyChange(systemOf(actor), change);
      else notes.push(`Not read: the effect ${textAt(effect, 'name') || textAt(effect, 'label')}`);
  }
}

function rollerOf(system: Loose): Roller {
  const abilities = Object.fromEntries(ABILITY.options.map((one) => [one, numberAt(system, `abilities.${one}.value`)]));
  const modifiers = Object.fromEntries(ABILITY.options.map((one) => [one, modifierOf({ abilities }, one)]));
  const proficiency = proficiencyOf({ cr: numberAt(system, 'details.cr') });
  const passive = Object.entries(SKILL_KEYS).map(([key, skill]) => [
    key,
    {
      passive:
        10 + (modifiers[SKILLS[skill]] ?? 0) + Math.floor(proficiency * (numberAt(system, `skills.${key}.value`) ?? 0)),
    },
  ]);
  return {
    modifiers: modifiers as Record<Ability, number>,
    proficiency,
    spellAbility: oneOf(ABILITY.options, textAt(system, 'attributes.spellcasting')),
    data: { ...system, skills: Object.fromEntries(passive) },
  };
}

function acOf(npc: Npc): number | string {
  const { system, items, roller } = npc;
  const calc = textAt(system, 'attributes.ac.calc');
  const flat = numberAt(system, 'attributes.ac.flat') ?? numberAt(system, 'attributes.ac.value');
  if (flat && (calc === 'flat' || !calc)) return flat;
  const kindOf = (item?: FoundryItem): string =>
    textAt(item?.system, 'type.value') || textAt(item?.system, 'armor.type');
  const worn = (kind: RegExp): FoundryItem | undefined =>
    items.find((item) => item.type === 'equipment' && item.system.equipped && kind.test(kindOf(item)));
  const own = (item?: FoundryItem): number =>
    (numberAt(item?.system, 'armor.value') ?? 0) + (numberAt(item?.system, 'armor.magicalBonus') ?? 0);
  const suit = worn(/^(light|medium|heavy|natural)$/);
  const { dex: whole, con, wis, cha } = roller.modifiers;
  const [armor, shield] = [own(suit) || 10, own(worn(/^shield$/))];
  const dex = kindOf(suit) === 'heavy' ? 0 : Math.min(whole, numberAt(suit?.system, 'armor.dex') ?? whole);
  const formula = textAt(system, 'attributes.ac.formula') || '?';
  if (calc === 'custom') {
    const custom = numberOf(formula, { ...roller, data: { ...system, attributes: { ac: { armor, dex, flat } } } });
    return custom === undefined ? `(${formula})` : custom + shield + bonusAt(npc, 'attributes.ac.bonus');
  }
  const unarmoured = entryOf(
    { mage: 3, draconic: 3, unarmoredMonk: wis, unarmoredBarb: con, unarmoredBard: cha },
    calc,
  );
  const base = calc === 'natural' && flat ? flat : unarmoured === undefined ? armor + dex : 10 + whole + unarmoured;
  return base + shield + bonusAt(npc, 'attributes.ac.bonus');
}

/** Only those that differ from the ability's own modifier. */
function trainingOf(npc: Npc): Loose {
  const { system, roller } = npc;
  const total = (name: string, ability: Ability, times: string, ...bonuses: string[]): [string, number][] => {
    const extra = Math.floor((numberAt(system, times) ?? 0) * roller.proficiency) + bonusAt(npc, ...bonuses);
    return extra ? [[name, roller.modifiers[ability] + extra]] : [];
  };
  const saves = ABILITY.options.flatMap((one) =>
    total(one, one, `abilities.${one}.proficient`, `abilities.${one}.bonuses.save`, 'bonuses.abilities.save'),
  );
  const skills = Object.entries(SKILL_KEYS).flatMap(([key, skill]) =>
    total(
      skill,
      SKILLS[skill],
      `skills.${key}.value`,
      `skills.${key}.bonuses.check`,
      'bonuses.abilities.skill',
      'bonuses.abilities.check',
    ),
  );
  const initiative = bonusAt(npc, 'attributes.init.value', 'attributes.init.bonus');
  return {
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(skills),
    initiative: initiative ? roller.modifiers.dex + initiative : undefined,
  };
}

/** Before version 2.1, `physical` was the three types from nonmagical weapons. */
function defencesAt(system: Loose, key: string): string[] {
  const words = wordsAt(system, `traits.${key}.value`);
  const bypasses = words.includes('physical') ? ['mgc'] : wordsAt(system, `traits.${key}.bypasses`);
  const types = PHYSICAL.filter((type) => bypasses.length && (words.includes(type) || words.includes('physical')));
  const metals = listed(
    bypasses.flatMap((one) => entryOf(BYPASSES, one) ?? []),
    'or',
  );
  const proviso = `${types.join(', ')} from ${bypasses.includes('mgc') ? 'nonmagical ' : ''}attacks${metals && ` that aren't ${metals}`}`;
  return [
    ...(types.length ? [proviso] : []),
    textAt(system, `traits.${key}.custom`),
    ...words.filter((word) => word !== 'physical' && !types.includes(word)),
  ];
}

function speedOf({ system, roller }: Npc): unknown {
  const movement = { ...recordAt(system, 'attributes.movement'), ...recordAt(system, 'attributes.movement.speeds') };
  if (!Object.keys(movement).length) return wordsOf(Object.values(recordAt(system, 'attributes.speed')));
  const feet = (way: string): number | undefined =>
    inFeet(numberOf(textAt(movement, way), roller), textAt(movement, 'units'));
  return {
    ...Object.fromEntries(['walk', 'fly', 'swim', 'climb', 'burrow'].map((way) => [way, feet(way)])),
    hover: movement.hover,
  };
}

function headingOf(item: FoundryItem, activity: Loose | undefined, { system, roller }: Npc): string {
  const uses = usesOf(item.name, item.system, roller) ?? (activity && usesOf(item.name, activity, roller));
  const resistances = /^legendary resistance/i.test(item.name) && numberAt(system, 'resources.legres.max');
  const period = entryOf({ turn: 'Turn', 'short-rest': 'Short Rest' }, String(uses?.returns)) ?? 'Day';
  const recharge = typeof uses?.returns === 'object' && numberAt(uses.returns, 'recharge');
  const limit = resistances
    ? `${resistances}/Day`
    : recharge
      ? `Recharge ${recharge}${recharge < 6 ? '-6' : ''}`
      : uses && `${uses.max}/${period}`;
  const cost =
    /^(legendary|mythic)$/.test(textAt(activity, 'activation.type')) && numberAt(activity, 'activation.value');
  const labels = [
    !/\((recharge|\d)/i.test(item.name) && limit,
    cost && cost > 1 && !/\(costs/i.test(item.name) && `Costs ${cost} Actions`,
  ];
  return [item.name, ...labels.flatMap((label) => (label ? `(${label})` : []))].join(' ');
}

/** Of the spells that none of its words name. */
function spellcastingOf({ items, system, roller }: Npc, words: string): Loose[] {
  const spells = items.filter(({ type, name }) => type === 'spell' && !words.includes(name.toLowerCase()));
  const lists = groupBy(spells, (spell) => {
    const level = numberAt(spell.system, 'level') ?? 0;
    const daily = usesOf(spell.name, spell.system, roller)?.max;
    const slots = ['override', 'max', 'value']
      .map((key) => numberAt(system, `spells.spell${level}.${key}`))
      .find(Boolean);
    const isFree =
      !level || /^(atwill|innate)$/.test(textAt(spell.system, 'method') || textAt(spell.system, 'preparation.mode'));
    return daily ? `${daily}/day each` : isFree || !slots ? 'At will' : `${ordinal(level)} level (${slots} slots)`;
  });
  const lines = [...lists].map(([head, list]) => `${head}: ${list.map(({ name }) => name).join(', ')}`);
  const ability = roller.spellAbility ? `Its spellcasting ability is ${ABILITIES[roller.spellAbility]}.` : '';
  return lines.length ? [{ name: 'Spellcasting', desc: [ability, ...lines].join('\n') }] : [];
}

function* paragraphsOf(npc: Npc): Sliced<Loose> {
  const paragraphs: Loose[] = [];
  for (const item of npc.items) {
    const isRolled = item.activities.some(({ type }) => type === 'attack' || type === 'save');
    if (item.type === 'spell' || (item.type !== 'feat' && item.type !== 'weapon' && !isRolled)) continue;
    if (/^legendary actions$/i.test(item.name)) continue;
    yield;
    const activity =
      item.activities.find((one) => entryOf(SECTIONS, textAt(one, 'activation.type'))) ?? item.activities[0];
    const isTrait = item.properties.includes('trait') && !item.activities.some(({ type }) => type === 'attack');
    const desc = descriptionOf(item, npc, npc.notes);
    if (BOILERPLATE.test(desc)) continue;
    const section =
      (!isTrait && entryOf(SECTIONS, textAt(activity, 'activation.type'))) ||
      (/^multiattack/i.test(item.name) || item.type === 'weapon' ? 'actions' : 'traits');
    paragraphs.push({ section, name: headingOf(item, activity, npc), desc });
  }
  yield;
  const spells = spellcastingOf(
    npc,
    paragraphs
      .map(({ desc }) => desc)
      .join()
      .toLowerCase(),
  );
  return Object.fromEntries(groupBy([...paragraphs, ...spells], ({ section }) => section ?? 'traits'));
}

export function* foundryFields(actor: Loose): Sliced<Fields> {
  if (actor.type === 'character') refuse("It is a player's character. Use `/character import`.");
  if (actor.type !== 'npc') refuse('It is not an NPC.');
  const system = systemOf(actor);
  const documents = recordsAt(actor, 'items');
  const notes = documents.length > MOST_ITEMS ? [`Not read: its items past the first ${MOST_ITEMS}`] : [];
  const items: FoundryItem[] = [];
  for (const document of documents.slice(0, MOST_ITEMS)) {
    items.push(itemOf(document));
    yield;
  }
  yield* applyEffects(actor, items, notes);
  const npc = { name: textAt(actor, 'name'), system, items, roller: rollerOf(system), notes };
  if (listAt(system, 'traits.dm.amount').some(Boolean)) notes.push('Not read: its changes to the damage that it takes');
  for (const kind of ['mwak', 'rwak', 'msak', 'rsak', 'spell'])
    if (/[1-9@]/.test(wordsOf(recordAt(system, `bonuses.${kind}`))))
      notes.push(`Not read: its bonus in bonuses.${kind}`);
  const size = textAt(system, 'traits.size');
  const subtype = textAt(system, 'details.type.subtype');
  const { units: _u, ranges, ...senses } = recordAt(system, 'attributes.senses');
  const numbers = {
    name: actor.name,
    hp: numberAt(system, 'attributes.hp.max') || textAt(system, 'attributes.hp.formula'),
    ac: acOf(npc),
    speed: speedOf(npc),
    size: entryOf(SIZES, size) ?? size,
    type:
      textAt(system, 'details.type.value').replace('custom', textAt(system, 'details.type.custom')) ||
      textAt(system, 'details.type'),
    subtype,
    cr: textAt(system, 'details.cr'),
    ...Object.fromEntries(ABILITY.options.map((one) => [one, textAt(system, `abilities.${one}.value`)])),
    ...trainingOf(npc),
    ...Object.fromEntries(Object.entries(DEFENCES).map(([key, column]) => [column, defencesAt(system, key)])),
    senses:
      wordsOf(
        Object.fromEntries(Object.entries({ ...senses, ...recordAt({ ranges }, 'ranges') }).filter(([, feet]) => feet)),
      ) || textAt(system, 'traits.senses'),
    'legendary desc': numberAt(system, 'resources.legact.max'),
  };
  return { cells: cellsOf({ ...numbers, ...(yield* paragraphsOf(npc)) }), notes };
}
