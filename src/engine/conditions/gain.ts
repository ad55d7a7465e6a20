// Gaining a condition, and all that follows from it.

import { extended } from '../../extended.ts';
import type { Lasting } from '../../model/action.ts';
import type { Application } from '../../model/application.ts';
import { type Condition, DOWNED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Duration } from '../../model/terms.ts';
import { hitPointsOf, isAlive, maxHpOf } from '../creatures/stats.ts';
import { landItem } from '../grid/dropped-items.ts';
import { dropToZero } from '../health/dying.ts';
import { conditionById, creatureById, emit, labelOf, lastingCondition, type Scene } from '../scene.ts';
import { traitImmunity } from '../traits/active.ts';
import { addApplication } from './applications.ts';
import { concentrate, endConcentration, keepsUp } from './concentration.ts';
import { expiryOf, lastsOf, otherTurnOf } from './durations.ts';
import { amountOf, causeWith, type Held, heldBy, isImmune, stacksOf, strongest } from './held.ts';
import { lastingId } from './lasting.ts';
import { clear, endApplications } from './lose.ts';
import { moveTrack } from './track.ts';

export interface ConditionTerms extends Omit<Application, 'condition' | 'expiry' | 'wear' | 'saveRolled' | 'repeats'> {
  duration?: Duration | 'this-turn';
  /** Its `concentration` is one that has begun already, under whatever name. */
  joinsConcentration?: boolean;
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

export function gain(scene: Scene, creature: Creature, condition: Condition, gaining: ConditionTerms = {}): void {
  if (!isAlive(creature)) return;
  const before = heldBy(scene.rules, creature);
  const blocker =
    causeWith(before, ({ blocks }) => blocks?.includes(condition.id)) ?? traitImmunity(creature, before, condition);
  if (blocker || isImmune(creature, condition))
    emit(scene, creature, { type: 'immune', condition: labelOf(condition), cause: blocker });
  else if (condition.id === DOWNED) dropToZero(scene, creature);
  else {
    const fresh = take(scene, creature, condition, gaining, before);
    const isRepeat = before.some((held) => held.condition === condition && !held.impliedBy);
    follow(scene, creature, condition, isRepeat ? { source: gaining.source, strength: 0 } : gaining, fresh);
  }
}

export const gainById = (scene: Scene, creature: Creature, id: string, gaining?: ConditionTerms): void =>
  gain(scene, creature, conditionById(scene.rules, id), gaining);

export const gainLasting = (scene: Scene, creature: Creature, lasting: Lasting, gaining: ConditionTerms): void =>
  gain(scene, creature, lastingCondition(lastingId(lasting.name), lasting), extended(gaining, { lasting }));

function stacksGained(creature: Creature, { id, stacks }: Condition, wanted: number | undefined, held: Held[]) {
  if (!stacks) return undefined;
  const doubledBy = causeWith(held, ({ doubles }) => doubles?.includes(id));
  const had = stacksOf(creature, id);
  const added = Math.max(0, Math.min((wanted ?? stacks.usual ?? 1) * (doubledBy ? 2 : 1), stacks.max - had));
  return { added, total: had + added, max: stacks.max, doubledBy };
}

/** Stores the application and tells of it. Returns the conditions that are new to the creature, the implied among them. */
function take(
  scene: Scene,
  creature: Creature,
  condition: Condition,
  gaining: ConditionTerms,
  before: Held[],
): Condition[] {
  const { duration = condition.duration ?? 'open', joinsConcentration, ...terms } = gaining;
  // A spell's necrotic damage may be more than anyone has.
  terms.lostHp &&= Math.min(terms.lostHp, LIMITS.hp);
  const { ongoing } = condition;
  const stacks = stacksGained(creature, condition, terms.stacks, before);
  const expiry = expiryOf(scene.table, creature, duration, ongoing?.when);
  const application: Application = { condition: condition.id, ...terms, stacks: stacks?.added, expiry };
  // What has grown stays grown for as long as the condition lasts.
  const grown = condition.growsWith && before.find((held) => held.condition === condition)?.applications;
  if (grown) application.amount = strongest(condition, [application, ...grown])?.amount;
  const caster = terms.concentration && !joinsConcentration && creatureById(scene.table, terms.source);
  if (caster && !keepsUp(scene, caster, condition.id)) concentrate(scene, caster, condition.name);
  const oldMax = maxHpOf(creature);
  // Two raises of one name do not add up.
  if (terms.extraHp) creature.applications = creature.applications.filter((one) => one.condition !== condition.id);
  if (stacks?.added !== 0) addApplication(creature, condition, application);
  // Whoever is down gets its HP back by healing, which the caller does.
  const raised = terms.extraHp && creature.life === 'up' ? Math.max(0, maxHpOf(creature) - oldMax) : 0;
  creature.hp = Math.min(creature.hp + raised, maxHpOf(creature));

  const after = heldBy(scene.rules, creature);
  const fresh = after
    .map((held) => held.condition)
    .filter((one) => !before.some((held) => held.condition.id === one.id));
  const own = after.find((held) => held.condition.id === condition.id)?.applications ?? [];
  const standing = stacks && !ongoing?.plusStacks ? application : strongest(condition, own);

  emit(
    scene,
    creature,
    {
      type: 'gained',
      condition: labelOf(condition),
      again: !fresh.some(({ id }) => id === condition.id),
      lasting: condition.isLasting,
      extraHp: terms.extraHp,
      escapeDc: terms.escape?.dc,
      rescue: terms.escape?.by,
      stacks,
      damage:
        ongoing &&
        extended(ongoing, {
          amount: amountOf(condition, application),
          stands: amountOf(condition, standing),
          type: standing?.type ?? ongoing.type,
        }),
      lostHp: terms.lostHp,
      sheet: terms.lostHp || terms.extraHp ? hitPointsOf(creature) : undefined,
      lasts: expiry && lastsOf(expiry),
      save: terms.save && { kind: terms.save.kind, dc: terms.save.dc, needed: terms.save.repeatsNeeded },
      brings: fresh.filter(({ id }) => id !== condition.id).map(({ name }) => name),
      warnings: fresh.flatMap(
        ({ warning, isLasting, reminder, freeSpell }) =>
          (isLasting ? (freeSpell ? 'Use /cast: it takes no action.' : reminder) : warning) || [],
      ),
    },
    creatureById(scene.table, otherTurnOf(expiry, creature)),
  );
  return fresh;
}

function follow(
  scene: Scene,
  creature: Creature,
  condition: Condition,
  { source, strength }: ConditionTerms,
  fresh: Condition[],
): void {
  const cancelled = [condition, ...fresh].flatMap(({ cancels }) => cancels ?? []);
  // The track is told first, so that it reads with the line above; what is cancelled must not count as lethal there.
  const told = scene.events.length;
  endApplications(scene, creature, (other) => cancelled.includes(other.condition), 'cancelled', condition.name);
  const endings = scene.events.splice(told);
  const isLethal = fresh.some(({ lethal }) => lethal);
  moveTrack(scene, creature, condition, strength ?? condition.strength ?? 0, isLethal);
  scene.events.push(...endings);

  if (fresh.some(({ breaksConcentration }) => breaksConcentration)) endConcentration(scene, creature, condition.name);
  if (fresh.some(({ dropsItem }) => dropsItem)) {
    const face = scene.roller(COMPASS.length);
    emit(scene, creature, { type: 'dropped', face, direction: COMPASS[face - 1] ?? '' });
    landItem(scene, creature, face);
  }
  for (const id of fresh.flatMap(({ gives }) => gives ?? []))
    if (!stacksOf(creature, id)) gainById(scene, creature, id);
  const holder = condition.grip && creatureById(scene.table, source);
  if (holder) passOnContagion(scene, holder, creature);
  turnIntoNext(scene, creature, condition);
  const turn = scene.table.fight?.turn;
  if (
    turn?.pending.includes(creature.id) &&
    !scene.cutShort.has(creature.id) &&
    fresh.some(({ endsTurn }) => endsTurn)
  ) {
    emit(scene, creature, { type: 'turn-ended', cause: condition.name });
    scene.cutShort.add(creature.id);
  }
}

function passOnContagion(scene: Scene, holder: Creature, held: Creature): void {
  for (const { condition, applications } of heldBy(scene.rules, holder).filter(
    ({ condition }) => condition.contagious,
  )) {
    const { amount, type } = strongest(condition, applications) ?? {};
    gain(scene, held, condition, { amount, type });
  }
}

function turnIntoNext(scene: Scene, creature: Creature, { id, stacks }: Condition): void {
  const next = stacks?.becomes && stacksOf(creature, id) >= stacks.max && conditionById(scene.rules, stacks.becomes);
  if (!next || isImmune(creature, next)) return;
  clear(scene, creature, id, undefined, 'cancelled', `it turns to ${next.name}`);
  gain(scene, creature, next);
}
