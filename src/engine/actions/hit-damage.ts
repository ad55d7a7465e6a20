// The dice of a hit: its own, and what traits add to them.
import { type Dice, notation, type Pool, timesDice } from '../../dice/dice.ts';
import type { Operator } from '../../dice/operators.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Amount } from '../../model/effect.ts';
import type { Addition } from '../../model/events/health.ts';
import { causeWith } from '../conditions/held.ts';
import { type Damage, merged } from '../health/damage.ts';
import { type Counted, modifiersOf } from '../traits/active.ts';
import { amountsIn, attackersFacts, type Strike, targetsFacts } from './attack-roll.ts';
import { damageIn } from './run.ts';
import { type Triggered, triggersAt } from './triggers.ts';

export interface HitDamage {
  damage: Damage[];
  added: Addition[];
  halvedBy?: string;
  /** The attacker's. */
  triggers: Triggered[];
}

const isPool = (pool: Dice['pools'][number]): pool is Pool => 'sides' in pool && pool.factor > 0;

function withBetterDice(dice: Dice, { reroll, least }: Counted<'damage-dice'>): Dice {
  const operators: Operator[] = [];
  if (reroll) operators.push({ kind: 'ro', selectors: [{ by: '<', value: reroll + 1 }] });
  if (least) operators.push({ kind: 'mi', selectors: [{ by: '=', value: least }] });
  if (!operators.length) return dice;
  return {
    ...dice,
    pools: dice.pools.map((pool) => (isPool(pool) && !pool.operators ? { ...pool, operators } : pool)),
  };
}

/** An attack that deals no damage, such as a net's, gains none of its own type. */
export function hitDamage(strike: Strike): HitDamage {
  const { attacker, target, attack } = strike;
  const facts = attackersFacts(strike);
  const doubled = (dice: Dice): Dice => (facts.critical ? timesDice(dice, attack.criticalTimes ?? 2) : dice);
  const damage = damageIn(amountsIn(attack.hit));
  const [weapon] = damage;
  const added: Addition[] = [];
  let halvedBy = causeWith(attacker.held, ({ halvesAttackDamage }) => halvesAttackDamage);
  for (const modifier of modifiersOf('damage-dice', attacker, facts)) {
    if (modifier.halved) halvedBy ??= modifier.trait.name;
    if (!weapon || !(modifier.reroll || modifier.least)) continue;
    weapon.dice = withBetterDice(weapon.dice, modifier);
    added.push({ cause: modifier.trait.name });
  }
  const die = weapon?.dice.pools.find(isPool);
  for (const part of damage) part.dice = doubled(part.dice);

  const add = (cause: string, dice: Dice, type = weapon?.type): void => {
    damage.push({ dice, type });
    added.push({ cause, dice: notation(dice) });
  };
  const addAmount = (cause: string, { dice, type }: Amount): void => add(cause, doubled(parseDice(dice)), type);
  if (weapon) {
    for (const modifier of modifiersOf('damage', attacker, facts)) addAmount(modifier.trait.name, modifier);
    for (const modifier of modifiersOf('damage-taken', target, targetsFacts(strike)))
      addAmount(modifier.trait.name, modifier);
  }
  if (die && facts.critical)
    for (const { extraDice, trait } of modifiersOf('critical', attacker, facts))
      if (extraDice) add(trait.name, { pools: [{ ...die, count: extraDice }], flat: 0 });
  const triggers = triggersAt('hit', attacker, facts).filter(
    ({ effects }) => weapon || amountsIn(effects).every(({ type }) => type),
  );
  for (const { trait, effects } of triggers)
    for (const amount of amountsIn(effects.filter(joinsHit))) addAmount(trait.name, amount);
  return { damage: merged(damage), added, halvedBy, triggers };
}

/** Damage that depends on the target, or falls on the attacker, is dealt after the hit. */
export const joinsHit = (effect: Triggered['effects'][number]): boolean =>
  effect.type === 'damage' && !effect.when && !effect.self;
