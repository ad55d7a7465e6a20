// The traits, conditions and lasting effects that a creature has, and those of their modifiers that count.
import { spend } from '../../budget.ts';
import type { Condition } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Trait } from '../../model/trait.ts';
import type { Changing, TraitModifier } from '../../model/trait-terms.ts';
import type { Clause, When } from '../../model/when.ts';
import { causeOf, type Held } from '../conditions/held.ts';
import { type Bearer, type Facts, holds } from './when.ts';

export interface ActiveTrait extends Trait {
  /** Set for a condition or a lasting effect. */
  held?: Held;
}

export function traitsOn({ creature, held }: Bearer): ActiveTrait[] {
  const own = creature.sheet.traits ?? [];
  if (!held.length) return own;
  const found: ActiveTrait[] = [];
  for (const one of held) {
    const { modifiers, triggers } = (one.condition.isLasting && one.applications.at(-1)?.lasting) || one.condition;
    if (modifiers || triggers) found.push({ name: causeOf(one), modifiers, triggers, held: one });
  }
  return found.length ? [...found, ...own] : own;
}

type Changes = NonNullable<TraitModifier['changes']>;
export type Counted<What extends Changes> = Changing<What> & { trait: ActiveTrait };

export function modifiersOf<What extends Changes>(what: What, bearer: Bearer, facts: Facts = {}): Counted<What>[] {
  const found: Counted<What>[] = [];
  for (const trait of traitsOn(bearer)) {
    if (!trait.modifiers) continue;
    spend(trait.modifiers.length / 50);
    for (const modifier of trait.modifiers)
      if (modifier.changes === what && holds(modifier.when, bearer, facts, trait.held))
        found.push({ ...(modifier as Changing<What>), trait });
  }
  return found;
}

const anyClause = (bearer: Bearer, test: (clause: Clause) => unknown): boolean => {
  const asks = ({ when }: { when?: When }): unknown => when && (test(when) || when.any?.some(test));
  return traitsOn(bearer).some(({ modifiers, triggers }) => modifiers?.some(asks) || triggers?.some(asks));
};

/** Whether any `when` of the bearer's asks about this. */
export const asksAbout = (bearer: Bearer, fact: keyof Clause): boolean =>
  anyClause(bearer, (clause) => clause[fact] !== undefined);

export const asksAboutType = (bearer: Bearer): boolean =>
  anyClause(bearer, ({ other }) => other?.type ?? other?.notType);

/** Without the conditions to which a trait has since made it immune, as Faerie Fire does to the Invisible. */
export function withoutSuspended(bearer: Bearer): Bearer {
  if (!bearer.held.length) return bearer;
  const defences = modifiersOf('defences', bearer);
  if (!defences.length) return bearer;
  const suspended = defences.flatMap(({ conditions }) => conditions ?? []);
  const counts = ({ condition, impliedBy }: Held): boolean =>
    !suspended.includes(condition.id) && !suspended.includes(impliedBy?.id ?? '');
  return { ...bearer, held: bearer.held.filter(counts) };
}

/** The name of the trait that keeps a condition off. */
export const traitImmunity = (creature: Creature, held: Held[], { id, immuneWith }: Condition): string | undefined =>
  modifiersOf('defences', { creature, held }).find(({ conditions }) =>
    conditions?.some((one) => one === id || one === immuneWith),
  )?.trait.name;
