import { groupBy } from '../../group-by.ts';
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

/** The hidden are told of apart, so that no line names one of them beside the others. */
function tellGone(scene: Scene, gone: Creature[]): void {
  for (const alike of groupBy(gone, ({ hidden }) => Boolean(hidden)).values())
    emit(scene, alike[0] as Creature, { type: 'vanished', names: alike.map(({ name }) => name) });
}

/** Tells how each creature now differs from how it stood in `before`. */
export function emitCorrections(scene: Scene, before: Table, rulesBefore: Rulebook): void {
  tellGone(
    scene,
    before.creatures.filter(({ id }) => !creatureById(scene.table, id)),
  );
  for (const creature of scene.table.creatures) {
    const was = creatureById(before, creature.id);
    if (isMarker(creature)) continue;
    const has = heldNames(scene.rules, creature);
    const had = was ? heldNames(rulesBefore, was) : has;
    const [lost, gained] = [had.filter((one) => !has.includes(one)), has.filter((one) => !had.includes(one))];
    if (
      !was ||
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
