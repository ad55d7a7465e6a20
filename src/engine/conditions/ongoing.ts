// The damage that conditions deal.

import { spend } from '../../budget.ts';
import { added, flat, times } from '../../dice/dice.ts';
import type { Application } from '../../model/application.ts';
import type { Timing } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { type Damage, merged, rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import { rollSave } from '../rolls/saves.ts';
import type { Scene } from '../scene.ts';
import { diceOf, type Held, hasTicksLeft, heldBy, strongest } from './held.ts';
import { endApplications } from './lose.ts';

/** Only the highest amount applies. If the condition stacks, every stack counts, each with its own die and type. */
export function ongoingDamage({ condition, stacks, applications, impliedBy }: Held): Damage[] {
  const active: (Application | undefined)[] =
    impliedBy || !applications.length ? [undefined] : applications.filter(hasTicksLeft);
  const damage = (application?: Application): Damage => ({
    dice: diceOf(condition, application),
    type: application?.type ?? condition.ongoing?.type,
  });
  if (!active.length) return [];
  if (condition.stacks && !condition.ongoing?.plusStacks) {
    // The cap may have been lowered since the stacks were gained.
    let left = stacks;
    return merged(
      active.flatMap((one) => {
        const counted = Math.min(left, one?.stacks ?? 1);
        left -= counted;
        return counted ? { ...damage(one), dice: times(damage(one).dice, counted) } : [];
      }),
    );
  }
  const highest = damage(strongest(condition, applications.filter(hasTicksLeft)));
  return [condition.stacks ? { ...highest, dice: added(highest.dice, flat(stacks)) } : highest];
}

/** By name, which gives the rules' order: bleeding, corroded, poisoned. */
export const dueAt = (held: Held[], when: Timing): Held[] =>
  held
    .filter(({ condition }) => condition.ongoing?.when === when)
    .sort((a, b) => (a.condition.id < b.condition.id ? -1 : 1));

/** Returns how much was dealt. */
export function dealOngoingDamage(scene: Scene, creature: Creature, held: Held): number {
  const damage = ongoingDamage(held).filter(({ dice }) => dice.pools.length || dice.flat);
  for (const { expiry } of held.applications) if (expiry?.kind === 'rounds' && expiry.ticks) expiry.ticks--;
  if (!damage.length || !isAlive(creature) || isMarker(creature)) return 0;
  const save = held.applications[0]?.lasting?.resistedBy;
  if (save && rollSave(scene, creature, { ...save, purpose: `against ${held.condition.name}` }).success) return 0;
  return totalOf(takeDamage(scene, creature, rollDamage(scene, damage, false, creature), { cause: held.condition }));
}

export function tick(scene: Scene, creature: Creature, when: Timing): void {
  for (const held of dueAt(heldBy(scene.rules, creature), when)) {
    // An earlier tick may have ended it.
    if (held.applications.every((application) => creature.applications.includes(application)))
      dealOngoingDamage(scene, creature, held);
  }
}

export function countDamageDealt(scene: Scene, creature: Creature, application: Application, dealt: number): void {
  const most = application.lasting?.endsAfterDealing;
  if (!most) return;
  application.count = Math.min(most, (application.count ?? 0) + dealt);
  if (application.count === most)
    endApplications(scene, creature, (one) => one === application, 'cancelled', `it has dealt ${most} damage`);
}

const ticksWithSource = ({ lasting }: Application): boolean => lasting?.ongoing?.when === 'source-turn-start';

/** Whether `tickFrom` has anything to do. Asked once, it spares each member of a shared turn a search of the table. */
export const anyTicksWithSource = ({ table }: Scene): boolean =>
  table.creatures.some(({ applications }) => applications.some(ticksWithSource));

/** As its turn starts: the damage to those that it has swallowed or clings to. */
export function tickFrom(scene: Scene, { id }: Creature): void {
  const isDue = (one: Application): boolean => one.source === id && ticksWithSource(one);
  spend(scene.table.creatures.length / 5);
  for (const creature of scene.table.creatures)
    if (creature.applications.some(isDue))
      for (const held of heldBy(scene.rules, creature))
        for (const one of held.applications.filter(isDue))
          countDamageDealt(scene, creature, one, dealOngoingDamage(scene, creature, { ...held, applications: [one] }));
}
