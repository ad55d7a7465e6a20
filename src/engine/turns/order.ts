// The initiative order.

import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { D20 } from '../../model/events.ts';
import type { Fight } from '../../model/fight.ts';
import type { Place, Seat } from '../../model/seat.ts';
import type { Table } from '../../model/table.ts';
import { groupOf, leaderOf, openGroup } from '../creatures/groups.ts';
import { initiativeBonus } from '../rolls/bonuses.ts';
import { emit, type Scene } from '../scene.ts';

/** Negative when `a` goes first. */
export const comparePlaces = (a: Place, b: Place): number =>
  b.initiative - a.initiative || b.bonus - a.bonus || a.arrival - b.arrival;

/** Between fights, each companion follows its summoner. */
export function sortOrder({ creatures }: Table): void {
  const arrivalOfSummoner = ({ companion, arrival }: Creature): number =>
    (companion && creatures.find(({ id }) => id === companion.of)?.arrival) ?? arrival;
  creatures.sort(
    (a, b) =>
      (a.seat && b.seat ? comparePlaces(a.seat.place, b.seat.place) : arrivalOfSummoner(a) - arrivalOfSummoner(b)) ||
      a.arrival - b.arrival,
  );
}

/** The order as it will come round, from the first that is up; with none, as it stands. */
export function fromWhoIsUp<T>(order: readonly T[], isUp: (one: T) => boolean): T[] {
  const now = Math.max(0, order.findIndex(isUp));
  return [...order.slice(now), ...order.slice(0, now)];
}

export const placeAt = (initiative: number, { sheet, arrival }: Creature): Place => ({
  initiative,
  bonus: initiativeBonus(sheet),
  arrival,
});

/** Those of its companions that have not been given an initiative of their own. */
export function followersOf({ creatures }: Table, { id, seat }: Creature): Creature[] {
  return creatures.filter(
    (one) => one.companion?.of === id && one.seat && seat && !comparePlaces(one.seat.place, seat.place),
  );
}

export function moveTo(scene: Scene, creature: Creature, place: Place): void {
  for (const one of [creature, ...followersOf(scene.table, creature)]) moveSeat(scene, one, place);
}

/** Durations in rounds count at a place in the order. Those at this creature's old place stay there, on an empty seat. */
function moveSeat({ table, newId }: Scene, creature: Creature, place: Place): void {
  const { fight } = table;
  const { seat } = creature;
  creature.seat = { lastRound: 0, ...seat, place };
  if (!fight || !seat) return;
  const counted: { at?: string }[] = [];
  for (const { applications } of table.creatures) {
    spend(applications.length / 100);
    for (const { expiry } of applications)
      if (expiry?.kind === 'rounds' && expiry.at === creature.id) counted.push(expiry);
  }
  if (!counted.length && fight.turn?.seat !== creature.id) return;
  const { id } = vacate(fight, newId(), seat);
  for (const expiry of counted) expiry.at = id;
  if (fight.turn?.seat === creature.id) fight.turn.seat = id;
}

export function vacate(fight: Fight, id: string, { place, lastRound, begun }: Omit<Seat, 'id'>): Seat {
  const seat = { id, place, lastRound: begun ? fight.round : lastRound };
  fight.vacated.push(seat);
  return seat;
}

/** Moves a creature and its group. Whoever has acted in this round still has, and whoever has not still will. */
export function moveInOrder(scene: Scene, creature: Creature, initiative: number, roll?: D20): void {
  const members = groupOf(scene.table, creature);
  const place = placeAt(initiative, leaderOf(members) ?? creature);
  for (const member of members) moveTo(scene, member, place);
  if (!roll) for (const member of members) member.initiativeRoll = undefined;
  sortOrder(scene.table);
  const round = scene.table.fight?.round;
  const nextRound = Boolean(round) && creature.seat?.lastRound === round;
  // The visible members move too, so the public event names one of them.
  const seen = members.filter(({ hidden }) => !hidden);
  const announced = creature.hidden ? (seen[0] ?? creature) : creature;
  const named = seen.length ? seen.length > 1 && openGroup(announced) : members.length > 1 && announced.group;
  if (announced !== creature) emit(scene, creature, { type: 'initiative', initiative, roll, nextRound });
  emit(scene, announced, {
    type: 'initiative',
    initiative,
    roll: announced === creature ? roll : undefined,
    group: named || undefined,
    nextRound,
  });
}
