// Which earlier hit a late reaction answers.

import type { Context } from '../app/context.ts';
import type { Creature } from '../model/creature.ts';
import type { Event } from '../model/events.ts';
import { standingEntries } from './standing-entries.ts';

/** How many commands back it looks. */
export const FURTHEST_HIT = 100;

type Attacked = Extract<Event, { type: 'attacked' }>;

/** Of the hits since the creature's turn last started, or else just before that: the first that this AC would turn, or else the latest. */
export function hitToAnswer(context: Context, { id }: Creature, ac: number): number | undefined {
  const hits: { entry: number; event: Attacked }[] = [];
  let turnsBack = 0;
  search: for (const { entry, events, replay } of standingEntries(context, FURTHEST_HIT)) {
    // An earlier late reaction only retells the attacks that it answered.
    if (replay && 'amendment' in replay) continue;
    for (const event of events.toReversed()) {
      if (event.type === 'turn-opened' && event.up.some((one) => one.id === id) && (hits.length || turnsBack++))
        break search;
      if (event.type === 'attacked' && event.who.id === id && event.outcome !== 'miss') hits.unshift({ entry, event });
    }
  }
  const turned = ({ roll, sheet }: Attacked): boolean =>
    roll.base?.natural !== 20 && roll.total < (sheet?.ac ?? 0) + ac;
  return (hits.find(({ event }) => turned(event)) ?? hits.at(-1))?.entry;
}
