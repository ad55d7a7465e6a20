// Effects that drain, take or restore life.
import { flat } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import type { EffectOf } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageType } from '../../model/terms.ts';
import { gainLasting } from '../conditions/gain.ts';
import { hitPointsOf, isAlive, isMarker, maxHpOf } from '../creatures/stats.ts';
import { totalOf } from '../health/damage.ts';
import { die, stopDying } from '../health/dying.ts';
import { heal } from '../health/healing.ts';
import { emit, type Scene } from '../scene.ts';
import { type Branch, type Run, rollsFor } from './run.ts';

const DRAINED = { name: 'Drained life', reminder: 'A long rest ends it.' };

const dealtOf = ({ dealt }: Branch, of?: DamageType): number => totalOf(dealt.filter(({ type }) => !of || type === of));

export function drain(scene: Scene, { actor, action }: Run, { half, of }: EffectOf<'drain'>, branch: Branch): void {
  const amount = Math.floor(dealtOf(branch, of) / (half ? 2 : 1));
  if (!actor || !amount || isMarker(actor)) return;
  heal(scene, actor, roll(flat(amount), scene.roller), { magical: Boolean(action.spell) });
}

export function lowerMaxHp(scene: Scene, run: Run, effect: EffectOf<'lower-max-hp'>, branch: Branch): void {
  const { creature } = branch.aim;
  const lostHp = effect.dice ? rollsFor(scene, run, effect, creature)[0].total : dealtOf(branch, effect.of);
  if (lostHp >= maxHpOf(creature)) die(scene, creature, 'no-maximum');
  else if (lostHp > 0) gainLasting(scene, creature, DRAINED, { lostHp });
}

export function revive(scene: Scene, creature: Creature, { full }: EffectOf<'revive'>): void {
  if (isAlive(creature)) {
    emit(scene, creature, { type: 'unaffected', why: 'not dead' });
    return;
  }
  creature.hp = full ? maxHpOf(creature) : 1;
  emit(scene, creature, { type: 'revived', sheet: hitPointsOf(creature) });
  stopDying(scene, creature, 'up');
}
