import type { State } from '../actions/run.ts';
import { isInSpace, mayShare, othersOnMap } from './crowd.ts';
import type { Route } from './route.ts';
import { mayStopAt, type Stride } from './search.ts';
import { type Placed, spaceOf } from './spaces.ts';

/** The steps up to a hidden foe that is in the way, and that foe. To stop for a hidden ally would give it away. */
export function untilHidden(state: State, mover: Placed, { steps, ground }: Route): [Stride[], Placed?] {
  const start = spaceOf(mover, mover.at);
  const foes = (mover.hidden ? [] : othersOnMap(state, mover)).filter(
    (one) => one.hidden && one.side !== mover.side && !mayShare(mover, one) && !isInSpace(one, start),
  );
  const foeAt = (step: Stride): Placed | undefined => foes.find((one) => isInSpace(one, spaceOf(mover, step)));
  const blocked = foes.length ? steps.findIndex(foeAt) : -1;
  if (blocked < 0) return [steps];
  const end = steps.slice(0, blocked).findLastIndex((step) => mayStopAt(ground, step) && !ground.occupantAt(step));
  return [steps.slice(0, Math.max(0, end) + 1), foeAt(steps[blocked] as Stride)];
}
