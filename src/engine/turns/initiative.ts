// Rolling for a place in the order, and giving one up.

import type { Creature } from '../../model/creature.ts';
import type { D20 } from '../../model/events.ts';
import type { Fight } from '../../model/fight.ts';
import type { Place } from '../../model/seat.ts';
import { isUp } from '../actions/economy.ts';
import { gainById } from '../conditions/gain.ts';
import { heldBy } from '../conditions/held.ts';
import { groupOf, openGroup, setApart } from '../creatures/groups.ts';
import { initiativeBonus } from '../rolls/bonuses.ts';
import { type RollInput, rollD20 } from '../rolls/d20.ts';
import { emit, type Scene } from '../scene.ts';
import { comparePlaces, followersOf, moveInOrder, moveTo, sortOrder } from './order.ts';

/** A dazed creature is surprised by the fight, whoever rolls its die. An earlier roll no longer counts. */
export function gainBeforeInitiative(scene: Scene, creature: Creature): void {
  creature.initiativeRoll = undefined;
  const held = heldBy(scene.rules, creature);
  for (const {
    condition: { atInitiative },
  } of held) {
    if (atInitiative && !held.some(({ condition }) => condition.id === atInitiative))
      gainById(scene, creature, atInitiative);
  }
}

export function rollInitiative(scene: Scene, creature: Creature, given?: RollInput): D20 {
  gainBeforeInitiative(scene, creature);
  const roll = rollD20(scene, creature, {
    tags: ['check', 'dex', 'initiative'],
    bonus: initiativeBonus(creature.sheet),
    given,
  });
  const { natural, entered } = roll.base;
  // More disadvantage changes nothing, even where advantage cancels it.
  const edge = roll.disadvantage.length ? -1 : Math.sign(roll.advantage.length);
  if (natural && !entered) creature.initiativeRoll = { natural, total: roll.total, edge };
  return roll;
}

export function rollAgain(scene: Scene, creature: Creature, given?: RollInput): void {
  const roll = rollInitiative(scene, creature, given);
  moveInOrder(scene, creature, roll.total, roll);
}

/** Between this place and the next one that ties with it. */
function placeAfter(scene: Scene, fight: Fight, place: Place): Place {
  const places = [...scene.table.creatures.flatMap(({ seat }) => seat ?? []), ...fight.vacated].map(
    (seat) => seat.place,
  );
  const tied = places.filter(
    (other) => comparePlaces({ ...other, arrival: place.arrival }, place) === 0 && other.arrival > place.arrival,
  );
  return {
    ...place,
    arrival: (place.arrival + Math.min(Math.floor(place.arrival) + 1, ...tied.map(({ arrival }) => arrival))) / 2,
  };
}

/** Whoever is up steps back, and takes the rest of the turn after `leader`'s: it does not start a second time. */
export function delay(scene: Scene, fight: Fight, creatures: Creature[], leader: Creature): void {
  if (!leader.seat) return;
  const place = placeAfter(scene, fight, leader.seat.place);
  const stillToCome = leader.seat.lastRound < fight.round || isUp(scene.table, leader);
  const followers = new Set(creatures.flatMap((creature) => followersOf(scene.table, creature)));
  for (const creature of new Set([...creatures, ...followers])) {
    const stepsBack = stillToCome && isUp(scene.table, creature);
    const staying = groupOf(scene.table, creature).filter((other) => !creatures.includes(other));
    if (openGroup(creature) && staying.every(({ hidden }) => hidden)) setApart(scene, staying);
    else if (staying.length) Object.assign(creature, { group: undefined, secretGroup: undefined });
    moveTo(scene, creature, place);
    if (stepsBack) creature.seat = { place, lastRound: fight.round - 1, begun: true };
    if (stepsBack && fight.turn) fight.turn.pending = fight.turn.pending.filter((id) => id !== creature.id);
    if (followers.has(creature)) continue;
    emit(
      scene,
      creature,
      { type: 'delayed', nextRound: fight.round > 0 && creature.seat?.lastRound === fight.round },
      leader,
    );
  }
  sortOrder(scene.table);
}
