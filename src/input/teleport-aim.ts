// "/cast misty step to H2": a teleport whose end is said with it.

import type { Context } from '../app/context.ts';
import { findEffect } from '../engine/actions/effect-tree.ts';
import { isPlaced } from '../engine/grid/spaces.ts';
import { parseSquare } from '../engine/grid/squares.ts';
import type { Action, Effect } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { creaturesNamed } from './creatures.ts';
import { destinationOf } from './destinations.ts';
import { namesAt } from './names.ts';

const isOwnTeleport = ({ targets }: Action, effect: Effect): boolean =>
  effect.type === 'move' && effect.how === 'teleport' && (Boolean(effect.self) || targets === 'self');

/** It lets the actor take another with them, which has to be settled before they go. */
const bringsAlong = (effect: Effect): boolean =>
  effect.type === 'lasting' && Boolean(effect.effect.actions?.some(({ effects }) => findEffect(effects, 'move')));

/** Undefined unless the action falls on the actor alone, teleports them, and `place` is somewhere else on the map. */
export function withTeleportTo(context: Context, actor: Creature, action: Action, place?: string): Action | undefined {
  if (!place || !isPlaced(actor) || !action.effects.some((effect) => isOwnTeleport(action, effect))) return undefined;
  if (action.targets !== 'self' && !action.effects.every(({ type, self }) => self || type === 'note')) return undefined;
  const named = !parseSquare(place) && namesAt(context).knows(place) ? creaturesNamed(context, place) : [];
  // Then the name is of whom the action is for, and not of where it goes.
  if (named.includes(actor) || (named.length && action.effects.some(bringsAlong))) return undefined;
  const typed = parseSquare(place) ? `square ${place}` : place;
  const to = { ...destinationOf(context, [actor], typed, { force: true }), byDm: context.viewer.isDm || undefined };
  const effects = action.effects.filter((one) => !bringsAlong(one));
  return { ...action, effects: effects.map((one) => (isOwnTeleport(action, one) ? { ...one, to } : one)) };
}
