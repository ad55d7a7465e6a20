import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Guard } from '../../model/move.ts';
import type { Table } from '../../model/table.ts';
import { gainById } from '../conditions/gain.ts';
import { heldNames } from '../conditions/held.ts';
import { healthOf, hitPointsOf, isMarker } from '../creatures/stats.ts';
import { creatureById, emit, type Scene } from '../scene.ts';
import { declare } from './costs.ts';

const SHIELDED = 'shielded';
export const SHIELD_AC = 5;

export function useReaction(scene: Scene, creature: Creature, force?: boolean, spends?: string): void {
  declare(scene, creature, { cost: 'reaction', force, spends })();
}

export function raiseGuard(scene: Scene, creature: Creature, { ac, force, spends }: Guard): void {
  useReaction(scene, creature, force, spends);
  gainById(scene, creature, SHIELDED, { stacks: ac });
}

export function dropGuard(creature: Creature): void {
  creature.applications = creature.applications.filter(({ condition }) => condition !== SHIELDED);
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
