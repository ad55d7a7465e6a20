// Effects that give a condition or a lasting effect.

import { spend } from '../../budget.ts';
import { flat } from '../../dice/dice.ts';
import { roll } from '../../dice/roll.ts';
import { extended } from '../../extended.ts';
import type { EffectOf } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import { PRONE } from '../../model/condition.ts';
import type { EndingTerms } from '../../model/effect.ts';
import { LIMITS } from '../../model/limits.ts';
import { type ConditionTerms, gain, gainLasting } from '../conditions/gain.ts';
import { isDown, stacksOf } from '../conditions/held.ts';
import { lastingId } from '../conditions/lasting.ts';
import { clear, endApplications } from '../conditions/lose.ts';
import { countDash } from '../grid/allowance.ts';
import { totalOf } from '../health/damage.ts';
import { heal } from '../health/healing.ts';
import { conditionOf, emit, labelOf, type Scene } from '../scene.ts';
import { type Branch, nameOf, type Run, rollsFor, slotOf, tellDm } from './run.ts';
import { wardAgainst } from './wards.ts';

/** What the bearer has from this actor, that is or implies the thing named. */
function causeNamed({ rules }: Scene, { actor }: Run, { aim }: Branch, name: string): Application | undefined {
  const own = aim.creature.applications.filter(({ source }) => source === actor?.id);
  return (
    own.find(({ condition }) => condition === name || condition === lastingId(name)) ??
    own.find((one) => conditionOf(rules, one).implies?.includes(name))
  );
}

/** Calls `give` with the terms as they are stored, unless what it would hang on is not there. */
function giveWith(
  scene: Scene,
  run: Run,
  branch: Branch,
  id: string,
  { duration, endsOn, endsOnUse, escape: way, while: named, lingers = id === PRONE }: EndingTerms = {},
  give: (terms: ConditionTerms) => void,
): void {
  const { actor, action } = run;
  const isKeptUp = (action.concentration || action.sustained) && !lingers;
  // A caster who was caught by their own spell may have nothing left to keep it up with.
  if (isKeptUp && !actor?.concentration) return;
  const cause = named && causeNamed(scene, run, branch, named)?.condition;
  if (named && !cause) return;
  const follows = cause || (lingers ? undefined : branch.first);
  const save = follows || lingers ? undefined : branch.endedBy;
  const spellDc = actor?.sheet.spellDc;
  give({
    duration: typeof duration === 'object' && 'whose' in duration ? { edge: duration.edge, of: actor?.id } : duration,
    endsOn,
    endsOnUse,
    escape: way && { ...way, dc: way.dc === 'spell' ? spellDc : way.dc },
    while: follows === id ? undefined : follows,
    source: actor?.id,
    save,
    spellLevel: lingers ? undefined : slotOf(run),
    ...(isKeptUp && { concentration: true, joinsConcentration: true }),
  });
  if (save && causeNamed(scene, run, branch, id)) branch.first = id;
}

export function applyCondition(scene: Scene, run: Run, effect: EffectOf<'apply'>, branch: Branch): void {
  const { creature } = branch.aim;
  const condition = scene.rules.get(effect.condition);
  // A trait may have come from a server with other conditions.
  if (!condition || (run.trigger && condition.retired)) {
    tellDm(scene, creature, `The condition ${effect.condition}, which this server does not have.`);
    return;
  }
  const cause = wardAgainst(scene, run, branch.aim, condition.id);
  if (cause) {
    emit(scene, creature, { type: 'immune', condition: labelOf(condition), cause });
    return;
  }
  const necrotic = condition.lowersMaxHp ? totalOf(branch.dealt.filter(({ type }) => type === 'necrotic')) : 0;
  const { stacks, amount, type, lostHp = necrotic || undefined } = effect.terms ?? {};
  giveWith(scene, run, branch, condition.id, effect.terms, (terms) =>
    gain(scene, creature, condition, extended(terms, { stacks, amount, type, lostHp })),
  );
}

export function giveLasting(
  scene: Scene,
  run: Run,
  { effect, terms, moves, toggles }: EffectOf<'lasting'>,
  branch: Branch,
): void {
  const { creature } = branch.aim;
  const id = lastingId(effect.name);
  if (toggles && stacksOf(creature, id)) {
    clear(scene, creature, id);
    return;
  }
  if (effect.form)
    endApplications(scene, creature, (one) => Boolean(one.lasting?.form) && one.condition !== id, 'cleared');
  if (effect.dashes) countDash(scene, creature);
  // Each bearer stores a copy.
  spend(JSON.stringify(effect).length / 50);
  giveWith(scene, run, branch, id, terms, (stored) => {
    const isOld = ({ condition, source }: Application): boolean => condition === id && source === run.actor?.id;
    for (const other of moves ? scene.table.creatures : [])
      if (other !== creature) endApplications(scene, other, isOld, 'cancelled', 'it moves');
    gainLasting(scene, creature, effect, stored);
  });
}

export function raiseMaxHp(scene: Scene, run: Run, effect: EffectOf<'raise-max-hp'>, branch: Branch): void {
  const { creature } = branch.aim;
  const name = nameOf(run);
  const extraHp = Math.min(rollsFor(scene, run, effect, creature)[0].total, LIMITS.hp);
  if (extraHp < 1) return;
  const had = creature.applications.find(({ condition }) => condition === lastingId(name))?.extraHp ?? 0;
  giveWith(scene, run, branch, lastingId(name), effect.terms, (terms) => {
    gainLasting(scene, creature, { name }, { ...terms, extraHp: Math.max(had, extraHp) });
    if (isDown(creature) && extraHp > had)
      heal(scene, creature, roll(flat(extraHp - had), scene.roller), { healer: run.actor, magical: true });
  });
}
