// Runs effects on one target, whether an action or a trigger brought them.

import { spend } from '../../budget.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageType } from '../../model/terms.ts';
import { corrode, deepen, lift, lowerScore } from '../conditions/afflictions.ts';
import { endOn, endOnUse } from '../conditions/endings.ts';
import { stacksOf } from '../conditions/held.ts';
import { isNamed, lastingId } from '../conditions/lasting.ts';
import { clear } from '../conditions/lose.ts';
import { countDamageDealt } from '../conditions/ongoing.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { type RolledDamage, rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import { SPELL_QUALITIES } from '../health/defences.ts';
import { die, stopDying } from '../health/dying.ts';
import { grantTemporaryHp } from '../health/healing.ts';
import { rollCheck } from '../rolls/checks.ts';
import { spellcastingCheck } from '../rolls/spellcasting.ts';
import { emit, type Scene } from '../scene.ts';
import { attackRepeatedly, isOwnDamage } from './attack-effect.ts';
import { attemptEscape, dispel, winsContest } from './contests.ts';
import { recordDeclaration } from './declarations.ts';
import { actDesperately } from './desperate.ts';
import { grantExtraAction } from './economy.ts';
import { findEffect } from './effect-tree.ts';
import { applyCondition, giveLasting, raiseMaxHp } from './giving.ts';
import { influence } from './influence.ts';
import { drain, healBy, lowerMaxHp, revive } from './life.ts';
import { leap, rollOnTable } from './lucky-dice.ts';
import { move, release } from './movement.ts';
import { barrierBetween } from './reach.ts';
import { chipIce, cure } from './remedies.ts';
import { regainResource, spendResource } from './resources.ts';
import type { Branch } from './run.ts';
import { type Aim, actorOf, damageIn, givenBy, nameOf, type Run, rollsFor, tellDm } from './run.ts';
import { forceSave, splash } from './save-effect.ts';
import { struckBySpell } from './spell-immunity.ts';
import { split } from './split.ts';
import { summon, transform } from './stat-block-effects.ts';
import { meets, noteFall } from './target-test.ts';

export function tellNote(scene: Scene, run: Run, { text, dmOnly, applied }: EffectOf<'note'>, target: Creature): void {
  const namesTarget = run.isShared && target !== run.actor;
  // A stat block that a player acts with is no secret.
  const isPlayers = !run.trigger && run.actor?.owner && (run.actor.companion ?? run.actor.form);
  if (dmOnly && !isPlayers) tellDm(scene, target, namesTarget ? `${target.name}: ${text}` : text);
  else emit(scene, run.actor ?? target, { type: 'note', text, applied }, namesTarget ? target : undefined);
}

/** What the caster's curses on the creature add to a spell. With an attack, that is added to the hit. */
function cursesOn(
  { applications }: Creature,
  { actor, action }: Run,
): { cause: string; dice: string; type: DamageType }[] {
  if (!action.spell) return [];
  const curses = applications.flatMap(({ lasting, source }) =>
    lasting?.fromSpells && source === actor?.id ? { cause: lasting.name, ...lasting.fromSpells } : [],
  );
  return curses.length && findEffect(action.effects ?? [], 'attack') ? [] : curses;
}

/** As one blow, so that it costs one concentration save or one failed death save. */
function dealDamage(scene: Scene, run: Run, effects: EffectOf<'damage'>[], { aim, dealt, halvedBy }: Branch): void {
  const { creature } = aim;
  if (isMarker(creature)) return;
  const rolled: RolledDamage[] = [];
  for (const effect of effects)
    rolled.push(
      ...rollsFor(scene, run, effect, creature).map((roll, index) => ({ roll, type: effect.amounts[index]?.type })),
    );
  const curses = cursesOn(creature, run);
  const extra = rollDamage(scene, damageIn(curses), false, creature);
  const added = curses.map(({ cause, dice }) => ({ cause, dice }));
  const { actor } = run;
  const qualities = run.action.spell && SPELL_QUALITIES;
  const wasUp = creature.life === 'up';
  const source = { halvedBy, qualities, added, by: actor, spares: effects[0]?.spares };
  const lines = takeDamage(scene, creature, [...rolled, ...extra], source);
  dealt.push(...lines);
  noteFall(run, creature, wasUp, lines);
  const spent = actor?.applications.find((one) => one.lasting?.endsAfterDealing && isNamed(one, nameOf(run)));
  if (actor && spent) countDamageDealt(scene, actor, spent, totalOf(lines));
}

function removeCondition(scene: Scene, creature: Creature, { condition, or = [], stacks }: EffectOf<'remove'>): void {
  const id = [condition, ...or].find((one) => stacksOf(creature, one));
  if (id) clear(scene, creature, id, stacks);
}

function runEffect(scene: Scene, run: Run, effect: Effect, branch: Branch): unknown {
  const { aim } = branch;
  const { creature } = aim;
  switch (effect.type) {
    case 'attack':
      return isMarker(creature) || attackRepeatedly(scene, run, effect, branch, runBranch);
    case 'save':
      forceSave(scene, run, effect, branch, runBranch);
      return effect.splash && splash(scene, run, effect, creature, runBranch);
    case 'check': {
      const { success } = rollCheck(scene, actorOf(run), { ...effect.check, dc: effect.dc, given: givenBy(aim.roll) });
      return success && runEffects(scene, run, effect.pass, aim);
    }
    case 'contest': {
      const { check = spellcastingCheck(actorOf(run)), against, win } = effect;
      return winsContest(scene, actorOf(run), check, aim, against) && runEffects(scene, run, win, aim);
    }
    case 'escape':
      return attemptEscape(scene, run, aim, effect.by);
    case 'dispel':
      return dispel(scene, run, aim, effect.one);
    case 'damage':
      return dealDamage(scene, run, [effect], branch);
    case 'heal':
      return isMarker(creature) || healBy(scene, run, effect, creature);
    case 'temporary-hp':
      return isMarker(creature) || grantTemporaryHp(scene, creature, rollsFor(scene, run, effect, creature)[0]);
    case 'drain':
      return drain(scene, run, effect, branch);
    case 'lower-max-hp':
      return isMarker(creature) || lowerMaxHp(scene, run, effect, branch);
    case 'lower-score':
      return lowerScore(scene, creature, effect.ability, rollsFor(scene, run, effect, creature)[0], nameOf(run));
    case 'corrode':
      return corrode(scene, creature);
    case 'deepen':
      return deepen(scene, creature, effect);
    case 'lift':
      return lift(scene, creature, effect);
    case 'move':
      return move(scene, run, effect, creature);
    case 'release':
      return (creature === run.actor ? scene.table.creatures : [creature]).map((one) =>
        release(scene, run.actor, one, nameOf(run)),
      );
    case 'split':
      return split(scene, run, effect, creature);
    case 'raise-max-hp':
      return isMarker(creature) || raiseMaxHp(scene, run, effect, branch);
    case 'kill':
      return isMarker(creature) || die(scene, creature, 'slain');
    case 'revive':
      return isMarker(creature) || revive(scene, creature, effect);
    case 'apply':
      return applyCondition(scene, run, effect, branch);
    case 'lasting':
      return giveLasting(scene, run, effect, branch);
    case 'summon':
      return summon(scene, run, effect);
    case 'transform':
      return transform(scene, run, effect, branch);
    case 'remove':
      return removeCondition(scene, creature, effect);
    case 'end':
      return clear(scene, creature, lastingId(effect.name));
    case 'regain':
      return regainResource(scene, creature, effect.resource, effect.amount, effect.upTo);
    case 'spend':
      return spendResource(scene, creature, effect.resource, effect.amount);
    case 'roll':
      return rollOnTable(scene, run, effect, creature);
    case 'leap':
      return leap(scene, run, effect, branch);
    case 'extra-action':
      grantExtraAction(creature);
      return emit(scene, creature, { type: 'extra-action' });
    case 'note':
      return tellNote(scene, run, effect, creature);
    // `performAction` has chosen the targets of these.
    case 'use':
    case 'hp-pool':
      return runEffects(scene, run, effect.effects, aim);
    case 'stabilize':
      return creature.life === 'dying' && stopDying(scene, creature, 'stable');
    case 'cure':
      return cure(scene, creature, effect);
    case 'chip-ice':
      return chipIce(scene, creature, rollsFor(scene, run, effect, creature)[0]);
    case 'influence':
      return influence(scene, run, effect, aim);
    case 'desperate':
      return actDesperately(scene, creature, effect.action);
    case 'declare':
      return recordDeclaration(scene, creature, effect.what);
    default:
      return effect satisfies never;
  }
}

const REACH_THE_DEAD: Effect['type'][] = ['note', 'drain', 'revive'];

/** Returns whether any of the effects was for this target. */
function runBranch(scene: Scene, run: Run, effects: Effect[], branch: Branch): boolean {
  const { creature } = branch.aim;
  const applies = ({ when }: Effect): boolean => meets(scene, run, when, creature, branch);
  let any = false;
  let blow: EffectOf<'damage'>[] = [];
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    spend(1);
    const own = effect.self ? run.actor && { aim: { creature: run.actor }, dealt: [...branch.dealt] } : branch;
    if (own && (isAlive(own.aim.creature) || REACH_THE_DEAD.includes(effect.type)) && applies(effect)) {
      any = true;
      if (effect.type === 'damage' && !effect.self) blow.push(effect);
      else runEffect(scene, run, effect, own);
    }
    const next = effects[index + 1];
    if (!blow.length || (next && isOwnDamage(next))) continue;
    dealDamage(scene, run, blow, branch);
    blow = [];
  }
  return any;
}

/** Returns whether any of the effects was for this target. */
export function runEffects(scene: Scene, run: Run, effects: Effect[], aim: Aim): boolean {
  const { actor, action, trigger } = run;
  if (actor && !trigger) endOnUse(scene, actor, action.name);
  // Only the DM's `force` gets a lone target past the obstacle.
  const barrier = actor && (run.isShared || action.area) && barrierBetween(actor, aim.creature);
  if (barrier) emit(scene, aim.creature, { type: 'unaffected', why: barrier });
  const struck = !barrier && (action.spell ? struckBySpell(scene, run, aim.creature, effects) : aim.creature);
  if (!struck) return true;
  const had = actor?.applications;
  const any = runBranch(scene, run, effects, { aim: struck === aim.creature ? aim : { creature: struck }, dealt: [] });
  // A grapple or a shove is an attack, though none is rolled.
  if (had?.length && actor && action.kind === 'attack' && struck !== actor && !findEffect(effects, 'attack'))
    endOn(scene, actor, 'attack', had);
  return any;
}
