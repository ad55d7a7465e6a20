import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { gainById } from '../conditions/gain.ts';
import { heldBy, heldNames } from '../conditions/held.ts';
import { acOf, healthOf, hitPointsOf, isMarker } from '../creatures/stats.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { declare } from './costs.ts';

export const SHIELDED = 'shielded';

export function useReaction(scene: Scene, creature: Creature, force?: boolean, spends?: string): void {
  declare(scene, creature, { cost: 'reaction', force, spends })();
}

/** Returns what it added to the AC. */
export function raiseShield(scene: Scene, creature: Creature, stacks: number): number {
  const ac = (): number => acOf(creature, heldBy(scene.rules, creature));
  const before = ac();
  gainById(scene, creature, SHIELDED, { stacks });
  return ac() - before;
}

/** Tells how each creature now differs from how it stood in `before`. */
export function emitCorrections(scene: Scene, before: Table, rulesBefore: Rulebook): void {
  for (const creature of scene.table.creatures) {
    const was = creatureById(before, creature.id);
    if (!was || isMarker(creature)) continue;
    const [had, has] = [heldNames(rulesBefore, was), heldNames(scene.rules, creature)];
    const [lost, gained] = [had.filter((one) => !has.includes(one)), has.filter((one) => !had.includes(one))];
    if (
      lost.length ||
      gained.length ||
      was.hp !== creature.hp ||
      was.tempHp !== creature.tempHp ||
      was.life !== creature.life
    ) {
      emit(scene, creature, {
        type: 'corrected',
        lost,
        gained,
        health: healthOf(creature),
        sheet: hitPointsOf(creature),
      });
    }
  }
}
