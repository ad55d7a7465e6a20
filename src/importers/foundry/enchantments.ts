// The enchantments on a Foundry item, applied to its data.
import { entryOf, isRecord, type Loose, nameAt, recordAt, recordsAt, textAt, wordsAt } from '../loose.ts';
import { applyChange, type Change, changesOf } from './changes.ts';

interface Enchantable {
  name: string;
  system: Loose;
  activities: Loose[];
  effects: Loose[];
}

const LONGEST_JSON = 1000;

/** Keys from before version 4, which Foundry still honours. */
const MOVED = {
  ability: 'activities[attack].attack.ability',
  'attack.bonus': 'activities[attack].attack.bonus',
  'attack.flat': 'activities[attack].attack.flat',
  'damage.bonus': 'damageBonus',
  'damage.types': 'damage.base.types',
};

function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value.slice(0, LONGEST_JSON)) : value;
  } catch {
    return undefined;
  }
}

/** `[["2d6", "fire"]]`, or a part as an activity keeps one. What is neither gets a formula that cannot be worked out. */
function addDamage({ activities }: Enchantable, { given, mode }: Change): void {
  const json = parsed(given);
  const part = isRecord(json)
    ? json
    : { custom: { enabled: true, formula: textAt(json, '0.0') || '?' }, types: wordsAt(json, '0.1') };
  for (const activity of activities.filter(({ type }) => type === 'attack' || type === 'damage' || type === 'save')) {
    const others = mode === 'override' ? [] : recordsAt(activity, 'damage.parts');
    activity.damage = { ...recordAt(activity, 'damage'), parts: [...others, part] };
  }
}

/** Those that have been put on it, and not those that it can put on others. */
export function enchant(item: Enchantable): void {
  const offered = new Set(item.activities.flatMap((activity) => recordsAt(activity, 'effects').map(({ _id }) => _id)));
  const applied = item.effects.filter((one) => one.type === 'enchantment' && !one.disabled && !offered.has(one._id));
  for (const change of applied.flatMap(changesOf)) {
    const path = entryOf(MOVED, change.key) ?? change.key;
    const [, type, key = path] = /^activities\[(\w+)\]\.(.+)/.exec(path) ?? [];
    const holders = type ? item.activities.filter((one) => one.type === type) : [item.system];
    if (key === 'name' && !type) item.name = nameAt({ name: change.value.replace('{}', () => item.name) }, 'name');
    else if (key === 'damage.parts') addDamage(type ? { ...item, activities: holders } : item, change);
    else for (const holder of holders) applyChange(holder, { ...change, key });
  }
}
