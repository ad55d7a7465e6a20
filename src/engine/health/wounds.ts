// Wounds become exhaustion when a creature's fight is over.

import { EXHAUSTION, WOUNDED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Departure } from '../../model/fight.ts';
import { stacksOf } from '../conditions/held.ts';
import { shiftStacks } from '../conditions/lose.ts';
import { isAlive } from '../creatures/stats.ts';
import { emit, type Scene } from '../scene.ts';

type Exhaustion = NonNullable<Departure['exhaustion']>;

export function convertWounds(scene: Scene, creature: Creature): Exhaustion | undefined {
  const levels = Math.floor(stacksOf(creature, WOUNDED) / 2);
  if (!levels || !isAlive(creature)) return undefined;
  const gained = EXHAUSTION.filter((id) => {
    const { from, to } = shiftStacks(scene, creature, id, levels);
    return to - from === levels;
  });
  emit(scene, creature, { type: 'exhausted', levels, wounded: shiftStacks(scene, creature, WOUNDED, -2 * levels) });
  return { levels, gained };
}

/** A level that has been rested off since stays away, and so do its wounds. */
export function reopenWounds(
  scene: Scene,
  creature: Creature,
  { levels: converted, gained }: Exhaustion,
): { levels: number; wounded: { from: number; to: number } } {
  const left = Math.min(converted, ...gained.map((id) => stacksOf(creature, id)));
  const wounded = shiftStacks(scene, creature, WOUNDED, 2 * left);
  // Wounds from elsewhere may leave no room for them all.
  const levels = Math.floor((wounded.to - wounded.from) / 2);
  for (const id of gained) shiftStacks(scene, creature, id, -levels);
  return { levels, wounded };
}
