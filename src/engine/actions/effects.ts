// Runs effects on one target, whether an action or a trigger brought them.

import { spend } from '../../budget.ts';
import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import type { Save } from '../../model/abilities.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import { LIMITS } from '../../model/limits.ts';
import type { RollTag } from '../../model/terms.ts';
import { keepUnseenSecret } from '../areas/catching.ts';
import { corrode, deepen, lift, lowerScore } from '../conditions/afflictions.ts';
import { endOn, endOnUse } from '../conditions/endings.ts';
import { gainLasting } from '../conditions/gain.ts';
import { stacksOf } from '../conditions/held.ts';
import { immunityTo, isImmuneTo, lastingId } from '../conditions/lasting.ts';
import { clear } from '../conditions/lose.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { isWhollyImmune, rollDamage, takeDamage } from '../health/damage.ts';
import { SPELL_QUALITIES } from '../health/defences.ts';
import { die, stopDying } from '../health/dying.ts';
import { grantTemporaryHp } from '../health/healing.ts';
import { coverForSave } from '../ranges/range.ts';
import { areWithin } from '../ranges/within.ts';
import { saveBonus } from '../rolls/bonuses.ts';
import { rollCheck } from '../rolls/checks.ts';
import { edgeOf } from '../rolls/modifiers.ts';
import { evasionOf, rollSave, tagsAgainst } from '../rolls/saves.ts';
import { emit, type Scene } from '../scene.ts';
import { makeAttack } from './attack.ts';
import { qualitiesOf, strikeOf } from './attack-roll.ts';
import { attemptEscape, dispel, winsContest } from './contests.ts';
import { recordDeclaration } from './declarations.ts';
import { actDesperately } from './desperate.ts';
import { grantExtraAction } from './economy.ts';
import { ofType } from './effect-tree.ts';
import { applyCondition, giveLasting, raiseMaxHp } from './giving.ts';
import { hitDamage } from './hit-damage.ts';
import { influence } from './influence.ts';
import { drain, healBy, lowerMaxHp, revive } from './life.ts';
import { leap, rollOnTable } from './lucky-dice.ts';
import { move, release } from './movement.ts';
import { barrierBetween } from './reach.ts';
import { chipIce, cure } from './remedies.ts';
import { regainResource, spendResource } from './resources.ts';
import type { Branch } from './run.ts';
import { type Aim, actorOf, givenBy, nameOf, type Run, rollsFor, tellDm } from './run.ts';
import { split } from './split.ts';
import { summon, transform } from './stat-block-effects.ts';
import { hasFrom, meets, noteFall, type Progress } from './target-test.ts';
import { awardTokens, tokensFor } from './tokens.ts';

/** Undefined for a trait that goes by a spell DC which its bearer lacks. */
export function dcOf(run: Run, { dc = run.actor?.sheet.spellDc }: EffectOf<'save'>): number | undefined {
  return dc && dc + (run.dcChange ?? 0);
}

export function tellNote(scene: Scene, run: Run, { text, dmOnly, applied }: EffectOf<'note'>, target: Creature): void {
  const isNamed = run.isShared && target !== run.actor;
  // A stat block that a player acts with is no secret.
  const isPlayers = !run.trigger && run.actor?.owner && (run.actor.companion ?? run.actor.form);
  if (dmOnly && !isPlayers) tellDm(scene, target, isNamed ? `${target.name}: ${text}` : text);
  else emit(scene, run.actor ?? target, { type: 'note', text, applied }, isNamed ? target : undefined);
}

function threatsIn({ rules }: Scene, { action }: Run, { fail, magical }: EffectOf<'save'>): RollTag[] {
  const types = ofType(fail, 'damage').flatMap(({ amounts }) => amounts.flatMap(({ type }) => type ?? []));
  const conditions = ofType(fail, 'apply').flatMap(({ condition }) => rules.get(condition) ?? []);
  return [...(action.spell || magical ? ['spell' as const] : []), ...types, ...conditions.flatMap(tagsAgainst)];
}

function repeatOf(run: Run, effect: EffectOf<'save'>, save: Save & { dc: number }): Application['save'] {
  const { repeatAt, repeatOnDamage, repeatIfFrom, harderInSight, worsens, repeatDamage, repeatsNeeded } = effect;
  if (!(effect.repeat || repeatAt || repeatOnDamage || worsens || repeatDamage)) return undefined;
  const spell = run.action.spell || effect.magical ? true : undefined;
  const immunity = effect.immunity ? nameOf(run) : undefined;
  return {
    ...save,
    spell,
    repeatAt,
    repeatOnDamage,
    repeatIfFrom,
    harderInSight,
    worsens,
    repeatDamage,
    repeatsNeeded,
    immunity,
  };
}

function forceSave(scene: Scene, run: Run, effect: EffectOf<'save'>, outer: Branch): void {
  const { actor, action } = run;
  const { creature, roll: entered } = outer.aim;
  const dc = dcOf(run, effect);
  if (dc === undefined) {
    tellDm(scene, creature, 'A save against a spell DC that is not set.');
    return;
  }
  const immunities = effect.immuneToKinds?.map((kind) => `${nameOf(run)} (${kind})`) ?? [nameOf(run)];
  if (effect.immunity && isImmuneTo(creature, immunities[0] ?? '', effect.immuneToKinds ? undefined : actor)) {
    emit(scene, creature, { type: 'unaffected', why: 'saved against it earlier' });
    return;
  }
  const { or, edge } = effect;
  const prefersOther = or && saveBonus(creature.sheet, or) > saveBonus(creature.sheet, effect.save);
  const save = { ...(prefersOther ? or : effect.save), dc };
  const endedBy = repeatOf(run, effect, save);
  // What was entered is for the first d20 only.
  outer.aim = { ...outer.aim, roll: undefined };
  const inner = (terms: Partial<Branch>): Branch => ({ aim: outer.aim, dealt: outer.dealt, ...terms });
  if (effect.noFirstSave) {
    runBranch(scene, run, effect.fail, inner({ endedBy }));
    return;
  }
  const against = threatsIn(scene, run, effect);
  const { roll, success } = rollSave(scene, creature, {
    ...save,
    against,
    given: givenBy(entered),
    edge: edge && meets(scene, run, edge.when, creature) ? { effect: edge.effect, cause: nameOf(run) } : undefined,
    caster: actor,
    auras: outer.aim.auras,
    imposed: outer.aim.imposed,
    cover: save.kind === 'reflex' ? coverForSave(scene.table, run, creature) : undefined,
  });
  const evasion = effect.half ? evasionOf(scene, creature, save.kind) : undefined;
  if (success) {
    if (evasion) emit(scene, creature, { type: 'unaffected', why: evasion });
    else if (effect.half) runBranch(scene, run, ofType(effect.fail, 'damage'), inner({ halvedBy: 'saved' }));
    runBranch(scene, run, effect.success ?? [], inner({}));
    for (const name of effect.immunity ? immunities : [])
      gainLasting(scene, creature, immunityTo(name), { source: actor?.id });
    return;
  }
  const [before, failedBy] = [outer.dealt.length, save.dc - roll.total];
  runBranch(scene, run, effect.fail, inner({ endedBy, halvedBy: evasion, failedBy: Math.max(0, failedBy) }));
  const dealt = outer.dealt.slice(before);
  if (actor && action.spell && dealt.length && !isWhollyImmune(dealt))
    awardTokens(scene, actor, creature, {
      margin: failedBy,
      choices: tokensFor(undefined, true),
      type: dealt[0]?.type,
    });
}

/** What it does to those whom players cannot see is told to the DM alone. */
function splash(scene: Scene, run: Run, effect: EffectOf<'save'>, centre: Creature): void {
  const isCaught = (one: Creature): boolean =>
    one !== centre && isAlive(one) && !isMarker(one) && !barrierBetween(centre, one);
  const near = scene.table.creatures.filter(
    (one) => isCaught(one) && areWithin(scene.table, centre, one, effect.splash ?? 0),
  );
  const told = scene.events.length;
  for (const creature of near) forceSave(scene, run, effect, { aim: { creature }, dealt: [] });
  keepUnseenSecret(scene, told, near);
}

const isOwnDamage = ({ type, self }: Effect): boolean => type === 'damage' && !self;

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

function attackRepeatedly(scene: Scene, run: Run, effect: EffectOf<'attack'>, outer: Branch): void {
  const [attacker, { creature }] = [actorOf(run), outer.aim];
  const rolled = effect.repeats ? roll(parseDice(effect.repeats), scene.roller, `${attacker.id} attacks`) : undefined;
  if (rolled) emit(scene, attacker, { type: 'counted', cause: 'Multiattack', roll: rolled, what: 'attacks' });
  const { life } = creature;
  for (let made = 0; made < Math.min(rolled?.total ?? 1, LIMITS.count) && creature.life === life; made++)
    attack(scene, run, effect, outer);
}

function attack(scene: Scene, run: Run, effect: EffectOf<'attack'>, outer: Branch): void {
  const { aim } = outer;
  const [attacker, target] = [actorOf(run), aim.creature];
  const damage = effect.hit.filter((one) => isOwnDamage(one) && meets(scene, run, one.when, target));
  const [attackers, targets] = [attacker.applications, target.applications];
  const [earlier, wasUp] = [scene.events.length, target.life === 'up'];
  const strike = effect.hitsHeld && hasFrom(target, attacker, 'grappled') ? hitSurely : makeAttack;
  const hit = strike(scene, run, { ...effect, hit: damage }, aim);
  endOn(scene, attacker, 'attack', attackers);
  endOn(scene, target, 'attacked', targets);
  // What was entered was for the attack roll.
  outer.aim = { ...aim, roll: undefined };
  const inner: Progress = { aim: outer.aim, dealt: outer.dealt };
  if (!hit) {
    if (effect.half) runBranch(scene, run, damage, { ...inner, halvedBy: 'missed' });
    runBranch(scene, run, effect.miss ?? [], inner);
    return;
  }
  outer.dealt.push(...hit.dealt);
  noteFall(run, target, wasUp, hit.dealt);
  inner.hadAdvantage = scene.events.slice(earlier).some((one) => one.type === 'attacked' && edgeOf(one.roll) > 0);
  runBranch(
    scene,
    run,
    effect.hit.filter((one) => !isOwnDamage(one)),
    inner,
  );
}

/** As one blow, so that it costs one concentration save or one failed death save. */
function dealDamage(scene: Scene, run: Run, effects: EffectOf<'damage'>[], { aim, dealt, halvedBy }: Branch): void {
  const { creature } = aim;
  if (isMarker(creature)) return;
  const rolled = effects.flatMap((effect) =>
    rollsFor(scene, run, effect, creature).map((roll, index) => ({ roll, type: effect.amounts[index]?.type })),
  );
  const qualities = run.action.spell && SPELL_QUALITIES;
  const wasUp = creature.life === 'up';
  const lines = takeDamage(scene, creature, rolled, { halvedBy, qualities, by: run.actor, spares: effects[0]?.spares });
  dealt.push(...lines);
  noteFall(run, creature, wasUp, lines);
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
      return isMarker(creature) || attackRepeatedly(scene, run, effect, branch);
    case 'save':
      forceSave(scene, run, effect, branch);
      return effect.splash && splash(scene, run, effect, creature);
    case 'check': {
      const { success } = rollCheck(scene, actorOf(run), { ...effect.check, dc: effect.dc, given: givenBy(aim.roll) });
      return success && runEffects(scene, run, effect.pass, aim);
    }
    case 'contest':
      return (
        winsContest(scene, actorOf(run), effect.check, aim, effect.against) && runEffects(scene, run, effect.win, aim)
      );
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
  let [any, blow] = [false, [] as EffectOf<'damage'>[]];
  for (const [index, effect] of effects.entries()) {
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
  return Boolean(barrier) || runBranch(scene, run, effects, { aim, dealt: [] });
}
