// Whether an effect's `when` holds, or a target is what an action `needs`.

import { SIZES } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import type { TargetTest } from '../../model/effect.ts';
import type { DamageLine } from '../../model/events.ts';
import type { DamageType } from '../../model/terms.ts';
import { heldBy, isImmune } from '../conditions/held.ts';
import { hasNamed, isNamed } from '../conditions/lasting.ts';
import { sizeOf } from '../creatures/size.ts';
import { isAlive, maxHpOf } from '../creatures/stats.ts';
import { typesDealt } from '../health/damage-triggers.ts';
import { refTo, type Scene } from '../scene.ts';
import { hasRolled } from './lucky-dice.ts';
import { type Branch, nameOf, type Run, type State } from './run.ts';

const USUAL_TYPE = 'humanoid';

/** What has happened in an action so far, that a test can ask about. */
export interface Progress extends Branch {
  hadAdvantage?: boolean;
}

/** The types in the blow with which an action dropped each creature. */
const falls = new WeakMap<Run, Map<Creature, DamageType[]>>();

export function noteFall(run: Run, creature: Creature, wasUp: boolean, dealt: DamageLine[]): void {
  if (wasUp && creature.life !== 'up') falls.set(run, new Map(falls.get(run)).set(creature, typesDealt(dealt)));
}

const rankOf = (creature: Creature): number => SIZES.indexOf(sizeOf(creature));

export const hasFrom = ({ applications }: Creature, actor: Creature | undefined, name: string): boolean =>
  applications.some((one) => one.source === actor?.id && isNamed(one, name));

export const heldWith = ({ table }: State, actor: Creature | undefined, name = 'grappled'): Creature[] =>
  table.creatures.filter((one) => isAlive(one) && hasFrom(one, actor, name));

function hasRoom(state: State, actor: Creature | undefined, target: Creature, test: TargetTest['holding']): boolean {
  if (!test) return true;
  const { under, by, besides, doubleOver = 'gargantuan' } = test;
  const weightOf = (one: Creature): number => (rankOf(one) > SIZES.indexOf(doubleOver) ? 2 : 1);
  const held = heldWith(state, actor, by).filter((one) => !besides || one !== target);
  return held.reduce((sum, one) => sum + weightOf(one), weightOf(target)) <= under;
}

function hasAndLacks({ rules }: State, creature?: Creature, has?: string[], lacks?: string[]): boolean {
  const held = creature && (has || lacks) ? heldBy(rules, creature) : [];
  const holds = (name: string): boolean => hasNamed(held, name);
  return (!has || has.some(holds)) && !lacks?.some(holds);
}

function isOfKind(target: Creature, { type, notType, maxSize }: TargetTest): boolean {
  const own = target.sheet.type ?? USUAL_TYPE;
  // A type may come with tags, as in "humanoid (goblinoid)".
  const is = (name: string): boolean => name === own || own.split(/[^\p{L}]+/u).includes(name);
  return (!type || type.some(is)) && !notType?.some(is) && (!maxSize || rankOf(target) <= SIZES.indexOf(maxSize));
}

function isInState(state: State, actor: Creature | undefined, when: TargetTest, target: Creature): boolean {
  const { from, notFrom, notImmune, hpAtMost = Infinity, hpAbove = -1, actorBloodied, dead } = when;
  const isGiven = (name: string): boolean => hasFrom(target, actor, name);
  const condition = notImmune && state.rules.get(notImmune);
  return (
    target.hp <= hpAtMost &&
    target.hp > hpAbove &&
    (when.maxCr === undefined || (!target.owner && (target.sheet.cr ?? Infinity) <= when.maxCr)) &&
    (!when.minSize || rankOf(target) >= SIZES.indexOf(when.minSize)) &&
    (target.sheet.abilities?.int ?? Infinity) >= (when.minIntelligence ?? 0) &&
    (when.biggerBy === undefined || !actor || rankOf(target) <= rankOf(actor) + when.biggerBy) &&
    when.onMap !== !target.at &&
    when.concentrating !== !target.concentration &&
    dead !== isAlive(target) &&
    (actorBloodied === undefined || actorBloodied === Boolean(actor && 2 * actor.hp <= maxHpOf(actor))) &&
    hasAndLacks(state, target, when.has, when.lacks) &&
    hasAndLacks(state, actor, when.actorHas, when.actorLacks) &&
    (!from || from.some(isGiven)) &&
    !notFrom?.some(isGiven) &&
    hasRoom(state, actor, target, when.holding) &&
    !(condition && isImmune(target, condition))
  );
}

/** As far as can be told before any die is rolled. */
export const fits = (state: State, actor: Creature, when: TargetTest, target: Creature): boolean =>
  isInState(state, actor, when, target) && isOfKind(target, when);

function tellAssumed(scene: Scene, run: Run, creature: Creature, field: string, assumed: string): void {
  const text = `${nameOf(run)} depends on the ${field} of ${creature.name}, which is not set, so I took it to be ${assumed}.`;
  run.assumed ??= new Set();
  if (run.assumed.has(text)) return;
  run.assumed.add(text);
  scene.events.push({ type: 'rider', who: refTo(creature), text, dmOnly: true, missing: true });
}

export function meets(
  scene: Scene,
  run: Run,
  when: TargetTest | undefined,
  target: Creature,
  branch?: Progress,
): boolean {
  if (!when) return true;
  const { type, notType, maxSize, failedBy = 0, hadAdvantage, felledBy, confirmed } = when;
  const isDue =
    (branch?.failedBy ?? 0) >= failedBy &&
    (hadAdvantage === undefined || hadAdvantage === Boolean(branch?.hadAdvantage)) &&
    (confirmed === undefined || confirmed === Boolean(branch?.aim.confirmed)) &&
    (!when.rolled || hasRolled(run, when.rolled)) &&
    (!felledBy || felledBy.some((one) => falls.get(run)?.get(target)?.includes(one)));
  if (!isDue || !isInState(scene, run.actor, when, target)) return false;
  const { sheet, owner } = target;
  // A character is a Medium humanoid unless its player has said otherwise, but it may well be an elf.
  if ((type || notType) && !sheet.type && !owner) tellAssumed(scene, run, target, 'creature type', `a ${USUAL_TYPE}`);
  if ((maxSize || when.biggerBy) && !sheet.size && !owner) tellAssumed(scene, run, target, 'size', 'Medium');
  if (owner && notType?.includes('elf') && (sheet.type ?? USUAL_TYPE) === USUAL_TYPE)
    tellAssumed(scene, run, target, 'ancestry', 'no elf. For an elf: /undo, then /type elf');
  return isOfKind(target, when);
}
