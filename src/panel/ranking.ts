// What an action is worth, roughly in hit points, so that a menu can put the best first.
import { estimate } from '../dice/average.ts';
import { parseDice } from '../dice/parse.ts';
import { allEffects, childrenOf, findEffect } from '../engine/actions/effect-tree.ts';
import { maxHpOf } from '../engine/creatures/stats.ts';
import { memoised } from '../memoised.ts';
import type { Action, Effect } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';

const WORTH = { rider: 3, condition: 6, eachLevel: 2, eachLevelWithSave: 4, pool: 7, note: 1 };
const CAUGHT_IN_AN_AREA = 2;

const meanOf = (dice: string): number => estimate(parseDice(dice)).mean;

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

/** Of the damage that depends on the target, only the first is counted: the rest are what it is for others. */
function hitPointsOfAll(effects: Effect[]): number {
  const [, ...alternatives] = effects.filter((effect) => effect.when && findEffect([effect], 'damage'));
  return sum(effects.filter((effect) => !alternatives.includes(effect)).map(hitPointsOf));
}

function hitPointsOf(effect: Effect): number {
  if (effect.type === 'damage') return sum(effect.amounts.map(({ dice }) => meanOf(dice)));
  if (effect.type === 'apply') return WORTH.rider;
  if (effect.type === 'heal') return meanOf(effect.dice) / 2;
  return hitPointsOfAll(childrenOf(effect)) * (effect.type === 'use' ? effect.times : 1);
}

/** With those of its first choice. */
export const usualEffects = ({ choices, effects }: Action): Effect[] =>
  choices?.[0] ? [...choices[0].effects, ...effects] : effects;

const CURES: Effect['type'][] = ['remove', 'cure', 'lift', 'stabilize', 'revive'];

/** Whether it only heals or cures, and none of these has anything to mend. */
export function mendsNothing(action: Action, allies: Creature[]): boolean {
  const isIdle = ({ type }: Effect): boolean =>
    type === 'heal'
      ? allies.every((one) => one.hp >= maxHpOf(one))
      : CURES.includes(type) && allies.every(({ life, applications }) => life === 'up' && !applications.length);
  const effects = usualEffects(action);
  return effects.length > 0 && effects.every(isIdle);
}

export const worthOf = memoised((action: Action): number => {
  const effects = usualEffects(action);
  if (action.pool) return WORTH.pool;
  const hitPoints = hitPointsOfAll(effects) * (action.area ? CAUGHT_IN_AN_AREA : 1);
  if (findEffect(effects, 'damage') ?? findEffect(effects, 'heal')) return hitPoints;
  const isApplied = allEffects(effects).some(({ type }) => type !== 'note');
  const eachLevel = findEffect(effects, 'save') ? WORTH.eachLevelWithSave : WORTH.eachLevel;
  return isApplied ? WORTH.condition + eachLevel * (action.spell?.level ?? 0) : WORTH.note;
});
