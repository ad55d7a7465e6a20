// Which triggers fire at a moment.
import { memoised } from '../../memoised.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Trait, Trigger } from '../../model/trait.ts';
import type { Moment } from '../../model/trait-terms.ts';
import { heldBy } from '../conditions/held.ts';
import { endApplications } from '../conditions/lose.ts';
import type { Scene } from '../scene.ts';
import { type ActiveTrait, traitsOn } from '../traits/active.ts';
import { type Bearer, type Facts, hasUseLeft, holds } from '../traits/when.ts';
import { spendResource } from './resources.ts';
import { enqueue, type Triggered } from './trigger-queue.ts';

export { enqueue, type Triggered };

/** A creature charges only once in a turn, however many attacks follow. */
const isOncePerTurn = ({ oncePerTurn, when }: Trigger): boolean => Boolean(oncePerTurn || when?.charged);

export function triggersAt(moment: Moment, bearer: Bearer, facts: Facts): Triggered[] {
  const { creature } = bearer;
  const fired = facts.table?.fight?.turn && creature.recent?.fired;
  const found: Triggered[] = [];
  for (const trait of traitsOn(bearer)) {
    for (const trigger of trait.triggers ?? []) {
      const { at, when, spends } = trigger;
      if (at !== moment || (isOncePerTurn(trigger) && fired?.includes(trigger.countsAs ?? trait.name))) continue;
      if (holds(when, bearer, facts, trait.held) && (!spends || hasUseLeft(creature, spends)))
        found.push({ ...trigger, trait });
    }
  }
  return found;
}

export function useUp(scene: Scene, bearer: Creature, { held }: ActiveTrait, cause = 'used up'): void {
  if (held) endApplications(scene, bearer, (one) => held.applications.includes(one), 'cancelled', cause);
}

export function payFor(scene: Scene, bearer: Creature, triggered: Triggered): void {
  const { trait, spends, usedUp } = triggered;
  if (isOncePerTurn(triggered) && scene.table.fight?.turn)
    bearer.recent = { ...bearer.recent, fired: [...(bearer.recent?.fired ?? []), triggered.countsAs ?? trait.name] };
  if (spends) spendResource(scene, bearer, spends);
  if (usedUp) useUp(scene, bearer, trait);
}

export function forget(creature: Creature, what: 'taken' | 'fired'): void {
  if (!creature.recent?.[what]) return;
  const left = { ...creature.recent, [what]: undefined };
  creature.recent = left.taken || left.fired ? left : undefined;
}

const anyConditionHasTriggers = memoised((rules: Rulebook): boolean =>
  [...rules.values()].some(({ triggers }) => triggers),
);

/** A quick test, which spares most creatures the work of `heldBy`. */
export function mayTrigger(rules: Rulebook, { sheet, applications }: Creature, moment?: Moment): boolean {
  const isDue = (trait?: Pick<Trait, 'triggers'>): boolean =>
    trait?.triggers?.some(({ at }) => !moment || at === moment) ?? false;
  if (sheet.traits?.some(isDue)) return true;
  return applications.some(({ lasting }) => (lasting ? isDue(lasting) : anyConditionHasTriggers(rules)));
}

export function triggersOf(scene: Scene, moment: Moment, creature: Creature, facts?: Facts): Triggered[] {
  if (!mayTrigger(scene.rules, creature, moment)) return [];
  return triggersAt(moment, { creature, held: heldBy(scene.rules, creature) }, { ...facts, table: scene.table });
}

export function queueTriggers(scene: Scene, moment: Moment, bearer: Creature, facts?: Facts): void {
  for (const triggered of triggersOf(scene, moment, bearer, facts))
    enqueue(scene, { bearer, triggered, target: bearer });
}
