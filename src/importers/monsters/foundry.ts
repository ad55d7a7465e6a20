// An NPC of Foundry's dnd5e system, as the stat block that its sheet shows.
import { modifierOf, proficiencyOf } from '../../engine/rolls/bonuses.ts';
import { groupBy } from '../../group-by.ts';
import { ABILITIES, ABILITY, type Ability, SKILLS } from '../../model/abilities.ts';
import type { Sliced } from '../../slices.ts';
import { refuse } from '../../text/refusal.ts';
import { listed, ordinal } from '../../text/words.ts';
import { acOf, bonusAt, defencesAt, type FoundryActor, lastingEffects, sizeOf } from '../foundry/actor.ts';
import { applyChange, changesOf } from '../foundry/changes.ts';
import { numberOf, type Roller } from '../foundry/formulas.ts';
import { type FoundryItem, inFeet, itemOf, SKILL_KEYS, systemOf } from '../foundry/items.ts';
import { usesOf } from '../foundry/uses.ts';
import { entryOf, isRecord, type Loose, listAt, numberAt, oneOf, recordAt, recordsAt, textAt } from '../loose.ts';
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
const DEFENCES = { dr: 'resistances', dv: 'vulnerabilities', di: 'immunities', ci: 'condition immunities' };
/** They only explain the rules. */
const BOILERPLATE = /^(If a legendary creature has lair actions|The mere presence of a legendary creature)/;

export const isFoundryActor = (actor: Loose): boolean =>
  typeof actor.type === 'string' && isRecord(systemOf(actor).abilities) && isRecord(systemOf(actor).attributes);

interface Npc extends Actor, FoundryActor {
  notes: string[];
}

/** One that the sheet's numbers do not show is named. */
function* applyEffects(actor: Loose, items: FoundryItem[], notes: string[]): Sliced<void> {
  for (const { effect } of lastingEffects(actor, items).slice(0, MOST_ITEMS)) {
    yield;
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

function defenceWords(system: Loose, key: string): string[] {
  const { words, bypassed, typed } = defencesAt(system, key);
  if (!bypassed) return [typed, ...words];
  const { types, unless } = bypassed;
  const metals = listed(
    unless.filter((one) => one !== 'magical'),
    'or',
  );
  const attacks = `${unless.includes('magical') ? 'nonmagical ' : ''}attacks${metals && ` that aren't ${metals}`}`;
  return [`${types.join(', ')} from ${attacks}`, typed, ...words];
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
  const unread = (path: string): void => void notes.push(`Not read: “${textAt(system, path)}” in ${path}`);
  const npc = { name: textAt(actor, 'name'), system, items, roller: rollerOf(system), unread, notes };
  if (listAt(system, 'traits.dm.amount').some(Boolean)) notes.push('Not read: its changes to the damage that it takes');
  for (const kind of ['mwak', 'rwak', 'msak', 'rsak', 'spell'])
    if (/[1-9@]/.test(wordsOf(recordAt(system, `bonuses.${kind}`))))
      notes.push(`Not read: its bonus in bonuses.${kind}`);
  const subtype = textAt(system, 'details.type.subtype');
  const { units: _u, ranges, ...senses } = recordAt(system, 'attributes.senses');
  const numbers = {
    name: actor.name,
    hp: numberAt(system, 'attributes.hp.max') || textAt(system, 'attributes.hp.formula'),
    ac: acOf(npc),
    speed: speedOf(npc),
    size: sizeOf(system) ?? textAt(system, 'traits.size'),
    type:
      textAt(system, 'details.type.value').replace('custom', textAt(system, 'details.type.custom')) ||
      textAt(system, 'details.type'),
    subtype,
    cr: textAt(system, 'details.cr'),
    ...Object.fromEntries(ABILITY.options.map((one) => [one, textAt(system, `abilities.${one}.value`)])),
    ...trainingOf(npc),
    ...Object.fromEntries(Object.entries(DEFENCES).map(([key, column]) => [column, defenceWords(system, key)])),
    senses:
      wordsOf(
        Object.fromEntries(Object.entries({ ...senses, ...recordAt({ ranges }, 'ranges') }).filter(([, feet]) => feet)),
      ) || textAt(system, 'traits.senses'),
    'legendary desc': numberAt(system, 'resources.legact.max'),
  };
  return { cells: cellsOf({ ...numbers, ...(yield* paragraphsOf(npc)) }), notes };
}
