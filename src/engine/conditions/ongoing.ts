// The damage that conditions deal.

import { added, flat, times } from '../../dice/dice.ts';
import type { Application } from '../../model/application.ts';
import type { Timing } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { type Damage, merged, rollDamage, takeDamage } from '../health/damage.ts';
import type { Scene } from '../scene.ts';
import { diceOf, type Held, hasTicksLeft, heldBy, strongest } from './held.ts';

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

export function dealOngoingDamage(scene: Scene, creature: Creature, held: Held): void {
  const damage = ongoingDamage(held);
  for (const { expiry } of held.applications) if (expiry?.kind === 'rounds' && expiry.ticks) expiry.ticks--;
  if (damage.length && isAlive(creature) && !isMarker(creature))
    takeDamage(scene, creature, rollDamage(scene, damage, false, creature), { cause: held.condition });
}

export function tick(scene: Scene, creature: Creature, when: Timing): void {
  for (const held of dueAt(heldBy(scene.rules, creature), when)) {
    // An earlier tick may have ended it.
    if (held.applications.every((application) => creature.applications.includes(application)))
      dealOngoingDamage(scene, creature, held);
  }
}

/** As its turn starts: the damage to those that it has swallowed or clings to. */
export function tickFrom(scene: Scene, { id }: Creature): void {
  const isDue = ({ source, lasting }: Application): boolean =>
    source === id && lasting?.ongoing?.when === 'source-turn-start';
  for (const creature of scene.table.creatures)
    if (creature.applications.some(isDue))
      for (const held of heldBy(scene.rules, creature))
        if (held.applications.some(isDue)) dealOngoingDamage(scene, creature, held);
}
