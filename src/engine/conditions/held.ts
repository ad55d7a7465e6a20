// Which conditions a creature has. Implied ones are worked out here, and never stored.

import { spend } from '../../budget.ts';
import type { Dice } from '../../dice/dice.ts';
import { compareAmounts } from '../../dice/measure.ts';
import { parseDice } from '../../dice/parse.ts';
import type { Application } from '../../model/application.ts';
import { type Activity, type Condition, DOWNED, type Rulebook } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { conditionById, conditionOf } from '../scene.ts';

export interface Held {
  condition: Condition;
  stacks: number;
  applications: Application[];
  /** The condition at the root of the chain, when this one is only implied. */
  impliedBy?: Condition;
}

export const isDown = ({ life }: Creature): boolean => life === 'dying' || life === 'stable';

export const isImmune = ({ sheet }: Creature, { id, immuneWith }: Condition): boolean =>
  sheet.immune?.some((immunity) => immunity === id || immunity === immuneWith) ?? false;

function entryOf(held: Held[], id: string): Held | undefined {
  for (let index = 0; index < held.length; index++) if (held[index]?.condition.id === id) return held[index];
  return undefined;
}

/** It runs dozens of times a command, and indexed loops are much quicker until V8 has optimised it. */
export function heldBy(rules: Rulebook, creature: Creature): Held[] {
  const { applications } = creature;
  const held: Held[] = [];
  if (isDown(creature)) held.push({ condition: conditionById(rules, DOWNED), stacks: 1, applications: [] });
  for (let index = 0; index < applications.length; index++) {
    const application = applications[index] as Application;
    const condition = conditionOf(rules, application);
    const known = entryOf(held, condition.id);
    // A server may have lowered the cap since the stacks were gained.
    const stacks = Math.min((known?.stacks ?? 0) + (application.stacks ?? 1), condition.stacks?.max ?? 1);
    if (known) {
      known.applications.push(application);
      known.stacks = stacks;
    } else held.push({ condition, stacks, applications: [application] });
  }
  let links = 0;
  // The loop also visits what it appends, so it follows each chain to its end.
  for (let index = 0; index < held.length; index++) {
    const cause = held[index] as Held;
    if (!cause.condition.implies) continue;
    for (const id of cause.condition.implies) {
      links++;
      // A lasting effect may have come from a server with other conditions.
      const condition = rules.get(id);
      if (!condition || isImmune(creature, condition) || entryOf(held, id)) continue;
      held.push({ condition, stacks: 1, applications: [], impliedBy: cause.impliedBy ?? cause.condition });
    }
  }
  spend(0.1 + held.length / 2 + ((applications.length + links) * (held.length + 10)) / 200);
  return held;
}

export const holding = (rules: Rulebook, creature: Creature, id: string): Held | undefined =>
  entryOf(heldBy(rules, creature), id);

export const stacksOf = (creature: Creature, id: string): number =>
  creature.applications.reduce((sum, { condition, stacks = 1 }) => sum + (condition === id ? stacks : 0), 0);

/** The name under which a reader finds this condition on the card. */
export const causeOf = ({ condition, impliedBy }: Held): string => (impliedBy ?? condition).name;

/** The cause of the first held condition that has some trait. */
export function causeWith(held: Held[], trait: (condition: Condition) => unknown): string | undefined {
  const found = held.find(({ condition }) => trait(condition));
  return found && causeOf(found);
}

export const forbidding = (held: Held[], activity: Activity): string | undefined =>
  causeWith(held, ({ forbids }) => forbids?.includes(activity));

export const hasTicksLeft = ({ expiry }: Application): boolean => expiry?.kind !== 'rounds' || expiry.ticks !== 0;

export const amountOf = (condition: Condition, application?: Application): string =>
  application?.amount ?? condition.ongoing?.amount ?? '0';

export const diceOf = (condition: Condition, application?: Application): Dice =>
  parseDice(amountOf(condition, application));

/** The application with the highest ongoing damage. A tie goes to the earlier. */
export function strongest(condition: Condition, applications: Application[]): Application | undefined {
  let best: Application | undefined;
  for (const application of applications) {
    if (!best || compareAmounts(diceOf(condition, application), diceOf(condition, best)) > 0) best = application;
  }
  return best;
}

/** The names of its conditions, with their stacks. Implied ones are left out. */
export const heldNames = (rules: Rulebook, creature: Creature): string[] =>
  heldBy(rules, creature)
    .filter(({ impliedBy }) => !impliedBy)
    .map(({ condition, stacks }) => (condition.stacks ? `${condition.name} ×${stacks}` : condition.name));
