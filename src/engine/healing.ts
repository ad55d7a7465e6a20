import type { Roll } from '../dice/roll.ts';
import { dropToZero, rally } from './dying.ts';
import { endApplications } from './lose.ts';
import type { Creature } from './model.ts';
import { conditionById, type Scene, tell } from './scene.ts';
import { healthOf, hitPointsOf, maxHpOf } from './stats.ts';

function endWhatHealingEnds(scene: Scene, creature: Creature): void {
  endApplications(
    scene,
    creature,
    ({ condition }) => Boolean(conditionById(scene.rules, condition).endsOnHealing),
    'healed',
  );
}

export interface Healing {
  healer?: Creature;
  magical: boolean;
  item?: boolean;
}

export function heal(scene: Scene, creature: Creature, roll: Roll, { healer, magical, item }: Healing): void {
  const amount = Math.max(0, roll.total);
  creature.hp = Math.min(maxHpOf(creature), creature.hp + amount);
  const health = healthOf(amount ? { ...creature, life: 'up' } : creature);
  tell(scene, creature, { type: 'healed', roll, magical, item, health, sheet: hitPointsOf(creature) }, healer);
  if (!amount) return;
  if (creature.life !== 'up') rally(scene, creature, 'up');
  endWhatHealingEnds(scene, creature);
}

/** Temporary HP do not add up, and are not healing. */
export function grantTemporaryHp(scene: Scene, creature: Creature, roll: Roll): void {
  tell(scene, creature, { type: 'temporary-hp', sheet: { roll, had: creature.tempHp } });
  creature.tempHp = Math.max(creature.tempHp, roll.total);
}

/** A correction. It is no damage and no healing, but reaching or leaving 0 HP has its usual results. */
export function setHp(scene: Scene, creature: Creature, hp: number): void {
  const rose = hp > creature.hp;
  creature.hp = hp;
  if (hp === 0) dropToZero(scene, creature);
  else if (creature.life !== 'up') rally(scene, creature, 'up');
  if (rose && hp === maxHpOf(creature)) endWhatHealingEnds(scene, creature);
}
