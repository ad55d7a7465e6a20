import type { Creature } from '../../model/creature.ts';
import type { Square } from '../../model/plan.ts';
import { pushEvent, refTo, type Scene } from '../scene.ts';
import { isSeen } from './map.ts';
import { isOnShow, isPlaced, sideOf } from './spaces.ts';
import { COMPASS_STEPS, squareName } from './squares.ts';
import { wallsOf } from './walls.ts';

/** Names the square that a d8 gives. Against a wall, the item falls at the creature's feet. */
export function landItem(scene: Scene, creature: Creature, face: number): void {
  const { table } = scene;
  if (!table.fight?.map || !isPlaced(creature)) return;
  const step = COMPASS_STEPS[face - 1] as Square;
  const edgeOf = (start: number, towards: number): number =>
    start + Math.floor(((towards + 1) * (sideOf(creature) - 1)) / 2);
  const edge = { x: edgeOf(creature.at.x, step.x), y: edgeOf(creature.at.y, step.y) };
  const isClear = wallsOf(table).allowsStep(edge.x, edge.y, 1, step.x, step.y);
  const square = isClear ? { x: edge.x + step.x, y: edge.y + step.y } : edge;
  const isKnown = isOnShow(table, creature) && isSeen(table, square);
  pushEvent(scene, {
    type: 'item-landed',
    who: refTo(creature),
    at: squareName(square),
    dmOnly: !isKnown || undefined,
  });
}
