import { requireControl } from '../../src/app/access.ts';
import type { Call } from '../../src/app/call.ts';
import type { Creature } from '../../src/engine/model.ts';
import { whoIsUp } from '../../src/engine/turns.ts';
import { creaturesNamed } from './creatures.ts';
import { target, unlessDead } from './targets.ts';

/** For autocomplete, which cannot ask. */
export function likelyActor(call: Call, typed: string | undefined): Creature | undefined {
  const candidates = typed ? creaturesNamed(call, typed) : [...whoIsUp(call.table), ...call.own];
  return candidates.find((creature) => call.controls(creature));
}

/** Who acts: the caller's character; for the DM, the one creature that is up; else a menu asks. */
export function actor(call: Call, typed: string | undefined, question: string, fills = 'by'): Creature {
  const [only, second] = whoIsUp(call.table).filter((creature) => call.controls(creature));
  if (!typed && only && !second) return only;
  const chosen = target(call, typed, {
    question,
    fills,
    objection: (creature) => (typed || call.controls(creature) ? unlessDead(creature) : 'is not yours.'),
    nobody: 'You have no living character here to do that.',
  });
  requireControl(call, chosen);
  return chosen;
}
