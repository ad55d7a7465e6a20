// Effects that drain, take or restore life.

import { flat } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import type { EffectOf, Lasting } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageType } from '../../model/terms.ts';
import { gainLasting } from '../conditions/gain.ts';
import { lastingWith } from '../conditions/lasting.ts';
import { hitPointsOf, isAlive, isMarker, maxHpOf } from '../creatures/stats.ts';
import { totalOf } from '../health/damage.ts';
import { die, stopDying } from '../health/dying.ts';
import { heal } from '../health/healing.ts';
import { hitDiceLeft, spendHitDice } from '../health/hit-dice.ts';
import { emit, type Scene } from '../scene.ts';
import { type Branch, type Run, rollsFor, slotOf } from './run.ts';

const DRAINED: Lasting = { name: 'Drained life', affliction: 'drain', reminder: 'A long rest ends it.' };
const SICKENED: Lasting = { name: 'Sapped life', affliction: 'disease' };
const BLIGHTED: Lasting = {
  name: 'Blighted life',
  affliction: 'drain',
  persistent: true,
  remedies: { 'greater-restoration': 'all' },
};

const dealtOf = ({ dealt }: Branch, of?: DamageType): number => totalOf(dealt.filter(({ type }) => !of || type === of));

export function drain(scene: Scene, { actor, action }: Run, { half, of }: EffectOf<'drain'>, branch: Branch): void {
  const amount = Math.floor(dealtOf(branch, of) / (half ? 2 : 1));
  if (!actor || !amount || isMarker(actor)) return;
  heal(scene, actor, roll(flat(amount), scene.roller), { magical: Boolean(action.spell) });
}

/** What is left of each action's healing that its targets share. */
const pools = new WeakMap<Run, number>();

export function healBy(scene: Scene, run: Run, effect: EffectOf<'heal'>, creature: Creature): void {
  const { shared, upTo, item } = effect;
  const terms = { healer: run.trigger ? undefined : run.actor, magical: Boolean(effect.magical), item };
  const [rolled] = rollsFor(scene, run, effect, creature);
  if (effect.hitDice) {
    if (hitDiceLeft(creature)) spendHitDice(scene, creature, slotOf(run) ?? 1, rolled.total);
    else emit(scene, creature, { type: 'note', text: 'The healing, since I count no hit dice on their sheet.' });
    return;
  }
  if (!shared && !upTo) {
    heal(scene, creature, rolled, terms);
    return;
  }
  const lacking = Math.max(0, Math.floor(maxHpOf(creature) / (upTo === 'half' ? 2 : 1)) - creature.hp);
  const left = pools.get(run) ?? rolled.total;
  const amount = shared ? Math.min(left, lacking) : lacking;
  pools.set(run, left - amount);
  // Any healing ends Bleeding, even at full health.
  if (!shared) heal(scene, creature, roll(flat(Math.max(1, amount)), scene.roller), { ...terms, isWhole: true });
  else if (amount) heal(scene, creature, roll(flat(amount), scene.roller), terms);
  else emit(scene, creature, { type: 'unaffected', why: lacking ? 'no healing is left' : 'not hurt enough' });
}

export function lowerMaxHp(scene: Scene, run: Run, effect: EffectOf<'lower-max-hp'>, branch: Branch): void {
  const { creature } = branch.aim;
  const keeper = lastingWith(creature, 'keepsMaxHp');
  if (keeper) {
    emit(scene, creature, { type: 'unaffected', why: `${keeper.name} keeps their HP maximum` });
    return;
  }
  const lost = effect.dice ? rollsFor(scene, run, effect, creature)[0].total : dealtOf(branch, effect.of);
  // A monster's drain kills, and a spell's does not.
  const lostHp = run.action.spell ? Math.min(lost, maxHpOf(creature) - 1) : lost;
  if (lostHp >= maxHpOf(creature)) die(scene, creature, 'no-maximum');
  else if (lostHp > 0)
    gainLasting(scene, creature, effect.persistent ? BLIGHTED : effect.duration ? SICKENED : DRAINED, {
      lostHp,
      duration: effect.duration,
    });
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
