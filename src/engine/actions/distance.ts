import type { Range, Target } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { feetApart, isPlaced } from '../grid/spaces.ts';
import type { Scene } from '../scene.ts';

export const NEAR = 5;

/** In feet, between the nearest squares of their spaces. Unknown unless both are on a map. */
export function distance({ table }: Pick<Scene, 'table'>, a: Creature, b: Creature): number | undefined {
  if (a === b) return 0;
  return table.fight?.map && isPlaced(a) && isPlaced(b) ? feetApart(table, a, b) : undefined;
}

export type Placing = Pick<Target, 'distance' | 'near'>;

/** Whether the target is within 5 ft: as was said, or by the table, or by the weapon. Undefined if none of them tells. */
export function isNear(
  scene: Pick<Scene, 'table'>,
  actor: Creature,
  target: Creature,
  said: Placing,
  range: Range = {},
): boolean | undefined {
  const feet = said.distance ?? distance(scene, actor, target);
  if (feet !== undefined) return feet <= NEAR;
  if (said.near !== undefined) return said.near;
  if (range.ammunition) return false;
  return range.reach !== undefined && range.reach <= NEAR && !range.feet ? true : undefined;
}

/** A weapon that can be thrown is taken to be swung at a target beside its wielder. */
export const isMelee = ({ reach, feet, ranged, ammunition }: Range = {}, near?: boolean): boolean =>
  !ammunition && (feet || ranged ? reach !== undefined && near === true : reach !== undefined || near === true);
