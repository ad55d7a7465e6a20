import { forbidding, heldBy } from './held.ts';
import { endApplications } from './lose.ts';
import type { Application, Creature } from './model.ts';
import { conditionById, creatureById, type Scene } from './scene.ts';
import { isAlive } from './stats.ts';

export const canGrip = ({ rules }: Scene, creature: Creature): boolean =>
  isAlive(creature) && !forbidding(heldBy(rules, creature), 'action');

/** Frees those whose grappler is incapacitated, dead or gone. */
export function releaseGrips(scene: Scene): void {
  const isLoose = ({ condition, source }: Application): boolean => {
    if (!source || !conditionById(scene.rules, condition).grip) return false;
    const holder = creatureById(scene.table, source);
    return !holder || !canGrip(scene, holder);
  };
  for (const creature of scene.table.creatures)
    endApplications(scene, creature, isLoose, 'cancelled', 'the grip is broken');
}
