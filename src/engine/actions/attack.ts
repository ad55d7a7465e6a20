// One attack roll, with its damage and tokens.

import type { EffectOf } from '../../model/action.ts';
import { type Exposure, PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import type { DamageType, RollTag } from '../../model/terms.ts';
import { causeOf, causeWith, type Held, heldBy } from '../conditions/held.ts';
import { acOf, acParts, maxHpOf } from '../creatures/stats.ts';
import { calculateDamage, isWhollyImmune, merged, rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import { attackBonus } from '../rolls/bonuses.ts';
import { rollD20 } from '../rolls/d20.ts';
import { edgeOf, modifiersOn } from '../rolls/modifiers.ts';
import { conditionOf, emit, refTo, type Scene } from '../scene.ts';
import { isMelee, isNear } from './distance.ts';
import type { Attempt } from './economy.ts';
import { ofType } from './effect-tree.ts';
import { type Aim, actorOf, damageIn, givenBy, type Run, type State } from './run.ts';
import { awardTokens, chooseDefaultTokens, tokensFor } from './tokens.ts';
import { type Facts, type Triggered, triggersAt } from './triggers.ts';

type Attack = EffectOf<'attack'>;

/** What a hit dealt, and what it sets off: the attacker's triggers, and the target's. */
export interface Hit {
  dealt: DamageLine[];
  own: Triggered[];
  answers: Triggered[];
}

const amountsOf = (effects: Attack['hit']): EffectOf<'damage'>['amounts'] =>
  ofType(effects, 'damage').flatMap(({ amounts }) => amounts);

const typesOf = ({ hit, damageType }: Attack): (DamageType | undefined)[] => [
  ...amountsOf(hit).map(({ type }) => type),
  damageType,
];

function exposures(held: Held[], effect: Exposure['effect'], attack: Attack, near?: boolean): string[] {
  const applies = ({ effect: own, range, type }: Exposure): boolean =>
    own === effect && (!range || (range === 'near') === near) && (!type || typesOf(attack).includes(type));
  return held.filter(({ condition }) => condition.exposed?.some(applies)).map((one) => `target ${causeOf(one)}`);
}

/** A braced creature gives no advantage for being down, nor for the fall that came with it. */
function edgesAgainst(
  { rules }: State,
  target: Creature,
  held: Held[],
  attack: Attack,
  near?: boolean,
): Record<'advantage' | 'disadvantage', string[]> {
  const upright = (): Held[] =>
    heldBy(rules, {
      ...target,
      life: 'up',
      applications: target.applications.filter(({ condition }) => condition !== PRONE),
    });
  return {
    advantage: exposures(target.braced ? upright() : held, 'advantage', attack, near),
    disadvantage: exposures(held, 'disadvantage', attack, near),
  };
}

/** A grip does not hinder an attack on the one who holds it. */
function hindrances({ rules }: State, attacker: Creature, target: Creature): Held[] {
  const applications = attacker.applications.filter((one) => one.source !== target.id || !conditionOf(rules, one).grip);
  return heldBy(rules, applications.length < attacker.applications.length ? { ...attacker, applications } : attacker);
}

const tagsOf = ({ spell }: Attempt, { ability }: Attack): RollTag[] => [
  'attack',
  ...(ability ? [ability] : []),
  ...(spell ? ['spell' as const] : []),
];

const factsOf = ({ spell, range }: Attempt, near?: boolean): Facts => ({
  weapon: !spell,
  melee: isMelee(range, near),
  near,
});

/** Whether the attack could come out differently from within 5 ft than from beyond. */
export function dependsOnDistance(
  scene: State,
  attacker: Creature,
  action: Attempt,
  attack: Attack,
  aim: Aim,
): boolean {
  const { creature: target, roll: { natural, total, critical, edge } = {} } = aim;
  if (natural === 1) return false;
  if (target.braced === 'ready') return true;
  const [held, own] = [heldBy(scene.rules, target), hindrances(scene, attacker, target)];
  const differs = (read: (near: boolean) => unknown): boolean => read(true) !== read(false);
  const triggered = (near: boolean): string =>
    [
      ...triggersAt('hit', attacker, own, factsOf(action, near)),
      ...triggersAt('hit-by', target, held, factsOf(action, near)),
    ]
      .map(({ name }) => name)
      .join();
  if (differs(triggered)) return true;
  if (!held.some(({ condition }) => condition.exposed?.some(({ range }) => range))) return false;
  if (natural !== 20 && !critical && differs((near) => exposures(held, 'critical', attack, near).length > 0))
    return true;
  // An entered roll has had its advantage.
  if (natural !== undefined || total !== undefined) return false;
  const modifiers = modifiersOn(scene.table, attacker, own, tagsOf(action, attack));
  if (edge) modifiers[edge].push('declared');
  return differs((near) => {
    const { advantage, disadvantage } = edgesAgainst(scene, target, held, attack, near);
    return edgeOf({
      advantage: [...advantage, ...modifiers.advantage],
      disadvantage: [...disadvantage, ...modifiers.disadvantage],
    });
  });
}

/** Deals the hit's own damage, with any that the attacker's triggers add. Returns nothing on a miss. */
export function makeAttack(scene: Scene, run: Run, attack: Attack, aim: Aim): Hit | undefined {
  const [attacker, target, { action }] = [actorOf(run), aim.creature, run];
  chooseDefaultTokens(scene, attacker);
  const near = isNear(scene, attacker, target, aim, action.range);
  const held = heldBy(scene.rules, target);
  const roll = rollD20(scene, attacker, {
    tags: tagsOf(action, attack),
    bonus: attack.bonus ?? attackBonus(attacker.sheet, attack.ability, Boolean(action.spell)),
    given: givenBy(aim.roll),
    target,
    held: hindrances(scene, attacker, target),
    outside: edgesAgainst(scene, target, held, attack, near),
  });
  const ac = acOf(target, held);
  const { natural } = roll.base;
  const lucky = natural === 20 || Boolean(aim.roll?.critical);
  const hit = !roll.fails.length && (lucky || (natural !== 1 && roll.total >= ac));
  const braced = hit && target.braced === 'ready' && near;
  if (braced) target.braced = 'used';
  const [helpless] = exposures(held, 'critical', attack, near);
  let critical = hit && !braced && (lucky || Boolean(helpless));

  const attackers = heldBy(scene.rules, attacker);
  const own = hit ? triggersAt('hit', attacker, attackers, factsOf(action, near)) : [];
  const damage = merged(damageIn(amountsOf([...attack.hit, ...own.flatMap(({ effects }) => effects)])));
  const rolled = hit ? rollDamage(scene, damage, critical, target) : [];
  const halvedBy = causeWith(attackers, ({ halvesAttackDamage }) => halvesAttackDamage);
  const crushes = braced && 2 * totalOf(calculateDamage(scene, target, rolled, halvedBy)) >= maxHpOf(target);
  critical ||= Boolean(crushes);
  let why = critical && !lucky ? helpless : undefined;
  if (braced) why = crushes ? 'braced, but it deals half their HP maximum' : 'braced';
  const outcome = critical ? 'critical' : hit ? 'hit' : 'miss';
  const assumedAc = target.sheet.ac === undefined;
  const sheet = { ac, parts: acParts(held) };
  emit(scene, target, { type: 'attacked', name: action.name, roll, outcome, why, assumedAc, sheet }, attacker);
  if (target.standingOrder)
    scene.events.push({ type: 'standing-order', who: refTo(target), dmOnly: true, order: target.standingOrder, hit });
  if (!hit) return undefined;

  // Found first, since the hit may kill their bearer.
  const answers = triggersAt('hit-by', target, held, factsOf(action, near));
  for (const { name } of own) emit(scene, attacker, { type: 'triggered', name });
  const lines = rolled.length ? takeDamage(scene, target, rolled, { critical: critical || undefined, halvedBy }) : [];
  if (!isWhollyImmune(lines))
    awardTokens(scene, attacker, target, {
      margin: roll.total - ac,
      critical,
      choices: run.token ? [run.token] : tokensFor(attack.ability, Boolean(action.spell)),
      type: damage[0]?.type ?? attack.damageType,
    });
  return { dealt: lines, own, answers };
}
