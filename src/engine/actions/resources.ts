// Counted uses, and when they come back.

import { spend } from '../../budget.ts';
import { CLASSES } from '../../content/classes/basics.ts';
import type { ClassLevel, KnownSpell } from '../../model/classes.ts';
import type { Creature } from '../../model/creature.ts';
import type { Resource } from '../../model/resource.ts';
import type { Sheet } from '../../model/sheet.ts';
import { fold } from '../../text/typed.ts';
import { refTo, type Scene } from '../scene.ts';

const LIMIT =
  /^(.+?) ?\((?:recharges? ([1-6])(?: ?\S ?6)?|(?:([1-9]\d?) ?\/ ?|recharges? after an? )(turn|day|(?:short or )?long rest|short rest))\)/i;
const RETURNS: Record<string, Resource['returns']> = { turn: 'turn', day: 'long-rest', 'long rest': 'long-rest' };

export const resourceId = (name: string): string => fold(name).replaceAll(' ', '-');

/** A stat block gives an action's limit in its name: "Web (Recharge 5-6)", "Sting (3/Day)". */
export function resourceIn(text: string): Resource | undefined {
  const [, name, recharge, count = '1', period = ''] = (text.includes('(') && LIMIT.exec(text)) || [];
  if (!name) return undefined;
  const returns = recharge ? { recharge: Number(recharge) } : (RETURNS[period.toLowerCase()] ?? 'short-rest');
  return { id: resourceId(name), name, max: Number(count), returns };
}

const dailyUses = ({ name, uses }: KnownSpell): Resource[] =>
  typeof uses === 'number' ? [{ id: resourceId(name), name, max: uses, returns: 'long-rest' }] : [];

/** Those that the sheet lists, its daily spells, and the limits in the names of its attacks. Of two with one id, the first. */
export function resourcesOf({ resources = [], spells = [], attacks = [] }: Sheet): Resource[] {
  const implied = [...spells.flatMap(dailyUses), ...attacks.flatMap(({ name }) => resourceIn(name) ?? [])];
  if (!implied.length) return resources;
  spend(resources.length + implied.length);
  const byId = new Map<string, Resource>();
  for (const one of [...resources, ...implied]) if (!byId.has(one.id)) byId.set(one.id, one);
  return [...byId.values()];
}

export const resourceById = ({ sheet }: Creature, id: string): Resource | undefined =>
  resourcesOf(sheet).find((resource) => resource.id === id);

export const usesLeft = ({ used }: Creature, { id, max }: Resource): number =>
  Math.max(0, max - (used && Object.hasOwn(used, id) ? (used[id] ?? 0) : 0));

export const SLOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const slotId = (level: number): string => `slot-${level}`;

export const slotResource = (level: number, max: number): Resource => ({
  id: slotId(level),
  name: `Level ${level} slots`,
  max,
  returns: 'long-rest',
});

const hasUnknownSubclass = ({ name, subclass }: ClassLevel): boolean =>
  subclass !== undefined && subclass !== CLASSES[name].subclass[0];

/** With no slots on its sheet a caster counts none, unless its classes are known to give none. */
export const countsSlots = ({ classes = [], resources = [] }: Sheet): boolean =>
  resources.some(({ id }) => id.startsWith('slot-')) || (classes.length > 0 && !classes.some(hasUnknownSubclass));

export function slotsLeft(creature: Creature, level: number): number {
  const slots = resourceById(creature, slotId(level));
  return slots ? usesLeft(creature, slots) : 0;
}

/** A warlock's spells of this level and above are each cast once, and hold no lower spell. */
export const ARCANUM_FROM = 6;

/** The level of the lowest slot left that holds a spell of this level. */
export function lowestSlot(creature: Creature, least = 1): number | undefined {
  const hasArcanum = creature.sheet.classes?.some(({ name, level }) => name === 'warlock' && level > 10);
  const holds = (level: number): boolean =>
    level === least || (level > least && !(hasArcanum && level >= ARCANUM_FROM));
  return SLOT_LEVELS.find((level) => holds(level) && slotsLeft(creature, level));
}

/** Counts that no longer belong to anything on the sheet are dropped. */
function keepCount(creature: Creature, changed: Resource, left: number): void {
  const used = resourcesOf(creature.sheet)
    .map((one) => [one.id, one.max - (one.id === changed.id ? left : usesLeft(creature, one))] as const)
    .filter(([, count]) => count);
  creature.used = used.length ? Object.fromEntries(used) : undefined;
}

export function setLeft(scene: Scene, creature: Creature, changed: Resource, left: number, face?: number): void {
  keepCount(creature, changed, left);
  const { name, max } = changed;
  scene.events.push({ type: 'resource', who: refTo(creature), name, left, max, face, dmOnly: !creature.owner });
}

export function spendResource(scene: Scene, creature: Creature, id: string, amount = 1): void {
  const resource = resourceById(creature, id);
  if (resource) setLeft(scene, creature, resource, Math.max(0, usesLeft(creature, resource) - amount));
}

export function regainResource(scene: Scene, creature: Creature, id: string, amount: number, upTo?: boolean): void {
  const resource = resourceById(creature, id);
  if (!resource) return;
  const left = usesLeft(creature, resource);
  if (!upTo || left < amount) setLeft(scene, creature, resource, Math.min(resource.max, upTo ? amount : left + amount));
}

const depleted = (creature: Creature): Resource[] =>
  creature.used ? resourcesOf(creature.sheet).filter((one) => usesLeft(creature, one) < one.max) : [];

export function regainAtTurnStart(scene: Scene, creature: Creature): void {
  for (const resource of depleted(creature)) {
    const { id, max, returns } = resource;
    if (returns === 'turn') setLeft(scene, creature, resource, max);
    if (typeof returns === 'string') continue;
    const face = scene.roller(6, `${creature.id} ${id}`);
    setLeft(scene, creature, resource, face >= returns.recharge ? max : usesLeft(creature, resource), face);
  }
}

/** `limits` holds how much comes back, by id, of those that do not return whole. */
export function regainAfterRest(scene: Scene, creature: Creature, isLong: boolean, limits?: Map<string, number>): void {
  const resources = depleted(creature).flatMap((resource) => {
    const { id, name, max, returns, perShortRest = 0 } = resource;
    const amount = limits?.get(id) ?? (isLong || returns !== 'long-rest' ? max : perShortRest);
    const left = Math.min(max, usesLeft(creature, resource) + amount);
    keepCount(creature, resource, left);
    return amount ? [{ name, left, max }] : [];
  });
  if (resources.length)
    scene.events.push({ type: 'regained', who: refTo(creature), resources, dmOnly: !creature.owner });
}
