// The question that an action itself asks about each target, such as whether it wears metal armor.
import { findEffect } from '../engine/actions/effect-tree.ts';
import { armorLeft, CORRODED_ARMOR } from '../engine/conditions/afflictions.ts';
import { isNamed } from '../engine/conditions/lasting.ts';
import type { Action, Target } from '../model/action.ts';
import type { Creature } from '../model/creature.ts';
import { bold, literal } from '../text/markdown.ts';
import { askWhich, isPicked } from './ask.ts';

/** Armor that has begun to corrode can be corroded, and an AC that needs no armor shows none. */
function knownOf({ effects }: Action, creature: Creature): boolean | undefined {
  if (!findEffect(effects, 'corrode')) return undefined;
  if (armorLeft(creature) < 1) return false;
  return creature.applications.some((one) => isNamed(one, CORRODED_ARMOR)) || undefined;
}

export function settleAsked(action: Action, aims: (Target & { creature: Creature })[], picks?: string): void {
  const { asks } = action;
  if (!asks) return;
  const open = aims.filter((aim) => knownOf(action, aim.creature) === undefined && aim.roll?.natural !== 1);
  const choices = [...new Set(open.map(({ creature }) => creature))].map(({ id, name }) => ({
    label: name,
    value: id,
  }));
  const about = (who: string): string => asks.split('{target}').map(literal).join(who);
  const answer = (): string =>
    picks ?? askWhich('confirmed', choices, { one: (name) => about(bold(name)), several: about('each of these') });
  for (const aim of aims)
    aim.confirmed = open.includes(aim) ? isPicked(answer(), aim.id) : knownOf(action, aim.creature);
}
