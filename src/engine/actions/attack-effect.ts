// An effect that makes an attack, and what follows from a hit or a miss.

import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import type { DamageLine } from '../../model/events.ts';
import { LIMITS } from '../../model/limits.ts';
import { endOn } from '../conditions/endings.ts';
import { rollDamage, takeDamage } from '../health/damage.ts';
import { edgeOf } from '../rolls/modifiers.ts';
import { emit, type Scene } from '../scene.ts';
import { makeAttack } from './attack.ts';
import { qualitiesOf, strikeOf } from './attack-roll.ts';
import { hitDamage } from './hit-damage.ts';
import type { Branch, RunBranch } from './run.ts';
import { type Aim, actorOf, nameOf, type Run } from './run.ts';
import { hasFrom, meets, noteFall, type Progress } from './target-test.ts';

export const isOwnDamage = ({ type, self }: Effect): boolean => type === 'damage' && !self;

/** With no roll there is no critical hit, and no token. */
function hitSurely(scene: Scene, run: Run, effect: EffectOf<'attack'>, aim: Aim): { dealt: DamageLine[] } {
  const strike = strikeOf(scene, actorOf(run), run.action, effect, aim);
  const { damage, added, halvedBy } = hitDamage(strike);
  emit(scene, actorOf(run), {
    type: 'note',
    text: `${nameOf(run)} hits with no roll, since its target is held.`,
    applied: true,
  });
  const source = { added, halvedBy, by: run.actor, qualities: qualitiesOf(strike) };
  return { dealt: takeDamage(scene, aim.creature, rollDamage(scene, damage, false, aim.creature), source) };
}

export function attackRepeatedly(
  scene: Scene,
  run: Run,
  effect: EffectOf<'attack'>,
  outer: Branch,
  runBranch: RunBranch,
): void {
  const attacker = actorOf(run);
  const { creature } = outer.aim;
  const rolled = effect.repeats ? roll(parseDice(effect.repeats), scene.roller, `${attacker.id} attacks`) : undefined;
  if (rolled) emit(scene, attacker, { type: 'counted', cause: 'Multiattack', roll: rolled, what: 'attacks' });
  const { life } = creature;
  for (let made = 0; made < Math.min(rolled?.total ?? 1, LIMITS.count) && creature.life === life; made++)
    attack(scene, run, effect, outer, runBranch);
}

function attack(scene: Scene, run: Run, effect: EffectOf<'attack'>, outer: Branch, runBranch: RunBranch): void {
  const { aim } = outer;
  const attacker = actorOf(run);
  const target = aim.creature;
  const damage = effect.hit.filter((one) => isOwnDamage(one) && meets(scene, run, one.when, target));
  const attackers = attacker.applications;
  const targets = target.applications;
  const earlier = scene.events.length;
  const wasUp = target.life === 'up';
  const strike = effect.hitsHeld && hasFrom(target, attacker, 'grappled') ? hitSurely : makeAttack;
  const hit = strike(scene, run, { ...effect, hit: damage }, aim);
  endOn(scene, attacker, 'attack', attackers);
  endOn(scene, target, 'attacked', targets);
  // What was entered was for the attack roll.
  if (aim.roll) outer.aim = { ...aim, roll: undefined };
  const inner: Progress = { aim: outer.aim, dealt: outer.dealt };
  if (!hit) {
    if (effect.half) runBranch(scene, run, damage, { ...inner, halvedBy: 'missed' });
    runBranch(scene, run, effect.miss ?? [], inner);
    return;
  }
  outer.dealt.push(...hit.dealt);
  noteFall(run, target, wasUp, hit.dealt);
  const riders = effect.hit.filter((one) => !isOwnDamage(one));
  if (!riders.length) return;
  inner.hadAdvantage = scene.events.slice(earlier).some((one) => one.type === 'attacked' && edgeOf(one.roll) > 0);
  runBranch(scene, run, riders, inner);
}
