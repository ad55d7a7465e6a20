import type { Creature } from '../../model/creature.ts';
import { endConcentration } from '../conditions/concentration.ts';
import { passTurnEnd } from '../conditions/durations.ts';
import type { Scene } from '../scene.ts';
import { vacate } from '../turns/order.ts';

/** Its seat stays behind for the durations that count on it. */
export function takeOffTable(scene: Scene, creature: Creature): void {
  const { table } = scene;
  endConcentration(scene, creature, 'leaving');
  if (creature.seat && table.fight) vacate(table.fight, creature.id, creature.seat).reacted = creature.spent?.reaction;
  if (creature.seat?.begun) passTurnEnd(scene, creature.id);
  table.creatures = table.creatures.filter((other) => other !== creature);
}
