// Lasting effects whose source shares their bearer's damage, as with Warding Bond.
import type { Application } from '../../model/application.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { endApplications } from '../conditions/lose.ts';
import { conditionOf, creatureById, type Scene } from '../scene.ts';

const isBond = ({ lasting }: Application): boolean =>
  lasting?.modifiers?.some(({ changes }) => changes === 'bond') ?? false;

export const bondsOf = ({ table, rules }: Scene, bearer: Creature): { sharer: Creature; bond: Condition }[] =>
  bearer.applications.filter(isBond).flatMap((one) => {
    const sharer = creatureById(table, one.source);
    return sharer?.life === 'up' && sharer !== bearer ? { sharer, bond: conditionOf(rules, one) } : [];
  });

export function breakBonds(scene: Scene, fallen: Creature): void {
  const isOwn = (one: Application): boolean => one.source === fallen.id && isBond(one);
  for (const creature of scene.table.creatures) endApplications(scene, creature, isOwn, 'cancelled', 'its caster fell');
}
