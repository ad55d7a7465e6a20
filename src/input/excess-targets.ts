// A spell that is named for more targets than it takes.

import { internal, text } from '../app/options.ts';
import { stepsOf } from '../engine/actions/effect-tree.ts';
import { countsSlots, lowestSlot } from '../engine/actions/resources.ts';
import type { Action, Use } from '../model/action.ts';
import { TOP_SLOT } from '../model/classes.ts';
import type { Creature } from '../model/creature.ts';
import { literal } from '../text/markdown.ts';
import { plural } from '../text/words.ts';
import { ask } from './ask.ts';

export const EXCESS = internal(text('The slot that takes all the targets, or that a feature allows them'));

const ALLOWED = 'allowed';

/** The slot that was picked in answer. */
export const slotForAll = (excess?: string): number | undefined =>
  /^[1-9]$/.test(excess ?? '') ? Number(excess) : undefined;

/** How many targets the action takes, if `count` is more than that. */
export function limitExceeded({ targets }: Action, count: number): number | undefined {
  const most = targets === 'self' ? 1 : targets;
  return most && count > most ? most : undefined;
}

/** `known` is the spell as it is written, which tells how its targets grow. */
export function askAboutExcess(caster: Creature, known: Action, { action, targets }: Use): void {
  const most = limitExceeded(action, targets.length);
  if (!most || stepsOf(action.effects).length) return;
  const level = action.spell?.slot ?? action.spell?.level;
  const more = known.scaling?.targets;
  const needed = level && more ? level + Math.ceil((targets.length - most) / more) : Infinity;
  const slot = needed <= TOP_SLOT && (countsSlots(caster.sheet) ? lowestSlot(caster, needed) : needed);
  ask(
    `${literal(action.name ?? 'That')} takes ${plural(most, 'target')}${level && more ? ` at level ${level}` : ''}, and that is ${targets.length}. Name fewer, or pick one:`,
    'excess',
    [
      ...(slot ? [{ label: `Cast it at level ${slot}`, value: String(slot) }] : []),
      { label: 'A feature allows them all', value: ALLOWED },
    ],
  );
}
