// Which of its attacks a creature would make, from where it stands on the map.
import { findEffect } from '../engine/actions/effect-tree.ts';
import type { State } from '../engine/actions/run.ts';
import { areMapped, furthestOf, hindrancesAtRange, outOfRange } from '../engine/ranges/range.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';

const FIT = { none: 0, hindered: 1, clean: 2 };

function fitOf(state: State, attacker: Creature, action: Action, targets: Creature[]): number {
  const reached = targets.filter((target) => !outOfRange(state.table, attacker, action, target));
  if (!reached.length) return FIT.none;
  return reached.some((target) => !hindrancesAtRange(state, attacker, action, target).length)
    ? FIT.clean
    : FIT.hindered;
}

const isKnown = ({ table }: State, attacker: Creature, targets: Creature[]): boolean =>
  targets.every((target) => areMapped(table, attacker, target));

function best<T>(options: T[], rate: (option: T) => number): T[] {
  const rates = options.map(rate);
  return options.filter((_, index) => rates[index] === Math.max(...rates));
}

/** Those that reach, with no disadvantage if any does. If none reaches, the longest, so that the refusal comes at once. */
export function bestAttacks<One extends Action>(
  state: State,
  attacker: Creature,
  attacks: One[],
  targets: Creature[],
): One[] {
  if (attacks.length < 2 || !isKnown(state, attacker, targets)) return attacks;
  const fit = (action: One): number => fitOf(state, attacker, action, targets);
  const [first, ...others] = best(attacks, fit) as [One, ...One[]];
  return fit(first) ? [first, ...others] : best(attacks, (action) => furthestOf(action) ?? 0).slice(0, 1);
}

function fitOfRoutine(state: State, attacker: Creature, steps: Action[], targets: Creature[]): number {
  const attacks = steps.filter(({ effects }) => findEffect(effects, 'attack'));
  return attacks.reduce((sum, step) => sum + fitOf(state, attacker, step, targets), 0) / (attacks.length || 1);
}

/** The ways of making a Multiattack in which most of its attacks reach. */
export function bestRoutines<Step extends Action>(
  state: State,
  attacker: Creature,
  routines: Step[][],
  targets: Creature[],
): Step[][] {
  if (routines.length < 2 || !isKnown(state, attacker, targets)) return routines;
  const rate = (steps: Step[]): number => fitOfRoutine(state, attacker, steps, targets);
  const found = best(routines, rate);
  return found.some(rate) ? found : found.slice(0, 1);
}

/** Whether any attack of a Multiattack could reach. */
export const mayReach = (state: State, attacker: Creature, steps: Action[], targets: Creature[]): boolean =>
  !isKnown(state, attacker, targets) || fitOfRoutine(state, attacker, steps, targets) > 0;
