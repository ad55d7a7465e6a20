import { requireControl } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import { whoIsUp } from '../engine/turns/turns.ts';
import type { Creature } from '../model/creature.ts';
import { ask } from './ask.ts';
import { creaturesNamed } from './creatures.ts';
import { candidates, choiceOf, target, unlessDead } from './targets.ts';

/** For autocomplete, which cannot ask. */
export function likelyActor(context: Context, typed: string | undefined): Creature | undefined {
  const candidates = typed ? creaturesNamed(context, typed) : [...whoIsUp(context.table), ...context.own];
  return candidates.find((creature) => context.controls(creature));
}

/** Who acts: the caller's character; for the DM, the one creature that is up; else a menu asks. */
export function actor(context: Context, typed: string | undefined, question: string, fills = 'by'): Creature {
  const [only, second] = whoIsUp(context.table).filter((creature) => context.controls(creature));
  if (!typed && only && !second) return only;
  const chosen = target(context, typed, {
    question,
    fills,
    objection: (creature) => (typed || context.controls(creature) ? unlessDead(creature) : 'is not yours.'),
    nobody: 'You have no living character here to do that.',
  });
  requireControl(context, chosen);
  return chosen;
}

/** The value of a choice in the menu of `actors`. */
export const ALL_WHO_ARE_UP = '#up';

/** As `actor`, but a group or a list may be named. */
export function actors(context: Context, typed: string | undefined, question: string): Creature[] {
  const up = whoIsUp(context.table).filter((creature) => !creature.owner && context.controls(creature));
  if (!typed && up.length > 1) {
    const others = candidates(context, unlessDead).map((one) => choiceOf(context, one));
    ask(question, 'by', [{ label: 'All the monsters who are up', value: ALL_WHO_ARE_UP }, ...others]);
  }
  if (!typed) return [actor(context, typed, question)];
  const named = typed === ALL_WHO_ARE_UP && up.length ? up : creaturesNamed(context, typed, unlessDead);
  for (const creature of named) requireControl(context, creature);
  // Of a group, those at 0 HP take no part.
  const standing = named.filter(({ life }) => life === 'up');
  return standing.length ? standing : named;
}
