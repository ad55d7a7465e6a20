// What takes a number off damage.
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import type { DamageType } from '../../model/terms.ts';
import { payFor } from '../actions/triggers.ts';
import type { Scene } from '../scene.ts';
import { modifiersOf } from '../traits/active.ts';
import { bearerOf } from '../traits/when.ts';

export interface Reduction {
  cause: string;
  by: number;
  types?: DamageType[];
}

/** Rolls it, and counts it as used for this turn. */
export function reductionOf(scene: Scene, creature: Creature, damage: { type?: DamageType }[]): Reduction | undefined {
  const fired = scene.table.fight?.turn && creature.recent?.fired;
  const modifier = modifiersOf('damage-reduction', bearerOf(scene.rules, creature)).find(
    ({ types, trait }) => !fired?.includes(trait.name) && damage.some(({ type }) => type && types.includes(type)),
  );
  if (!modifier) return undefined;
  const { trait, dice, types } = modifier;
  payFor(scene, creature, { at: 'damaged', oncePerTurn: true, effects: [], trait });
  const by = Math.max(0, roll(parseDice(dice), scene.roller, `${creature.id} ${trait.name}`).total);
  return { cause: `${trait.name} ${dice}`, by, types };
}

/** Cuts the damage down to `most`. */
export function spare(lines: DamageLine[], most: number): void {
  let left = Math.max(0, most);
  for (const line of lines) {
    const by = Math.max(0, line.dealt - left);
    if (by) line.steps.push({ change: 'reduced', cause: 'it leaves 1 HP', by });
    line.dealt -= by;
    left -= line.dealt;
  }
}
