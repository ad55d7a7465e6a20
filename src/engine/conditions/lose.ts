// Losing a condition, or some stacks of one.

import { spend } from '../../budget.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Ending } from '../../model/events.ts';
import { queueEnding } from '../actions/trigger-queue.ts';
import { maxHpOf } from '../creatures/stats.ts';
import { conditionById, conditionOf, emit, labelOf, type Scene } from '../scene.ts';
import { stacksOf } from './held.ts';

export const hasLostItsCause = ({ applications }: Creature, application: Application): boolean =>
  application.while !== undefined &&
  !applications.some(({ condition, source }) => condition === application.while && source === application.source);

/** Emits an event for each condition that is gone or has fewer stacks, but none if another application keeps it going. */
export function endApplications(
  scene: Scene,
  creature: Creature,
  ends: (application: Application) => boolean,
  why: Ending,
  cause?: string,
): void {
  spend(creature.applications.length / 100);
  if (!creature.applications.some(ends)) return;
  const ended = creature.applications.filter(ends);
  creature.applications = creature.applications.filter((application) => !ended.includes(application));
  if (ended.some(({ extraHp }) => extraHp)) creature.hp = Math.min(creature.hp, maxHpOf(creature));
  for (const [id, application] of new Map(ended.map((one) => [one.condition, one]))) {
    const left = stacksOf(creature, id);
    const removed = ended.reduce((sum, { condition, stacks = 0 }) => sum + (condition === id ? stacks : 0), 0);
    if (left && !removed) continue;
    queueEnding(scene, creature, application);
    const condition = labelOf(conditionOf(scene.rules, application));
    const lasting = application.lasting && true;
    emit(scene, creature, {
      type: 'lost',
      condition,
      why,
      cause,
      lasting,
      stacks: removed ? { removed, left } : undefined,
    });
  }
  endApplications(scene, creature, (one) => hasLostItsCause(creature, one), 'cancelled');
}

/** Adds or removes stacks, between 0 and the cap. It emits nothing: the caller's event reports the change. */
export function shiftStacks(
  scene: Scene,
  creature: Creature,
  id: string,
  change: number,
): { from: number; to: number } {
  const from = stacksOf(creature, id);
  const immune = change > 0 && creature.sheet.immune?.includes(id);
  const max = Math.max(from, conditionById(scene.rules, id).stacks?.max ?? 1);
  const to = immune ? from : Math.max(0, Math.min(from + change, max));
  const own = creature.applications.filter(({ condition }) => condition === id);
  if (to > from) {
    const lasting = own.find(({ expiry, save, concentration }) => !expiry && !save && !concentration);
    if (lasting) lasting.stacks = (lasting.stacks ?? 0) + to - from;
    else creature.applications.push({ condition: id, stacks: to - from });
  }
  let surplus = from - to;
  for (const application of own) {
    const taken = Math.max(0, Math.min(surplus, application.stacks ?? 1));
    application.stacks = (application.stacks ?? 1) - taken;
    surplus -= taken;
  }
  creature.applications = creature.applications.filter(({ stacks }) => stacks !== 0);
  return { from, to };
}

/** Removes a condition, or only so many of its stacks. */
export function clear(
  scene: Scene,
  creature: Creature,
  id: string,
  stacks?: number,
  why: Ending = 'cleared',
  cause?: string,
): void {
  const condition = scene.rules.get(id);
  if (stacks === undefined || !condition?.stacks) {
    endApplications(scene, creature, (application) => application.condition === id, why, cause);
    return;
  }
  const { from, to } = shiftStacks(scene, creature, id, -stacks);
  if (from === to) return;
  emit(scene, creature, {
    type: 'lost',
    condition: labelOf(condition),
    why,
    cause,
    stacks: { removed: from - to, left: to },
  });
}
