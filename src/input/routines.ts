// Which ways of making a Multiattack are a real choice, and what an earlier step may do to a later one.

import { spend } from '../budget.ts';
import { average } from '../dice/measure.ts';
import { parseDice } from '../dice/parse.ts';
import { allEffects, findEffect, ofType } from '../engine/actions/effect-tree.ts';
import { unmetNeed, wrongForm } from '../engine/actions/reach.ts';
import type { State } from '../engine/actions/run.ts';
import { hasFrom } from '../engine/actions/target-test.ts';
import type { Action } from '../model/action.ts';
import { PRONE } from '../model/condition.ts';
import type { Creature } from '../model/creature.ts';

const damageOf = (steps: Action[]): number =>
  ofType(allEffects(steps.flatMap(({ effects }) => effects)), 'damage')
    .flatMap(({ amounts }) => amounts)
    .reduce((sum, { dice }) => sum + average(parseDice(dice)), 0);

/** It deals its damage and does nothing else, so a harder hit is simply better. */
const isPlain = ({ effects, spends, needs }: Action): boolean =>
  !spends &&
  !needs &&
  effects.every((one) => one.type === 'attack' && one.hit.every(({ type, when }) => type === 'damage' && !when));

const worksInMelee = (steps: Action[]): boolean =>
  steps.every(({ range }) => range?.reach !== undefined || !range?.feet);

const worksAtRange = (steps: Action[]): boolean =>
  steps.every(({ range }) => range?.feet || range?.reach === undefined);

const countOf = (step: Action, steps: Action[]): number => steps.filter((one) => one === step).length;

/** Whether the one does all that the other does, wherever that could, and for no less damage. */
const outdoes = (one: Action[], other: Action[]): boolean =>
  other.every((step) => isPlain(step) || countOf(step, other) <= countOf(step, one)) &&
  one.every((step) => (!step.spends && !step.needs) || other.includes(step)) &&
  (worksInMelee(one) || !worksInMelee(other)) &&
  (worksAtRange(one) || !worksAtRange(other)) &&
  damageOf(one) >= damageOf(other);

/** One attack over and over is one for each of its heads, if it has lost or grown any. */
function forEachHead<Step extends Action>({ heads }: Creature, steps: Step[]): Step[] {
  const [bite] = steps;
  return heads && bite && countOf(bite, steps) === steps.length ? Array<Step>(heads.count).fill(bite) : steps;
}

/** Those that its present form allows, as that form makes them. */
export const inItsForm = <Step extends Action>(attacker: Creature, multiattack: Action, routines: Step[][]): Step[][] =>
  routines
    .filter((steps) => [multiattack, ...steps].every((one) => !wrongForm(attacker, one)))
    .map((steps) => forEachHead(attacker, steps));

/** Less those that another outdoes. Of two that are as good, the first stays. */
export function worthChoosing<Step extends Action>(routines: Step[][]): Step[][] {
  if (routines.length < 2) return routines;
  spend(10 * routines.length ** 2);
  return routines.filter(
    (steps, index) =>
      !routines.some((other, at) => at !== index && outdoes(other, steps) && (at < index || !outdoes(steps, other))),
  );
}

const gives = ({ effects }: Action, condition: string): boolean =>
  ofType(allEffects(effects), 'apply').some((one) => one.condition === condition);

/** Those that what is known of the targets leaves open, or all of them if that is none. */
export function stillOpen<Step extends Action>(
  state: State,
  attacker: Creature,
  routines: Step[][],
  targets: Creature[],
): Step[][] {
  if (routines.length < 2) return routines;
  const canBeMade = (step: Step, index: number, steps: Step[]): boolean =>
    steps.slice(0, index).some((one) => gives(one, 'grappled')) ||
    targets.some((target) => !unmetNeed(state, attacker, step, target));
  const isLockedWith = (target: Creature): boolean =>
    hasFrom(target, attacker, 'grappled') || hasFrom(attacker, target, 'grappled');
  const possible = routines.filter((steps) => steps.every(canBeMade));
  const open = targets.every(isLockedWith) && possible.some(worksInMelee) ? possible.filter(worksInMelee) : possible;
  return open.length ? open : routines;
}

/** Each with what must hold for it to be made. */
export const asSteps = <Step extends Action>({ provisos = [] }: Action, steps: Step[]): Step[] =>
  steps.map((action) => {
    const { step: _name, ...asStep } = provisos.find(({ step }) => step === action.name) ?? {};
    return steps.length > 1 ? Object.assign({}, action, { asStep }) : action;
  });

/** These make it matter whether an attacker is within 5 ft. */
const EXPOSING = [PRONE, 'paralyzed', 'unconscious'];

/**
 * Call what it returns for each attack of a command, in order. It gives the target as the attacks before may have left
 * it, so that a question which would then matter is asked beforehand.
 */
export function foresight(): (action: Action, target: Creature) => Creature {
  const foreseen = new Map<Creature, Creature>();
  return (action, target) => {
    const now = foreseen.get(target) ?? target;
    const gained = findEffect(action.effects, 'apply') ? EXPOSING.filter((id) => gives(action, id)) : [];
    const fresh = gained.filter((id) => !now.applications.some(({ condition }) => condition === id));
    if (fresh.length)
      foreseen.set(target, {
        ...now,
        applications: [...now.applications, ...fresh.map((condition) => ({ condition }))],
      });
    return now;
  };
}
