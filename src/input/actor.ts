import { requireControl } from '../app/access.ts';
import type { Context } from '../app/context.ts';
import { leftThisTurn } from '../engine/actions/economy.ts';
import { forbidding, heldBy } from '../engine/conditions/held.ts';
import { isAlive } from '../engine/creatures/stats.ts';
import { whoIsUp } from '../engine/turns/turns.ts';
import type { Creature } from '../model/creature.ts';
import { ask } from './ask.ts';
import { creaturesNamed, type Objection } from './creatures.ts';
import { candidates, choiceOf, target, unlessDead } from './targets.ts';

/** For autocomplete, which cannot ask. */
export function likelyActor(context: Context, typed: string | undefined): Creature | undefined {
  const candidates = typed ? creaturesNamed(context, typed) : [...whoIsUp(context.table), ...context.own];
  return candidates.find((creature) => context.controls(creature));
}

/** Those who are up, and whom the caller may act with. */
const callersTurn = (context: Context): Creature[] =>
  whoIsUp(context.table).filter((creature) => context.controls(creature));

/** A companion is meant only when it is named, or when its summoner is not among them. */
const withoutCompanions = (creatures: Creature[]): Creature[] =>
  creatures.filter(({ companion }) => !companion || !creatures.some((one) => one.id === companion.of && isAlive(one)));

/** Who acts: the caller's character; for the DM, the one creature that is up; else a menu asks. */
export function actor(context: Context, typed: string | undefined, question: string, fills = 'by'): Creature {
  const up = callersTurn(context);
  const [only, second] = withoutCompanions(
    up.length || context.viewer.isDm ? up : context.visible.filter((one) => context.controls(one) && isAlive(one)),
  );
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
export function actors(context: Context, typed: string | undefined, question: string, force?: boolean): Creature[] {
  const inTurn = callersTurn(context);
  const up = inTurn.filter(({ owner, companion }) => !owner || (companion && companion.role !== 'familiar'));
  const canAttack = (one: Creature): boolean => one.life === 'up' && leftThisTurn(context.table, one).attacks > 0;
  const isCharactersGo = inTurn.some((one) => !one.companion && !up.includes(one) && canAttack(one));
  const areCompanions = up.every(({ owner }) => owner);
  if (!typed && (areCompanions ? inTurn.length > 1 && !isCharactersGo && up.some(canAttack) : up.length > 1)) {
    const objection: Objection = (one) => (context.controls(one) ? unlessDead(one) : 'is not yours.');
    const all = { label: `All the ${areCompanions ? 'companions' : 'monsters'} who are up`, value: ALL_WHO_ARE_UP };
    const each = candidates(context, objection).map((one) => choiceOf(context, one));
    ask(question, 'by', up.length > 1 ? [all, ...each] : each);
  }
  if (!typed) return [actor(context, typed, question)];
  const named = typed === ALL_WHO_ARE_UP && up.length ? up : creaturesNamed(context, typed, unlessDead);
  for (const creature of named) requireControl(context, creature);
  // Of several, those at 0 HP take no part, nor unless forced those whom a condition keeps from acting.
  const able = named.filter((one) => one.life === 'up' && (force || !forbidding(heldBy(context.rules, one), 'action')));
  return able.length ? able : named;
}
