import { parseDice } from '../dice/parse.ts';
import { roll } from '../dice/roll.ts';
import { takeDamage } from './damage.ts';
import { amountOf, hasTicksLeft, heldBy, strongest } from './held.ts';
import type { Creature } from './model.ts';
import { labelOf, type Scene } from './scene.ts';
import { isAlive, isMarker } from './stats.ts';

/** Deals the ongoing damage that falls at this moment, one condition at a time and by name: bleeding, corroded, poisoned. */
export function tick(scene: Scene, creature: Creature, when: 'turn-start' | 'round-end'): void {
  const due = heldBy(scene.rules, creature)
    .filter(({ condition }) => condition.ongoing?.when === when)
    .sort((a, b) => (a.condition.id < b.condition.id ? -1 : 1));
  for (const { condition, applications, impliedBy } of due) {
    const ticking = applications.filter(
      (application) => hasTicksLeft(application) && creature.applications.includes(application),
    );
    const standing = strongest(condition, ticking);
    for (const { expiry } of ticking) if (expiry?.kind === 'rounds' && expiry.ticks) expiry.ticks--;
    if ((!standing && !impliedBy) || !isAlive(creature) || isMarker(creature)) continue;
    const rolled = roll(parseDice(amountOf(condition, standing)), scene.roller);
    takeDamage(scene, creature, [{ roll: rolled, type: standing?.type ?? condition.ongoing?.type }], {
      cause: labelOf(condition),
    });
  }
}
