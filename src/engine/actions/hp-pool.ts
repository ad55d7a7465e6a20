// So many HP of creatures, from the lowest up, as with Sleep.

import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import { endApplications } from '../conditions/lose.ts';
import { creatureById, type Scene } from '../scene.ts';
import { ofType } from './effect-tree.ts';
import type { Run } from './run.ts';
import { immunityToSpell } from './spell-immunity.ts';
import { meets } from './target-test.ts';

/** A creature that the pool reached, with the HP that it took. */
export interface Share {
  id: string;
  hp: number;
}

/**
 * Who is reached, of the `creatures` and those reached `earlier`. A target that is named late takes its place among
 * them, and whoever is then out of the pool's reach is freed.
 */
export function sharesOf(scene: Scene, run: Run, total: number, creatures: Creature[], earlier: Share[] = []): Share[] {
  const [pool] = ofType(run.action.effects ?? [], 'hp-pool');
  const fresh = creatures
    .filter((one) => one.hp && !earlier.some(({ id }) => id === one.id) && meets(scene, run, pool?.when, one))
    .filter((one) => !immunityToSpell(run, one, pool ? [pool] : []))
    .map(({ id, hp }) => ({ id, hp }));
  let left = total;
  const shares = [...earlier, ...fresh]
    .sort((a, b) => a.hp - b.hp)
    .filter(({ hp }) => {
      left -= hp;
      return left >= 0;
    });
  const given = ofType(pool?.effects ?? [], 'apply').map(({ condition }) => condition);
  const isGiven = ({ source, condition }: Application): boolean =>
    source === run.actor?.id && given.includes(condition);
  for (const share of earlier) {
    const creature = shares.includes(share) ? undefined : creatureById(scene.table, share.id);
    if (creature) endApplications(scene, creature, isGiven, 'cancelled', 'the spell ran out before it reached them');
  }
  return shares;
}
