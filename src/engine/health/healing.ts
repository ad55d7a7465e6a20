import { maximum } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Roll } from '../../model/roll.ts';
import type { Changing } from '../../model/trait-terms.ts';
import { causeWith } from '../conditions/held.ts';
import { endApplications } from '../conditions/lose.ts';
import { healthOf, hitPointsOf, isAlive, maxHpOf } from '../creatures/stats.ts';
import { conditionOf, emit, type Scene } from '../scene.ts';
import { modifiersOf } from '../traits/active.ts';
import { bearerOf } from '../traits/when.ts';
import { dropToZero, stopDying } from './dying.ts';

function endWhatHealingEnds(scene: Scene, creature: Creature, magical: boolean): void {
  const ends = (application: Application): boolean => {
    const { endsOnHealing } = conditionOf(scene.rules, application);
    return endsOnHealing === 'any' || (magical && endsOnHealing === 'magical');
  };
  endApplications(scene, creature, ends, 'healed');
}

export interface Healing {
  healer?: Creature;
  magical: boolean;
  item?: boolean;
  /** The roll is all that the creature lacks. */
  isWhole?: boolean;
}

export function heal(
  scene: Scene,
  creature: Creature,
  rolled: Roll,
  { healer, magical, item, isWhole }: Healing,
): void {
  if (!isAlive(creature)) return;
  const bearer = bearerOf(scene.rules, creature);
  const changedBy = (wanted: Changing<'healing'>['effect']): string | undefined =>
    modifiersOf('healing', bearer, { table: scene.table }).find(({ effect }) => effect === wanted)?.trait.name;
  const stoppedBy = changedBy('none') ?? (magical ? undefined : changedBy('magical-only'));
  const maximisedBy = rolled.faces.length ? changedBy('maximum') : undefined;
  const roll = maximisedBy ? { ...rolled, total: maximum(parseDice(rolled.dice)) } : rolled;
  const halvedBy = stoppedBy ? undefined : causeWith(bearer.held, ({ halvesHealing }) => halvesHealing);
  const amount = stoppedBy ? 0 : Math.floor(Math.max(0, roll.total) / (halvedBy ? 2 : 1));
  creature.hp = Math.min(maxHpOf(creature), creature.hp + amount);
  const health = healthOf(amount ? { ...creature, life: 'up' } : creature);
  emit(
    scene,
    creature,
    {
      type: 'healed',
      roll,
      amount,
      halvedBy,
      stoppedBy,
      maximisedBy,
      whole: (isWhole && amount === roll.total) || undefined,
      magical,
      item,
      health,
      sheet: hitPointsOf(creature),
    },
    healer,
  );
  if (!amount) return;
  if (creature.life !== 'up') stopDying(scene, creature, 'up');
  endWhatHealingEnds(scene, creature, magical);
}

/** Temporary HP do not add up, and are not healing. */
export function grantTemporaryHp(scene: Scene, creature: Creature, roll: Roll): void {
  if (!isAlive(creature)) return;
  emit(scene, creature, { type: 'temporary-hp', sheet: { roll, had: creature.tempHp } });
  creature.tempHp = Math.max(creature.tempHp, roll.total);
}

/** A correction. It is no damage and no healing, but reaching or leaving 0 HP has its usual results. */
export function setHp(scene: Scene, creature: Creature, hp: number): void {
  const rose = hp > creature.hp;
  creature.hp = hp;
  if (hp === 0) dropToZero(scene, creature);
  else if (creature.life !== 'up') stopDying(scene, creature, 'up');
  if (rose && hp === maxHpOf(creature)) endWhatHealingEnds(scene, creature, false);
}
