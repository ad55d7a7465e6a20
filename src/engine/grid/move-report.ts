// What the table and the DM are told of a move, and the trail that it leaves on the picture.
import { LONGEST_TRAIL } from '../../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import { isUp } from '../actions/economy.ts';
import { emit, pushEvent, refTo, type Scene } from '../scene.ts';
import { movementLeft } from './allowance.ts';
import type { Route } from './route.ts';
import type { Stride } from './search.ts';
import { isSpaceSeen, type Placed, sideOf, spaceOf } from './spaces.ts';
import { positionName, spaceAt } from './squares.ts';
import { squaresWith } from './terrain.ts';

/** Of the last stretch that players could see, where it begins, turns and ends. */
function trailOf({ table }: Scene, mover: Placed, steps: Stride[]): Square[] {
  const isShown = steps.map((step) => isSpaceSeen(table, spaceOf(mover, step)));
  const end = isShown.lastIndexOf(true);
  const shown = steps.slice(end < 0 ? steps.length : isShown.lastIndexOf(false, end) + 1, end + 1);
  const turns = ({ x, y }: Square, index: number): boolean => {
    const [before, after] = [shown[index - 1], shown[index + 1]];
    return !before || !after || before.x + after.x !== 2 * x || before.y + after.y !== 2 * y;
  };
  return shown
    .filter(turns)
    .map(({ x, y }) => ({ x, y }))
    .slice(-LONGEST_TRAIL);
}

export function reportMove(scene: Scene, mover: Placed, { gait, ground, steps }: Route): void {
  const { table } = scene;
  const [start, end] = [steps[0] as Stride, steps.at(-1) as Stride];
  const whole = { from: positionName(start), to: positionName(end), feet: end.covered * FEET_A_SQUARE };
  const shown = steps.map((step) => Boolean(mover.owner) || isSpaceSeen(table, spaceOf(mover, step)));
  const isAloft = start.height || end.height;
  pushEvent(scene, {
    type: 'moved',
    who: refTo(mover),
    how: gait.grant?.how === 'teleport' ? 'teleports' : gait.crawls ? 'crawls' : isAloft ? 'flies' : 'moves',
    from: shown[0] ? whole.from : undefined,
    to: shown.at(-1) ? whole.to : undefined,
    feet: shown.every(Boolean) ? whole.feet : undefined,
    sheet: {
      ...whole,
      cost: end.cost * FEET_A_SQUARE,
      causes: ground.causesAlong(steps.slice(1)),
      left: isUp(table, mover) && mover.life === 'up' ? movementLeft(scene, mover) : undefined,
    },
    dmOnly: !shown.some(Boolean) || undefined,
  });
  const map = table.fight?.map;
  const path = mover.hidden ? [] : trailOf(scene, mover, steps);
  if (map && path.length > 1) map.lastMove = { creature: mover.id, path };
  const isOnFire = (step: Stride): boolean =>
    !step.height && squaresWith(ground.walls.plan, 'fire', spaceAt(step, sideOf(mover, step))).length > 0;
  if (steps.some((step, index) => index && shown[index] && isOnFire(step)))
    emit(scene, mover, { type: 'note', text: 'What the fire does to whoever steps in it.' });
}
