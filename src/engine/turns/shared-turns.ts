// Which seats make up the next turn.

import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Fight } from '../../model/fight.ts';
import type { Place, Seat } from '../../model/seat.ts';
import type { Table } from '../../model/table.ts';
import { isAlive } from '../creatures/stats.ts';
import { comparePlaces } from './order.ts';

interface Waiting {
  id: string;
  seat: Omit<Seat, 'id'>;
  /** Absent for a seat that has been left. */
  creature?: Creature;
}

const at =
  (place: Place) =>
  ({ seat }: Waiting): boolean =>
    comparePlaces(seat.place, place) === 0;

/** The visible seats, so that a hidden creature cannot affect their order; all of them, if none is visible. */
function preferVisible(seats: Waiting[]): Waiting[] {
  return seats.some(({ creature }) => creature && !creature.hidden)
    ? seats.filter(({ creature }) => !creature?.hidden)
    : seats;
}

/** A place is on the side of the first living creature there. */
function sideAt(waiting: Waiting[], place: Place): string | undefined {
  spend(waiting.length / 50);
  return preferVisible(waiting.filter(at(place))).find(({ creature }) => creature && isAlive(creature))?.creature?.side;
}

/** Neighbours of one side. A creature that has died or left does not split the block. */
function block(waiting: Waiting[], first: Place): Waiting[] {
  const side = sideAt(waiting, first);
  let last = first;
  for (const {
    seat: { place },
  } of side ? waiting : []) {
    const here = sideAt(waiting, place);
    if (here && here !== side) break;
    if (here) last = place;
  }
  return waiting.filter(({ seat }) => comparePlaces(seat.place, last) <= 0);
}

/** A whole side. Dead members still hold its place in the order, so that the sides do not swap when a leader falls. */
function side(waiting: Waiting[], first: Place): Waiting[] {
  const sideOf = (place: Place): string | undefined =>
    sideAt(waiting, place) ?? preferVisible(waiting.filter(at(place)))[0]?.creature?.side;
  // A side that went early for no visible reason would give away the hidden creature that leads it.
  const own = waiting.filter(at(first)).some(({ creature }) => creature && !creature.hidden) && sideOf(first);
  return waiting.filter((one) => at(first)(one) || (own && sideOf(one.seat.place) === own));
}

/** Comes to the first place that has had no turn in this round, and returns the seats that share it. None means the round is over. */
export function takeNextSeats({ creatures, settings }: Table, fight: Fight): string[] {
  const waiting: Waiting[] = [];
  for (const creature of creatures)
    if (creature.seat && creature.seat.lastRound < fight.round)
      waiting.push({ id: creature.id, seat: creature.seat, creature });
  for (const seat of fight.vacated) if (seat.lastRound < fight.round) waiting.push({ id: seat.id, seat });
  waiting.sort((a, b) => comparePlaces(a.seat.place, b.seat.place));
  spend(waiting.length / 5);
  const first = waiting[0]?.seat.place;
  if (!first) return [];
  const order = settings?.order;
  const taken =
    order === 'blocks' ? block(waiting, first) : order === 'sides' ? side(waiting, first) : waiting.filter(at(first));
  const reached = (order === 'blocks' && taken.at(-1)?.seat.place) || first;
  if (!fight.reached || comparePlaces(reached, fight.reached) > 0) fight.reached = reached;
  for (const { seat } of taken) seat.lastRound = fight.round;
  return taken.map(({ id }) => id);
}

/** Whether a newcomer's turn in this round has gone by. */
export function hasGoneBy(
  { creatures, settings }: Table,
  { reached, round }: Fight,
  newcomer: Creature,
  place: Place,
): boolean {
  const allies =
    settings?.order === 'sides' ? creatures.filter((other) => other.side === newcomer.side && !other.hidden) : [];
  if (allies.length) return allies.every(({ seat }) => seat?.lastRound === round);
  return Boolean(reached && comparePlaces(place, reached) <= 0);
}
