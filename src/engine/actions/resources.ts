// Counted uses, and when they come back.
import type { Resource } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Sheet } from '../../model/sheet.ts';
import { fold } from '../../text/typed.ts';
import { refTo, type Scene } from '../scene.ts';

const LIMIT =
  /^(.+?) ?\((?:recharges? ([1-6])(?: ?\S ?6)?|(?:([1-9]\d?) ?\/ ?|recharges? after an? )(turn|day|(?:short or )?long rest|short rest))\)/i;
const RETURNS: Record<string, Resource['returns']> = { turn: 'turn', day: 'long-rest', 'long rest': 'long-rest' };

/** A stat block gives an action's limit in its name: "Web (Recharge 5-6)", "Sting (3/Day)". */
export function resourceIn(text: string): Resource | undefined {
  const [, name, recharge, count = '1', period = ''] = (text.includes('(') && LIMIT.exec(text)) || [];
  if (!name) return undefined;
  const returns = recharge ? { recharge: Number(recharge) } : (RETURNS[period.toLowerCase()] ?? 'short-rest');
  return { id: fold(name).replaceAll(' ', '-'), name, max: Number(count), returns };
}

export const resourcesOf = ({ attacks = [] }: Sheet): Resource[] =>
  attacks.flatMap(({ name }) => resourceIn(name) ?? []);

export const resourceById = ({ sheet }: Creature, id: string): Resource | undefined =>
  resourcesOf(sheet).find((resource) => resource.id === id);

export const usesLeft = ({ used }: Creature, { id, max }: Resource): number =>
  Math.max(0, max - (used && Object.hasOwn(used, id) ? (used[id] ?? 0) : 0));

/** Counts that no longer belong to anything on the sheet are dropped. */
function setLeft(scene: Scene, creature: Creature, changed: Resource, left: number, face?: number): void {
  const used = resourcesOf(creature.sheet)
    .map((one) => [one.id, one.max - (one.id === changed.id ? left : usesLeft(creature, one))] as const)
    .filter(([, count]) => count);
  creature.used = used.length ? Object.fromEntries(used) : undefined;
  const { name, max } = changed;
  scene.events.push({ type: 'resource', who: refTo(creature), name, left, max, face, dmOnly: !creature.owner });
}

export function spendResource(scene: Scene, creature: Creature, id: string): void {
  const resource = resourceById(creature, id);
  if (resource) setLeft(scene, creature, resource, Math.max(0, usesLeft(creature, resource) - 1));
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

export function regainAfterRest(scene: Scene, creature: Creature, isLong: boolean): void {
  for (const resource of depleted(creature))
    if (isLong || resource.returns !== 'long-rest') setLeft(scene, creature, resource, resource.max);
}
