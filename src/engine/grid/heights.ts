// Moving through the air. A way is found on the flat, and then given its heights.
import { FEET_A_SQUARE } from '../../model/plan.ts';
import type { Gait } from './gait.ts';
import type { MoversGround } from './ground.ts';
import { positionAt } from './placing.ts';
import type { Step, Stride } from './search.ts';
import { levelOf, type Placed, sideOf } from './spaces.ts';
import { feetOf } from './squares.ts';

/** It climbs as soon as it can, and comes down as late. A step that does both counts as one diagonal. */
export function withHeights(
  { longDiagonals }: MoversGround,
  { burdens }: Gait,
  flat: Step[],
  from = 0,
  to = 0,
): Stride[] {
  const at = ({ x, y, cost, covered, oddDiagonal, squeezed }: Step, height: number): Stride => ({
    ...positionAt({ x, y }, height),
    ...{ cost, covered, oddDiagonal, squeezed },
  });
  if (from === to) return flat.map((step) => at(step, from));
  const climb = Math.ceil(Math.abs(to - from) / FEET_A_SQUARE);
  const count = Math.max(flat.length - 1, climb);
  const steps = [at(flat[0] as Step, from)];
  for (let index = 1; index <= count; index++) {
    const along = to > from ? Math.max(0, index - count + flat.length - 1) : Math.min(index, flat.length - 1);
    const height = to > from ? Math.min(to, from + feetOf(index)) : Math.min(from, to + feetOf(count - index));
    const [last, step] = [steps[index - 1] as Stride, flat[along] as Step];
    const axes = [step.x !== last.x, step.y !== last.y, height !== (last.height ?? 0)].filter(Boolean).length;
    const counts = axes > 1 && longDiagonals === true;
    const length = counts && last.oddDiagonal ? 2 : 1;
    const cost = last.cost + length * (1 + burdens.length + Number(step.squeezed));
    steps.push(at({ ...step, cost, covered: last.covered + length, oddDiagonal: counts !== last.oddDiagonal }, height));
  }
  return steps;
}

/** One that is in the air rises or sinks no more than it must to be beside the other. */
export function heightBeside(mover: Placed, other: Placed): number {
  const [own, theirs] = [levelOf(mover.at), levelOf(other.at)];
  return own && feetOf(Math.max(theirs - sideOf(mover), Math.min(own, theirs + sideOf(other))));
}
