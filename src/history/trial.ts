// Tries a late reaction on a copy of the table, so that a menu offers only what would be accepted.

import type { Context } from '../app/context.ts';
import type { Chance } from '../engine/scene.ts';
import type { Amendment } from '../model/move.ts';
import { attempt } from '../text/attempt.ts';
import { entriesSince } from './present-events.ts';
import { replayEntries } from './replay.ts';

/** A trial uses none of the table's dice. */
const LOWEST: Chance['roller'] = () => 1;

export function wouldBeTaken(context: Context, reaction: Extract<Amendment, { type: 'reaction' }>): boolean {
  const isTaken = attempt(() => {
    const { entries, amendments } = entriesSince(context, reaction.entry);
    // Until its next turn, what the reactor has now tells whether the reaction has been spent since.
    const nextTurn = entries.find(
      ({ entry, events }) =>
        entry >= reaction.entry &&
        events.some((event) => event.type === 'turn-opened' && event.up.some(({ id }) => id === reaction.creature)),
    );
    const until = (!reaction.reaction.free && nextTurn?.entry) || reaction.entry;
    const chance = { roller: LOWEST, newId: context.services.newId };
    return replayEntries(context, entries, [...amendments, reaction], { latest: reaction, until, chance }).isTaken;
  });
  return isTaken === true;
}
