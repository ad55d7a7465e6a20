import { extended } from '../../extended.ts';
import type { Save } from '../../model/abilities.ts';
import type { EffectOf } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { RollTag } from '../../model/terms.ts';
import { keepUnseenSecret } from '../areas/catching.ts';
import { gainLasting } from '../conditions/gain.ts';
import { immunityTo, isImmuneTo } from '../conditions/lasting.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { isWhollyImmune } from '../health/damage.ts';
import { coverForSave } from '../ranges/range.ts';
import { areWithin } from '../ranges/within.ts';
import { saveBonus } from '../rolls/bonuses.ts';
import { evasionOf, rollSave, tagsAgainst } from '../rolls/saves.ts';
import { emit, type Scene } from '../scene.ts';
import { ofType } from './effect-tree.ts';
import { barrierBetween } from './reach.ts';
import type { Branch, RunBranch } from './run.ts';
import { givenBy, nameOf, type Run, tellDm } from './run.ts';
import { meets } from './target-test.ts';
import { awardTokens, tokensFor } from './tokens.ts';

/** Undefined for a trait that goes by a spell DC which its bearer lacks. */
export function dcOf(run: Run, { dc = run.actor?.sheet.spellDc }: EffectOf<'save'>): number | undefined {
  return dc && dc + (run.dcChange ?? 0);
}

function threatsIn({ rules }: Scene, { action }: Run, { fail, magical }: EffectOf<'save'>): RollTag[] {
  const threats: RollTag[] = action.spell || magical ? ['spell'] : [];
  for (const effect of fail) {
    if (effect.type === 'damage') for (const { type } of effect.amounts) if (type) threats.push(type);
    const condition = effect.type === 'apply' && rules.get(effect.condition);
    if (condition) threats.push(...tagsAgainst(condition));
  }
  return threats;
}

function repeatOf(run: Run, effect: EffectOf<'save'>, save: Save & { dc: number }): Application['save'] {
  const { repeatAt, repeatOnDamage, repeatIfFrom, harderInSight, worsens, repeatDamage, repeatsNeeded } = effect;
  if (!(effect.repeat || repeatAt || repeatOnDamage || worsens || repeatDamage)) return undefined;
  const spell = run.action.spell || effect.magical ? true : undefined;
  const immunity = effect.immunity ? nameOf(run) : undefined;
  return extended(save, {
    spell,
    repeatAt,
    repeatOnDamage,
    repeatIfFrom,
    harderInSight,
    worsens,
    repeatDamage,
    repeatsNeeded,
    immunity,
  });
}

export function forceSave(scene: Scene, run: Run, effect: EffectOf<'save'>, outer: Branch, runBranch: RunBranch): void {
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
  const save = extended(prefersOther ? or : effect.save, { dc });
  const endedBy = repeatOf(run, effect, save);
  // What was entered is for the first d20 only.
  if (entered) outer.aim = { ...outer.aim, roll: undefined };
  const inner = (terms: Partial<Branch>): Branch => ({ aim: outer.aim, dealt: outer.dealt, ...terms });
  if (effect.noFirstSave) {
    runBranch(scene, run, effect.fail, inner({ endedBy }));
    return;
  }
  const against = threatsIn(scene, run, effect);
  const { roll, success } = rollSave(
    scene,
    creature,
    extended(save, {
      against,
      given: givenBy(entered),
      edge: edge && meets(scene, run, edge.when, creature) ? { effect: edge.effect, cause: nameOf(run) } : undefined,
      caster: actor,
      forcedBy: action.name,
      auras: outer.aim.auras,
      imposed: outer.aim.imposed,
      cover: save.kind === 'reflex' ? coverForSave(scene.table, run, creature) : undefined,
    }),
  );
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
export function splash(scene: Scene, run: Run, effect: EffectOf<'save'>, centre: Creature, runBranch: RunBranch): void {
  const isCaught = (one: Creature): boolean =>
    one !== centre && isAlive(one) && !isMarker(one) && !barrierBetween(centre, one);
  const near = scene.table.creatures.filter(
    (one) => isCaught(one) && areWithin(scene.table, centre, one, effect.splash ?? 0),
  );
  const told = scene.events.length;
  for (const creature of near) forceSave(scene, run, effect, { aim: { creature }, dealt: [] }, runBranch);
  keepUnseenSecret(scene, told, near);
}
