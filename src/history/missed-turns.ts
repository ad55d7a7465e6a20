// The turns that creatures missed by being dead. If a replay finds them alive, the others' moves must still fit.

import { ACTION_MOVES } from '../engine/moves/actions.ts';
import type { Entry } from '../store/history.ts';

const opensTurn = ({ events }: Entry): boolean => events.some(({ type }) => type === 'turn-opened');

const playsTurn = ({ replay }: Entry): boolean =>
  Boolean(replay && 'move' in replay && (replay.move.type === 'end-turn' || replay.move.type in ACTION_MOVES));

export interface PassedOver {
  /** By id, with whether each is owed the turn that it misses. */
  before: Map<string, boolean>;
  /** With those who died in this entry. They must first meet whatever killed them. */
  after: Map<string, boolean>;
}

/**
 * For each entry, the creatures that the order passes over.
 * One is let in again at the last change of turn if nobody has acted since, and so acts next.
 */
export function passedOverIn(entries: Entry[]): PassedOver[] {
  const passed = entries.map((): PassedOver => ({ before: new Map(), after: new Map() }));
  const deadSince = new Map<string, number>();
  const revive = (id: string, index: number, isOwed: boolean): void => {
    const from = deadSince.get(id);
    if (from === undefined) return;
    deadSince.delete(id);
    const last = entries.findLastIndex((entry, at) => at < index && (opensTurn(entry) || playsTurn(entry)));
    const latest = entries[last];
    const until = isOwed ? last + Number(Boolean(latest && !opensTurn(latest))) : index;
    for (const [since, { before, after }] of passed.slice(from, Math.max(from, until)).entries()) {
      if (since) before.set(id, isOwed);
      after.set(id, isOwed);
    }
  };
  for (const [index, { events }] of entries.entries()) {
    for (const event of events) {
      if (event.type === 'died' || (event.type === 'corrected' && event.health === 'dead')) {
        if (!deadSince.has(event.who.id)) deadSince.set(event.who.id, index);
      } else if (event.type === 'corrected') revive(event.who.id, index, true);
      // Raised by the DM, it went on from its own place.
      else if (event.type === 'rallied') revive(event.who.id, index, false);
    }
  }
  for (const id of [...deadSince.keys()]) revive(id, entries.length, true);
  return passed;
}
