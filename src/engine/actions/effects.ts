// Runs effects on one target, whether an action or a trigger brought them.

import { parseDice } from '../../dice/parse.ts';
import { roll } from '../../dice/roll.ts';
import { memoised } from '../../memoised.ts';
import type { Effect, EffectOf } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { DamageLine } from '../../model/events.ts';
import type { Roll } from '../../model/roll.ts';
import type { RollTag } from '../../model/terms.ts';
import type { Moment } from '../../model/trait.ts';
import { gain } from '../conditions/gain.ts';
import { heldBy } from '../conditions/held.ts';
import { clear } from '../conditions/lose.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { isWhollyImmune, takeDamage, totalOf } from '../health/damage.ts';
import { stopDying } from '../health/dying.ts';
import { grantTemporaryHp, heal } from '../health/healing.ts';
import { rollCheck } from '../rolls/checks.ts';
import { rollSave, tagsAgainst } from '../rolls/saves.ts';
import { emit, refTo, type Scene } from '../scene.ts';
import { makeAttack } from './attack.ts';
import { recordDeclaration } from './declarations.ts';
import { actDesperately } from './desperate.ts';
import { ofType } from './effect-tree.ts';
import { influence } from './influence.ts';
import { chipIce, cure } from './remedies.ts';
import { type Aim, actorOf, givenBy, type Run } from './run.ts';
import { awardTokens, tokensFor } from './tokens.ts';
import { type Triggered, triggersAt } from './triggers.ts';

/** What the effects of one list pass on to those after them. */
interface Branch {
  aim: Aim;
  dealt: DamageLine[];
  halvedBy?: string;
  /** The save that ends the conditions which the list applies. */
  endedBy?: Application['save'];
}

export const diceOfEffect = (effect: Effect): string[] =>
  effect.type === 'damage'
    ? effect.amounts.map(({ dice }) => dice)
    : 'dice' in effect && effect.dice
      ? [effect.dice]
      : [];

function rollsFor(scene: Scene, run: Run, effect: Effect, { id }: Creature): [Roll, ...Roll[]] {
  const about = `${id} ${run.trigger ?? 'hurt'}`;
  const rolls = run.shared?.get(effect) ?? diceOfEffect(effect).map((one) => roll(parseDice(one), scene.roller, about));
  return rolls as [Roll, ...Roll[]];
}

/** Undefined for a trait that goes by a spell DC which its bearer lacks. */
export function dcOf(run: Run, { dc = run.actor?.sheet.spellDc }: EffectOf<'save'>): number | undefined {
  return dc && dc + (run.dcChange ?? 0);
}

export function tellNote(scene: Scene, run: Run, { text, dmOnly }: EffectOf<'note'>, target: Creature): void {
  if (dmOnly) scene.events.push({ type: 'rider', who: refTo(target), text, dmOnly });
  else emit(scene, run.actor ?? target, { type: 'note', text });
}

function applyCondition(scene: Scene, run: Run, effect: EffectOf<'apply'>, { aim, dealt, endedBy }: Branch): void {
  const { actor, action } = run;
  const condition = scene.rules.get(effect.condition);
  // A trait may have come from a server with other conditions.
  if (!condition || (run.trigger && condition.retired)) {
    const text = `The condition ${effect.condition}, which this server does not have.`;
    tellNote(scene, run, { type: 'note', text, dmOnly: true }, aim.creature);
    return;
  }
  // A caster who was caught by their own spell may have nothing left to keep it up with.
  if (action.concentration && !actor?.concentration) return;
  const necrotic = condition.lowersMaxHp ? totalOf(dealt.filter(({ type }) => type === 'necrotic')) : 0;
  gain(scene, aim.creature, condition, {
    ...(effect.terms as object),
    lostHp: effect.terms?.lostHp ?? (necrotic || undefined),
    source: actor?.id,
    save: endedBy,
    concentration: action.concentration,
  });
}

function forceSave(scene: Scene, run: Run, effect: EffectOf<'save'>, aim: Aim): void {
  const { actor, action } = run;
  const { creature } = aim;
  const dc = dcOf(run, effect);
  if (dc === undefined) {
    tellNote(scene, run, { type: 'note', text: 'A save against a spell DC that is not set.', dmOnly: true }, creature);
    return;
  }
  const damage = ofType(effect.fail, 'damage');
  const types = damage.flatMap(({ amounts }) => amounts.flatMap(({ type }) => type ?? []));
  const conditions = ofType(effect.fail, 'apply').flatMap(({ condition }) => scene.rules.get(condition) ?? []);
  const against: RollTag[] = [
    ...(action.spell ? ['spell' as const] : []),
    ...types,
    ...conditions.flatMap(tagsAgainst),
  ];
  const save = { ...effect.save, dc };
  const { roll, success } = rollSave(scene, creature, { ...save, against, given: givenBy(aim.roll), caster: actor });
  if (success) {
    if (effect.half) runBranch(scene, run, damage, { aim, dealt: [], halvedBy: 'saved' });
    return;
  }
  const endedBy = effect.repeat ? { ...save, spell: action.spell && true } : undefined;
  const { dealt } = runBranch(scene, run, effect.fail, { aim, dealt: [], endedBy });
  if (actor && action.spell && dealt.length && !isWhollyImmune(dealt)) {
    const choices = tokensFor(undefined, true);
    awardTokens(scene, actor, creature, { margin: save.dc - roll.total, choices, type: dealt[0]?.type });
  }
}

function attack(scene: Scene, run: Run, effect: EffectOf<'attack'>, aim: Aim): void {
  const hit = makeAttack(scene, run, effect, aim);
  if (!hit) return;
  const [attacker, target] = [actorOf(run), aim.creature];
  const riders = (effects: Effect[]): Effect[] => effects.filter(({ type }) => type !== 'damage');
  // What was entered was for the attack roll.
  runBranch(scene, run, riders(effect.hit), { aim: { creature: target }, dealt: hit.dealt });
  for (const { name, effects } of hit.own)
    runEffects(scene, { actor: attacker, action: {}, trigger: name }, riders(effects), { creature: target });
  for (const triggered of hit.answers) runTrigger(scene, target, triggered, attacker);
}

function runEffect(scene: Scene, run: Run, effect: Effect, branch: Branch): unknown {
  const { aim, halvedBy } = branch;
  const { creature } = aim;
  switch (effect.type) {
    case 'attack':
      return isMarker(creature) || attack(scene, run, effect, aim);
    case 'save':
      return forceSave(scene, run, effect, aim);
    case 'check': {
      const { success } = rollCheck(scene, actorOf(run), { ...effect.check, dc: effect.dc, given: givenBy(aim.roll) });
      return success && runEffects(scene, run, effect.pass, aim);
    }
    case 'damage': {
      if (isMarker(creature)) return undefined;
      const rolls = rollsFor(scene, run, effect, creature);
      const rolled = rolls.map((one, index) => ({ roll: one, type: effect.amounts[index]?.type }));
      return branch.dealt.push(...takeDamage(scene, creature, rolled, { halvedBy }));
    }
    case 'heal': {
      const healing = {
        healer: run.trigger ? undefined : run.actor,
        magical: Boolean(effect.magical),
        item: effect.item,
      };
      return isMarker(creature) || heal(scene, creature, rollsFor(scene, run, effect, creature)[0], healing);
    }
    case 'temporary-hp':
      return isMarker(creature) || grantTemporaryHp(scene, creature, rollsFor(scene, run, effect, creature)[0]);
    case 'apply':
      return applyCondition(scene, run, effect, branch);
    case 'remove':
      return scene.rules.has(effect.condition) && clear(scene, creature, effect.condition);
    case 'note':
      return tellNote(scene, run, effect, creature);
    case 'use':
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
      return undefined;
  }
}

function runBranch(scene: Scene, run: Run, effects: Effect[], branch: Branch): Branch {
  for (const effect of effects)
    if (isAlive(branch.aim.creature) || effect.type === 'note') runEffect(scene, run, effect, branch);
  return branch;
}

export function runEffects(scene: Scene, run: Run, effects: Effect[], aim: Aim): void {
  runBranch(scene, run, effects, { aim, dealt: [] });
}

function runTrigger(scene: Scene, bearer: Creature, { name, effects }: Triggered, creature: Creature): void {
  emit(scene, bearer, { type: 'triggered', name });
  runEffects(scene, { actor: bearer, action: {}, trigger: name }, effects, { creature });
}

const hasTriggers = memoised((rules: Rulebook): boolean => [...rules.values()].some(({ triggers }) => triggers));

/** Those of a creature at 0 HP do not fire. */
export function fireTriggers(scene: Scene, moment: Extract<Moment, `turn-${string}`>, bearer: Creature): void {
  if (bearer.life !== 'up' || !(bearer.sheet.traits || hasTriggers(scene.rules))) return;
  for (const triggered of triggersAt(moment, bearer, heldBy(scene.rules, bearer)))
    runTrigger(scene, bearer, triggered, bearer);
}
