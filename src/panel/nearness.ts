// What the map adds to the panel: who is nearest, what can reach, and what distance does to an attack.

import type { Context } from '../app/context.ts';
import { spend } from '../budget.ts';
import { distance } from '../engine/actions/distance.ts';
import { findEffect } from '../engine/actions/effect-tree.ts';
import { isMarker } from '../engine/creatures/stats.ts';
import { isOnShow, isPlaced } from '../engine/grid/spaces.ts';
import { areMapped, coverAgainst, furthestOf, hindrancesAtRange } from '../engine/ranges/range.ts';
import { offTheMap } from '../input/area-aim.ts';
import { isDoneByMap } from '../input/area-plan.ts';
import type { Action } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { joined } from '../view/trait-words.ts';
import type { Entry } from './repertoire.ts';

/** To a player, a creature in the dark is as if it were not there. */
export const isInSight = ({ table, viewer }: Context, creature: Creature): boolean =>
  viewer.isDm || !isPlaced(creature) || isOnShow(table, creature);

/** Those who are not on the map might be anywhere. */
export const feetTo = (context: Context, user: Creature, other: Creature): number =>
  distance(context, user, other) ?? 0;

export function feetToNearestFoe(context: Context, user: Creature): number {
  if (!user.at) return 0;
  spend(context.table.creatures.length / 5);
  const foes = context.visible.filter(
    (one) => one.side !== user.side && one.life === 'up' && !isMarker(one) && isInSight(context, one),
  );
  return Math.min(...foes.map((one) => feetTo(context, user, one)));
}

/** A lasting area needs no `/use`, unless someone is not on the map. */
export const isNeedless = (context: Context, user: Creature, { action }: Entry): boolean =>
  isDoneByMap(context, user, action) && !offTheMap(context).length;

const isAimedAtFoes = ({ effects }: Action): boolean =>
  (['attack', 'save', 'damage', 'contest'] as const).some((type) => findEffect(effects, type));

/** Whether it is for foes, and the nearest is too far off for it. */
export function fallsShort({ action, routine }: Entry, feet: number): boolean {
  const steps = feet ? (routine?.steps.filter(({ area }) => !area) ?? [action]) : [];
  return steps.length > 0 && steps.every((step) => isAimedAtFoes(step) && (furthestOf(step) ?? feet) < feet);
}

/** For a Multiattack or a group: whether none of their attacks reaches the target. */
export function isBeyondAll(context: Context, entry: Entry, members: Creature[], target: Creature): boolean {
  if (!target.at || !(entry.routine || members.length > 1)) return false;
  spend(members.length / 2);
  return fallsShort(entry, Math.min(...members.map((one) => feetTo(context, one, target))));
}

/** "35 ft · half cover · disadvantage: long range" */
export function rangeWords(context: Context, user: Creature, action: Action, target: Creature): string | undefined {
  if (!areMapped(context.table, user, target)) return undefined;
  const isAttack = findEffect(action.effects, 'attack');
  const hindrances = isAttack ? hindrancesAtRange(context, user, action, target) : [];
  return joined(
    [
      `${feetTo(context, user, target)} ft`,
      isAttack && coverAgainst(context.table, user, action, target)?.cause,
      hindrances.length && `disadvantage: ${hindrances.join(', ')}`,
    ],
    ' · ',
  );
}
