import { type Dice, doubled } from '../dice/dice.ts';
import { type Roll, roll } from '../dice/roll.ts';
import { testConcentration } from './concentration.ts';
import { die, dropToZero, hurtWhileDown } from './dying.ts';
import type { DamageLine, DamageStep, Label } from './events.ts';
import { causeOf, type Held, heldBy, isDown } from './held.ts';
import type { Creature } from './model.ts';
import { type Scene, tell } from './scene.ts';
import { healthOf, hitPointsOf, maxHpOf } from './stats.ts';
import type { DamageType } from './vocabulary.ts';

export interface Damage {
  dice: Dice;
  type?: DamageType;
}

export interface RolledDamage {
  roll: Roll;
  type?: DamageType;
}

export interface Blow {
  critical?: boolean;
  /** The condition that deals it. */
  cause?: Label;
}

export const rollDamage = (scene: Scene, damage: Damage[], critical = false): RolledDamage[] =>
  damage.map(({ dice, type }) => ({ roll: roll(critical ? doubled(dice) : dice, scene.roller), type }));

/** Resistance, then vulnerability. A susceptible creature's own defence first slips one tier. */
function defences({ sheet }: Creature, held: Held[], type: DamageType): DamageStep[] {
  const granted = (kind: 'resist' | 'susceptible'): string | undefined => {
    const giver = held.find(({ condition }) => condition[kind]?.includes(type));
    return giver && causeOf(giver);
  };
  const slipped = granted('susceptible');
  const immune = sheet.immune?.includes(type);
  if (immune && !slipped) return [{ change: 'immune', cause: 'immune' }];

  let resistance = sheet.resist?.includes(type) ? 'resistant' : undefined;
  let vulnerability = sheet.vulnerable?.includes(type) ? 'vulnerable' : undefined;
  const steps: DamageStep[] = [];
  if (slipped && immune) resistance = `immune, but ${slipped}`;
  else if (slipped && resistance) {
    resistance = undefined;
    steps.push({ change: 'unresisted', cause: `resistant, but ${slipped}` });
  } else vulnerability ??= slipped;
  resistance ??= granted('resist');

  if (resistance) steps.push({ change: 'halved', cause: resistance });
  if (vulnerability) steps.push({ change: 'doubled', cause: vulnerability });
  return steps;
}

const FACTORS: Record<DamageStep['change'], number> = { immune: 0, halved: 0.5, unresisted: 1, doubled: 2 };

/** One blow, of any number of damage types. It is worked out with the conditions held before it. */
export function takeDamage(
  scene: Scene,
  creature: Creature,
  damage: RolledDamage[],
  { critical, cause }: Blow = {},
): void {
  const held = heldBy(scene.rules, creature);
  const lines = damage.map(({ roll, type }): DamageLine => {
    const steps = type ? defences(creature, held, type) : [];
    const dealt = steps.reduce((left, { change }) => Math.floor(left * FACTORS[change]), Math.max(0, roll.total));
    return { roll, type, steps, dealt };
  });
  const total = lines.reduce((sum, { dealt }) => sum + dealt, 0);
  const absorbed = Math.min(total, creature.tempHp);
  const felt = total - absorbed;
  const leftOver = felt - creature.hp;
  creature.tempHp -= absorbed;
  creature.hp = Math.max(0, -leftOver);
  const health = creature.hp ? healthOf(creature) : undefined;
  tell(scene, creature, {
    type: 'damaged',
    lines,
    critical,
    cause,
    health,
    sheet: { ...hitPointsOf(creature), absorbed },
  });
  if (!total) return;
  if (creature.tally) creature.tally.damage += total;

  const massive = leftOver >= maxHpOf(creature);
  if (!isDown(creature) && creature.hp === 0) dropToZero(scene, creature, { critical, massive });
  else if (massive) die(scene, creature, 'massive');
  else if (isDown(creature) && felt) hurtWhileDown(scene, creature, Boolean(critical));
  testConcentration(scene, creature, total);
}
