// The items of a Foundry actor, in the shape that version 4 of the dnd5e system gave them.
import type { Skill } from '../../model/abilities.ts';
import { entryOf, type Loose, nameAt, recordAt, recordsAt, textAt, valueAt, wordsAt } from '../loose.ts';
import { enchant } from './enchantments.ts';
import { olderActivities } from './older-items.ts';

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

function propertiesOf(system: Loose): string[] {
  const flags = { ...recordAt(system, 'properties'), ...recordAt(system, 'components') };
  return Array.isArray(system.properties)
    ? wordsAt(system, 'properties')
    : Object.keys(flags).filter((key) => flags[key] === true);
}

/** Enchantments are applied to the document's own data, so call it once. */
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
