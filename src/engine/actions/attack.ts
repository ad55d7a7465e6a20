import type { Ability } from '../../model/abilities.ts';
import { type Exposure, PRONE } from '../../model/condition.ts';
import type { Cost } from '../../model/cost.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageType, RollTag } from '../../model/terms.ts';
import { causeOf, causeWith, type Held, heldBy } from '../conditions/held.ts';
import { acOf, acParts, maxHpOf } from '../creatures/stats.ts';
import { calculateDamage, type Damage, isWhollyImmune, rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import { attackBonus } from '../rolls/bonuses.ts';
import { type RollInput, rollD20 } from '../rolls/d20.ts';
import { conditionById, emit, refTo, type Scene } from '../scene.ts';
import { declare } from './costs.ts';
import { type AttackToken, awardTokens, chooseDefaultTokens, tokensFor } from './tokens.ts';

export const REACH = 5;

export interface Attack {
  name?: string;
  /** What else a hit does, for the DM to apply. */
  note?: string;
  ability: Ability;
  /** The saved attack's. */
  bonus?: number;
  damage: Damage[];
  /** For an attack whose damage is not given. */
  type?: DamageType;
  spell?: { cantrip?: boolean; somatic: boolean };
  distance: number;
  token?: AttackToken;
  given: RollInput;
  /** A total from elsewhere was a critical hit. */
  critical?: boolean;
  cost: Cost;
  force?: boolean;
}

function exposures(held: Held[], effect: Exposure['effect'], { distance, damage, type: named }: Attack): string[] {
  const applies = ({ effect: own, range, type }: Exposure): boolean =>
    own === effect &&
    (!range || (range === 'near') === distance <= REACH) &&
    (!type || type === named || damage.some((part) => part.type === type));
  return held.filter(({ condition }) => condition.exposed?.some(applies)).map((one) => `target ${causeOf(one)}`);
}

/** A braced creature gives no advantage for being down, nor for the fall that came with it. */
function openings(scene: Scene, target: Creature, held: Held[]): Held[] {
  if (!target.braced) return held;
  return heldBy(scene.rules, {
    ...target,
    life: 'up',
    applications: target.applications.filter(({ condition }) => condition !== PRONE),
  });
}

/** A grip does not hinder an attack on the one who holds it. */
function hindrances(scene: Scene, attacker: Creature, target: Creature): Held[] {
  const applications = attacker.applications.filter(
    ({ condition, source }) => source !== target.id || !conditionById(scene.rules, condition).grip,
  );
  return heldBy(scene.rules, { ...attacker, applications });
}

function resolve(scene: Scene, attacker: Creature, target: Creature, attack: Attack): void {
  const { ability, spell, damage, given } = attack;
  const held = heldBy(scene.rules, target);
  const tags: RollTag[] = ['attack', ability, ...(spell ? ['spell' as const] : [])];
  const roll = rollD20(scene, attacker, {
    tags,
    bonus: attack.bonus ?? attackBonus(attacker.sheet, ability),
    given,
    target,
    held: hindrances(scene, attacker, target),
    outside: {
      advantage: exposures(openings(scene, target, held), 'advantage', attack),
      disadvantage: exposures(held, 'disadvantage', attack),
    },
  });
  const ac = acOf(target, held);
  const { natural } = roll.base;
  const lucky = natural === 20 || Boolean(attack.critical);
  const hit = !roll.fails.length && (lucky || (natural !== 1 && roll.total >= ac));
  const braced = hit && target.braced === 'ready' && attack.distance <= REACH;
  if (braced) target.braced = 'used';
  const [helpless] = exposures(held, 'critical', attack);
  let critical = hit && !braced && (lucky || Boolean(helpless));

  const rolled = hit ? rollDamage(scene, damage, critical, target) : [];
  const halvedBy = causeWith(heldBy(scene.rules, attacker), ({ halvesAttackDamage }) => halvesAttackDamage);
  const crushes = braced && 2 * totalOf(calculateDamage(scene, target, rolled, halvedBy)) >= maxHpOf(target);
  critical ||= crushes;
  let why = critical && !lucky ? helpless : undefined;
  if (braced) why = crushes ? 'braced, but it deals half their HP maximum' : 'braced';
  const outcome = critical ? 'critical' : hit ? 'hit' : 'miss';
  emit(
    scene,
    target,
    {
      type: 'attacked',
      name: attack.name,
      roll,
      outcome,
      why,
      assumedAc: target.sheet.ac === undefined,
      sheet: { ac, parts: acParts(held) },
    },
    attacker,
  );
  const forDm = { who: refTo(target), dmOnly: true };
  if (target.standingOrder) scene.events.push({ type: 'standing-order', ...forDm, order: target.standingOrder, hit });
  if (hit && attack.note) scene.events.push({ type: 'rider', ...forDm, text: attack.note });
  if (!hit) return;
  if (rolled.length && isWhollyImmune(takeDamage(scene, target, rolled, { critical: critical || undefined, halvedBy })))
    return;
  const choices = attack.token ? [attack.token] : tokensFor(ability, Boolean(spell));
  awardTokens(scene, attacker, target, {
    margin: roll.total - ac,
    critical,
    choices,
    type: damage[0]?.type ?? attack.type,
  });
}

/** One attack on each target. They are one action between them, and each has its own roll and its own bite of frost. */
export function makeAttacks(scene: Scene, attacker: Creature, attacks: { target: Creature; attack: Attack }[]): void {
  for (const [index, { target, attack }] of attacks.entries()) {
    if (index && attacker.life !== 'up') return;
    const { spell, force } = attack;
    chooseDefaultTokens(scene, attacker);
    const suffer = declare(scene, attacker, {
      cost: index ? 'free' : attack.cost,
      weapon: !spell,
      spell: index ? undefined : spell,
      against: [target],
      force,
    });
    resolve(scene, attacker, target, attack);
    suffer();
  }
}
