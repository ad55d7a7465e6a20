// Whether a `when` holds.

import { spend } from '../../budget.ts';
import { weaponIn } from '../../content/weapons.ts';
import type { Ability } from '../../model/abilities.ts';
import { SIZES } from '../../model/abilities.ts';
import type { Application } from '../../model/application.ts';
import type { Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import type { DamageType } from '../../model/terms.ts';
import type { Clause, When } from '../../model/when.ts';
import { fold } from '../../text/typed.ts';
import { resourceById, usesLeft } from '../actions/resources.ts';
import { type Held, heldBy } from '../conditions/held.ts';
import { maxHpOf } from '../creatures/max-hp.ts';
import { sizeOf } from '../creatures/size.ts';
import { feetApart, isPlaced } from '../grid/spaces.ts';
import { creatureById } from '../scene.ts';
import { sensesOf } from './senses.ts';

export interface Bearer {
  creature: Creature;
  held: Held[];
}

export const bearerOf = (rules: Rulebook, creature: Creature): Bearer => ({ creature, held: heldBy(rules, creature) });

/** A lasting effect that only takes its actions away, as Command's Halt does, ends no rage and no grapple. */
export const isIncapacitated = (held: Held[]): boolean =>
  held.some(({ condition }) => !condition.isLasting && condition.forbids?.includes('action'));

/** What is known of the moment. A `when` that asks about something left out does not hold. */
export interface Facts
  extends Pick<
    Clause,
    'weapon' | 'melee' | 'near' | 'critical' | 'allyNear' | 'charged' | 'sunlight' | 'trained' | 'fromSpell'
  > {
  table?: Table;
  other?: Bearer;
  name?: string;
  ability?: Ability;
  properties?: Clause['property'];
  /** 1 for advantage and −1 for disadvantage. */
  edge?: number;
  damage?: DamageType[];
}

const is = (wanted: boolean | undefined, found: boolean | undefined): boolean =>
  wanted === undefined || wanted === found;

const meets = <T>(wanted: T[] | undefined, found: T[] = []): boolean =>
  !wanted || wanted.some((one) => found.includes(one));

const avoids = <T>(unwanted: T[] | undefined, found?: T[]): boolean => !unwanted || !meets(unwanted, found);

const isNamed = ({ condition }: Held, name: string): boolean =>
  condition.id === name || fold(condition.name) === fold(name);

const hasAny = (held: Held[], names: string[]): boolean => held.some((one) => names.some((name) => isNamed(one, name)));

function describes(clause: Clause | NonNullable<Clause['other']>, { creature, held }: Bearer): boolean {
  const { hurt, bloodied, has, lacks, incapacitated } = clause;
  return (
    (hurt === undefined || hurt === creature.hp < maxHpOf(creature)) &&
    (bloodied === undefined || bloodied === 2 * creature.hp <= maxHpOf(creature)) &&
    (!has || hasAny(held, has)) &&
    !(lacks && hasAny(held, lacks)) &&
    (incapacitated === undefined || incapacitated === isIncapacitated(held))
  );
}

const isFrom = (applications: Application[], { id }: Creature): boolean =>
  applications.some(({ source }) => source === id);

function describesOther(test: NonNullable<Clause['other']>, other: Bearer, bearer: Creature, own?: Held): boolean {
  const { marked, isSource, type, notType, maxSize, hasActed, seesThrough } = test;
  const { sheet, seat } = other.creature;
  // A type may come with tags, as in "humanoid (goblinoid)".
  const types = sheet.type ? [sheet.type, ...sheet.type.split(/[^\p{L}]+/u)] : ['humanoid'];
  return (
    describes(test, other) &&
    (!marked || other.held.some((one) => isNamed(one, marked) && isFrom(one.applications, bearer))) &&
    is(isSource, isFrom(own?.applications ?? [], other.creature)) &&
    meets(type, types) &&
    avoids(notType, types) &&
    (!maxSize || SIZES.indexOf(sizeOf(other.creature)) <= SIZES.indexOf(maxSize)) &&
    (seesThrough === undefined || seesThrough === sensesOf(other.creature).some((one) => one !== 'see-invisible')) &&
    is(hasActed, Boolean(seat?.lastRound))
  );
}

export function hasUseLeft(creature: Creature, id: string, amount = 1): boolean {
  const resource = resourceById(creature, id);
  return resource !== undefined && usesLeft(creature, resource) >= amount;
}

const mayBeWithin = ({ creature }: Bearer, { table }: Facts, other: Creature | undefined, feet: number): boolean =>
  !(table && other && isPlaced(creature) && isPlaced(other)) || feetApart(table, creature, other) <= feet;

const sourceOf = ({ table }: Facts, own?: Held): Creature | undefined =>
  table && creatureById(table, own?.applications.at(-1)?.source);

function clauseHolds(clause: Clause, bearer: Bearer, facts: Facts, own?: Held): boolean {
  const { named, wields, other, hasUse, isLowOn } = clause;
  const { name, ability, edge = 0 } = facts;
  spend(1 + bearer.held.length / 4);
  return (
    is(clause.weapon, facts.weapon) &&
    is(clause.melee, facts.melee) &&
    is(clause.near, facts.near) &&
    (!clause.within || mayBeWithin(bearer, facts, facts.other?.creature, clause.within)) &&
    (!clause.nearSource || mayBeWithin(bearer, facts, sourceOf(facts, own), clause.nearSource)) &&
    is(clause.critical, Boolean(facts.critical)) &&
    is(clause.advantage, edge > 0) &&
    is(clause.disadvantage, edge < 0) &&
    is(clause.allyNear, Boolean(facts.allyNear)) &&
    is(clause.charged, Boolean(facts.charged)) &&
    is(clause.sunlight, Boolean(facts.sunlight ?? facts.table?.fight?.sunlight)) &&
    is(clause.trained, facts.trained) &&
    is(clause.fromSpell, facts.fromSpell) &&
    meets(clause.ability, ability && [ability]) &&
    meets(clause.property, facts.properties) &&
    meets(clause.damage, facts.damage) &&
    avoids(clause.notDamage, facts.damage) &&
    avoids(clause.notTaken, bearer.creature.recent?.taken) &&
    (!named || (name !== undefined && named.some((one) => fold(one) === fold(name)))) &&
    (!wields || wields.includes(weaponIn(name ?? '')?.name ?? '')) &&
    (!hasUse || hasUseLeft(bearer.creature, hasUse)) &&
    !(isLowOn && hasUseLeft(bearer.creature, isLowOn.resource, isLowOn.under)) &&
    describes(clause, bearer) &&
    (!other || (facts.other !== undefined && describesOther(other, facts.other, bearer.creature, own)))
  );
}

/** `own` is the condition or lasting effect that the `when` belongs to. */
export const holds = (when: When | undefined, bearer: Bearer, facts: Facts, own?: Held): boolean =>
  !when ||
  (clauseHolds(when, bearer, facts, own) && (when.any?.some((one) => clauseHolds(one, bearer, facts, own)) ?? true));
