// What keeps an action, or the condition that it gives, from a target.

import type { Creature } from '../../model/creature.ts';
import { areWithin } from '../ranges/within.ts';
import { rollSave } from '../rolls/saves.ts';
import { emit, type Scene } from '../scene.ts';
import { type Counted, modifiersOf } from '../traits/active.ts';
import { bearerOf, type Facts } from '../traits/when.ts';
import { findEffect } from './effect-tree.ts';
import { harms } from './intent.ts';
import type { Aim, Run } from './run.ts';
import { useUp } from './triggers.ts';

/** Only a lasting effect is a ward, which spares most creatures the search. */
const wardsOf = ({ rules }: Scene, creature: Creature): Counted<'ward'>[] =>
  creature.applications.some(({ lasting }) => lasting) ? modifiersOf('ward', bearerOf(rules, creature)) : [];

/** A spell's darts and rays share one save against each ward. */
const settled = new WeakMap<Run, Map<Creature, boolean>>();

function isWardedOff(scene: Scene, run: Run, actor: Creature, target: Creature): boolean {
  const { action } = run;
  const [ward] = wardsOf(scene, target);
  const isAimed = findEffect(action.effects ?? [], 'attack') || (action.spell && !action.area && harms(action));
  if (!ward || !isAimed || actor === target) return false;
  const earlier = action.spell && settled.get(run)?.get(target);
  if (earlier !== undefined) return earlier;
  const purpose = `to get past ${ward.trait.name}`;
  const fails = !rollSave(scene, actor, { kind: 'will', dc: ward.dc, purpose, against: ['spell'] }).success;
  settled.set(run, (settled.get(run) ?? new Map()).set(target, fails));
  if (fails) emit(scene, target, { type: 'unaffected', why: `${ward.trait.name}: it is lost, or aimed at another` });
  return fails;
}

/** Says so, if it is. */
export function isKeptFrom(scene: Scene, run: Run, { creature, imposed }: Aim): boolean {
  const { actor, action } = run;
  if (!actor) return false;
  if (imposed?.effect === 'spared') {
    emit(scene, creature, { type: 'unaffected', why: imposed.cause });
    return true;
  }
  for (const { trait } of wardsOf(scene, actor))
    if (creature.side !== actor.side && harms(action)) useUp(scene, actor, trait, 'harming a foe');
  return isWardedOff(scene, run, actor, creature);
}

/** What keeps off a condition from this actor: a trait that goes by its source, or an ally's aura. */
export function wardAgainst(
  scene: Scene,
  { actor, action }: Run,
  { creature, auras = [] }: Aim,
  id: string,
): string | undefined {
  const facts: Facts = { other: actor && bearerOf(scene.rules, actor), fromSpell: Boolean(action.spell) };
  const { table } = scene;
  const isAlly = (one: Creature): boolean =>
    one !== creature &&
    one.life === 'up' &&
    (auras.includes(one.id) || (Boolean(one.at && one.sheet.traits) && one.side === creature.side && !one.hidden));
  const allies = auras.length || creature.at ? table.creatures.filter(isAlly) : [];
  const reaches = (one: Creature, feet?: number): boolean =>
    one === creature || (feet !== undefined && (areWithin(table, one, creature, feet) ?? auras.includes(one.id)));
  return [creature, ...allies]
    .flatMap((one) =>
      modifiersOf('defences', bearerOf(scene.rules, one), facts).filter(({ aura }) => reaches(one, aura)),
    )
    .find(({ conditions }) => conditions?.includes(id))?.trait.name;
}
