// The items of a Foundry actor, in the shape that version 4 of the dnd5e system gave them.
import { spend } from '../../budget.ts';
import type { Skill } from '../../model/abilities.ts';
import {
  entryOf,
  isRecord,
  type Loose,
  listAt,
  nameAt,
  numberAt,
  recordAt,
  recordsAt,
  textAt,
  valueAt,
  wordsAt,
} from '../loose.ts';

export interface FoundryItem {
  id: string;
  name: string;
  type: string;
  system: Loose;
  /** The keys of its properties, such as `fin` and `mgc`. */
  properties: string[];
  activities: Loose[];
  effects: Loose[];
  flags: Loose;
}

/** Before Foundry 10 it was called `data`. */
export const systemOf = (document: unknown): Loose =>
  recordAt(document, valueAt(document, 'system') ? 'system' : 'data');

export interface Change {
  /** Without `system.` */
  key: string;
  mode: (typeof MODES)[number];
  value: string;
}

const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'] as const;

export const changesOf = (effect: Loose): Change[] =>
  [...recordsAt(effect, 'changes'), ...recordsAt(effect, 'system.changes')].map((change) => ({
    key: textAt(change, 'key').replace(/^(system|data)\./, ''),
    mode: MODES[numberAt(change, 'mode') ?? -1] ?? MODES.find((mode) => mode === change.type) ?? 'custom',
    value: (typeof change.value === 'boolean' ? String(change.value) : textAt(change, 'value')).replaceAll('"', ''),
  }));

function changed(old: unknown, { mode, value }: Change, isList: boolean): unknown {
  if (isList) {
    const others = mode === 'add' ? wordsAt({ old }, 'old') : [];
    return value.startsWith('-') ? others.filter((one) => one !== value.slice(1)) : [...others, value];
  }
  const [before, by] = [numberAt({ old }, 'old'), numberAt({ value }, 'value')];
  if (value === 'true' || value === 'false') return value === 'true';
  if (mode === 'override' || old === undefined || old === '') return value;
  if (before === undefined || by === undefined) return mode === 'add' ? `${textAt({ old }, 'old')} + ${value}` : value;
  const numbers = { multiply: before * by, downgrade: Math.min(before, by), upgrade: Math.max(before, by) };
  return entryOf(numbers, mode) ?? before + by;
}

const LISTS = /^(properties|damage\.base\.types|traits\.\w+\.(value|bypasses))$/;
const DEEPEST = 6;

/** As Foundry applies an effect, to the data itself. */
export function applyChange(to: Loose, change: Change): void {
  const keys = change.key.split('.');
  if (keys.length > DEEPEST || keys.some((key) => key in Object.prototype)) return;
  spend(10);
  const last = keys.pop() as string;
  let holder = to;
  for (const key of keys) {
    if (!isRecord(holder[key])) holder[key] = {};
    holder = holder[key] as Loose;
  }
  holder[last] = changed(holder[last] ?? undefined, change, LISTS.test(change.key));
}

/** The enchantments that have been put on it, and not those that it can put on others. */
function enchant(item: FoundryItem): void {
  const offered = new Set(item.activities.flatMap((activity) => recordsAt(activity, 'effects').map(({ _id }) => _id)));
  const applied = item.effects.filter((one) => one.type === 'enchantment' && !one.disabled && !offered.has(one._id));
  for (const change of applied.flatMap(changesOf)) {
    const [, type, key = change.key] = /^activities\[(\w+)\]\.(.+)/.exec(change.key) ?? [];
    if (key === 'name' && !type) item.name = nameAt({ name: change.value.replace('{}', () => item.name) }, 'name');
    else
      for (const to of type ? item.activities.filter((one) => one.type === type) : [item.system])
        applyChange(to, { ...change, key });
  }
}

const HEALING = ['healing', 'temphp'];

/** Until version 4 an item did one thing, and kept it among its own fields. */
function olderActivities(system: Loose): Loose[] {
  const actionType = textAt(system, 'actionType');
  if (!actionType && !textAt(system, 'activation.type')) return [];
  const parts = listAt(system, 'damage.parts').map((part, index) => ({
    custom: { enabled: true, formula: textAt(part, '0') },
    types: wordsAt(part, '1'),
    scaling: !index &&
      /^(level|cantrip)$/.test(textAt(system, 'scaling.mode')) && {
        mode: 'whole',
        formula: textAt(system, 'scaling.formula'),
      },
  }));
  const [, reach, classification] = /^([mr])([ws])ak$/.exec(actionType) ?? [];
  const isHealing = actionType === 'heal' || parts.some(({ types }) => HEALING.includes(types[0] ?? ''));
  const scaling = textAt(system, 'save.scaling');
  const hasSave = Boolean(textAt(system, 'save.ability'));
  const shape = textAt(system, 'target.type');
  const consumes =
    textAt(system, 'consume.type') === 'charges' || textAt(system, 'consume.target').startsWith('resources.');
  return [
    {
      type: reach ? 'attack' : hasSave ? 'save' : isHealing ? 'heal' : parts.length ? 'damage' : 'utility',
      activation: { type: textAt(system, 'activation.type'), value: numberAt(system, 'activation.cost') },
      consumption: {
        targets: consumes
          ? [{ type: 'itemUses', target: textAt(system, 'consume.target'), value: valueAt(system, 'consume.amount') }]
          : [{ type: 'itemUses' }],
      },
      range: system.range,
      duration: system.duration,
      target: {
        template: { type: shape, size: valueAt(system, 'target.value'), units: valueAt(system, 'target.units') },
        affects: { type: shape, count: valueAt(system, 'target.value') },
      },
      ability: system.ability,
      attack: {
        bonus: system.attackBonus ?? valueAt(system, 'attack.bonus'),
        flat: valueAt(system, 'attack.flat'),
        type: {
          value: reach === 'r' ? 'ranged' : 'melee',
          classification: classification === 's' ? 'spell' : 'weapon',
        },
      },
      save: {
        ability: textAt(system, 'save.ability'),
        dc: {
          calculation: entryOf({ flat: '', spell: 'spellcasting' }, scaling) ?? scaling,
          formula: valueAt(system, 'save.dc'),
        },
      },
      damage: { parts, onSave: numberAt(system, 'level') === 0 ? 'none' : 'half' },
      healing: parts[0],
      otherFormula: system.formula,
    },
  ];
}

function propertiesOf(system: Loose): string[] {
  const flags = { ...recordAt(system, 'properties'), ...recordAt(system, 'components') };
  return Array.isArray(system.properties)
    ? wordsAt(system, 'properties')
    : Object.keys(flags).filter((key) => flags[key] === true);
}

export function itemOf(document: Loose): FoundryItem {
  const system = systemOf(document);
  const item = {
    id: textAt(document, '_id'),
    name: nameAt(document, 'name'),
    type: textAt(document, 'type'),
    system,
    properties: [],
    activities: system.activities ? recordsAt(system, 'activities') : olderActivities(system),
    effects: recordsAt(document, 'effects'),
    flags: recordAt(document, 'flags.dnd5e'),
  };
  enchant(item);
  return { ...item, properties: propertiesOf(system) };
}

/** Enchantments are applied to the actor's own data, so call it once. */
export const itemsOf = (actor: unknown): FoundryItem[] => recordsAt(actor, 'items').map(itemOf);

const FEET_IN = { ft: 1, m: 10 / 3, mi: 5280, km: 3300 };

/** Foundry counts 1.5 m as 5 ft. */
export const inFeet = (length: number | undefined, units: string): number | undefined =>
  length && Math.round(length * (entryOf(FEET_IN, units) ?? 1));

export const SKILL_KEYS: Record<string, Skill> = {
  acr: 'acrobatics',
  ani: 'animal-handling',
  arc: 'arcana',
  ath: 'athletics',
  dec: 'deception',
  his: 'history',
  ins: 'insight',
  itm: 'intimidation',
  inv: 'investigation',
  med: 'medicine',
  nat: 'nature',
  prc: 'perception',
  prf: 'performance',
  per: 'persuasion',
  rel: 'religion',
  slt: 'sleight-of-hand',
  ste: 'stealth',
  sur: 'survival',
};

/** Whether its magic works. Until version 3.2, 1 was an attunement that is lacking. */
export const isAwake = ({ system }: FoundryItem): boolean =>
  system.attunement !== 1 && (system.attunement !== 'required' || system.attuned === true);

export const isInUse = (item: FoundryItem): boolean =>
  item.system.equipped !== false && isAwake(item) && item.type !== 'spell';
