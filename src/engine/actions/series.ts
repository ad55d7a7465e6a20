// Several actions in one command: a Multiattack, a list of attacks, or those of a group.
import type { Use } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { isAlive } from '../creatures/stats.ts';
import { noLongerApplies } from '../moves/references.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { isWeaponAttack } from './economy.ts';
import { obstacleTo } from './obstacles.ts';

/** Whoever drops, or can no longer act, makes no more of them; and none is made on a target that has dropped. */
export function performSeries(scene: Scene, uses: Use[], perform: (scene: Scene, use: Use) => void): void {
  const { table } = scene;
  const standing = new Set(table.creatures.filter(({ life }) => life === 'up'));
  const hasDropped = (creature: Creature): boolean =>
    standing.has(creature) ? creature.life !== 'up' : !isAlive(creature);
  const [begun, spared] = [new Set<Creature>(), new Set<Creature>()];
  for (const use of uses) {
    const actor = creatureById(table, use.actor);
    const targets = use.targets.flatMap(({ id }) => creatureById(table, id) ?? []);
    if (!actor || hasDropped(actor)) continue;
    if (begun.has(actor) && !use.force && obstacleTo(scene, actor, { cost: 'free' })) continue;
    if (use.targets.length && targets.every(hasDropped)) {
      for (const target of targets) spared.add(target);
      continue;
    }
    // What the first action paid for covers the rest, but each attack of an Attack action is counted.
    const isPaid =
      begun.has(actor) && !(use.action.cost === 'action' && actor.spent?.attacks && isWeaponAttack(use.action));
    perform(scene, isPaid ? { ...use, action: { ...use.action, cost: 'free' } } : use);
    begun.add(actor);
  }
  if (!begun.size) noLongerApplies();
  for (const creature of spared)
    emit(scene, creature, {
      type: 'hint',
      text: 'The target dropped, so the rest of the attacks on it were not made.',
    });
}
