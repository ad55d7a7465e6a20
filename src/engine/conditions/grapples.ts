import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import { isAlive } from '../creatures/stats.ts';
import { conditionOf, creatureById, type Scene } from '../scene.ts';
import { endOn } from './endings.ts';
import { forbidding, heldBy } from './held.ts';
import { endApplications, hasLostItsCause } from './lose.ts';

export const canGrapple = ({ rules }: Pick<Scene, 'rules'>, creature: Creature): boolean =>
  isAlive(creature) && !forbidding(heldBy(rules, creature), 'action');

/** Frees those whose grappler is incapacitated, dead or gone, and ends whatever else has lost what it hung on. */
export function endBrokenGrapples(scene: Scene): void {
  const isBroken = (application: Application): boolean => {
    const { source } = application;
    if (!source || !conditionOf(scene.rules, application).grip) return false;
    const grappler = creatureById(scene.table, source);
    return !grappler || !canGrapple(scene, grappler);
  };
  for (const creature of scene.table.creatures) {
    endApplications(scene, creature, isBroken, 'cancelled', 'the grapple is broken');
    if (!creature.applications.some((one) => one.endsOn || one.while)) continue;
    if (!canGrapple(scene, creature)) endOn(scene, creature, 'incapacitated');
    const orphans = creature.applications.filter(
      ({ source }) => (creatureById(scene.table, source)?.life ?? 'dead') === 'dead',
    );
    endOn(scene, creature, 'source-dead', orphans);
    if (!creature.tempHp) endOn(scene, creature, 'no-temporary-hp');
    endApplications(scene, creature, (one) => hasLostItsCause(creature, one), 'cancelled');
  }
}
