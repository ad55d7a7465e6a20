// Creatures coming into a fight.

import { classWords } from '../../content/classes/hints.ts';
import { SURPRISED } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { PARTY } from '../../model/creature.ts';
import type { Fight } from '../../model/fight.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Arrival } from '../../model/move.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { Table } from '../../model/table.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { repairDurations } from '../conditions/durations.ts';
import { gainById } from '../conditions/gain.ts';
import { emit, type Scene } from '../scene.ts';
import { gainBeforeInitiative, rollInitiative } from '../turns/initiative.ts';
import { moveTo, placeAt, sortOrder } from '../turns/order.ts';
import { hasGoneBy } from '../turns/shared-turns.ts';
import { emitForDm, groupOf, leaderOf } from './groups.ts';
import { ENEMIES } from './sides.ts';
import { isMarker, maxHpOf } from './stats.ts';

export type NewCreature = Pick<Creature, 'name' | 'givenName' | 'owner' | 'hidden' | 'group' | 'secretGroup'> & {
  side?: string;
  sheet: Sheet;
};

export function newCreature(id: string, { side, ...fields }: NewCreature): Creature {
  return {
    id,
    ...fields,
    side: side ?? (fields.owner ? PARTY : ENEMIES),
    arrival: 0,
    hp: fields.sheet.maxHp ?? 0,
    tempHp: 0,
    life: 'up',
    track: 0,
    applications: [],
  };
}

function admit({ creatures, fight }: Table, newcomers: Creature[]): void {
  if (creatures.length + newcomers.length > LIMITS.creatures)
    refuse(`A fight holds at most ${LIMITS.creatures} creatures. \`/remove\` some of the dead first.`);
  const arrivals = [...creatures, ...(fight?.vacated ?? []).map(({ place }) => place)].map(({ arrival }) => arrival);
  let arrival = Math.max(0, ...arrivals);
  for (const creature of newcomers) creature.arrival = ++arrival;
}

/** Seats companions in their summoner's turn. If that is under way, they act in it. */
export function accompany({ table }: Scene, summoner: Creature, companions: Creature[]): void {
  admit(table, companions);
  for (const companion of companions) seatBeside(summoner, companion);
  const pending = table.fight?.turn?.pending;
  if (pending?.includes(summoner.id)) pending.push(...companions.map(({ id }) => id));
  table.creatures.push(...companions);
  sortOrder(table);
}

export function seatBeside({ seat }: Creature, companion: Creature): void {
  companion.seat = seat && { place: seat.place, lastRound: seat.lastRound };
  companion.tally = seat && { damage: 0, downs: 0 };
}

/** Seats creatures that share one turn. If the order has passed their place, their first turn is in the next round. */
export function enter(scene: Scene, fight: Fight, newcomers: [Creature, ...Creature[]], how: Arrival): void {
  const { table } = scene;
  const [first] = newcomers;
  admit(table, newcomers);
  const groupSeat = first.group ? leaderOf(groupOf(table, first))?.seat : undefined;
  if (groupSeat && how.initiative !== undefined && how.initiative !== groupSeat.place.initiative) {
    refuse(
      `The group ${bold(first.group ?? '')} acts on initiative ${groupSeat.place.initiative}. Leave \`initiative\` out, or name another \`group\`.`,
    );
  }

  // Surprise affects the initiative roll, but its event is shown after the arrival.
  const eventCount = scene.events.length;
  for (const creature of newcomers) {
    if (how.surprised) gainById(scene, creature, SURPRISED);
    gainBeforeInitiative(scene, creature);
  }
  const surprises = scene.events.splice(eventCount);
  const roll = groupSeat || how.initiative !== undefined ? undefined : rollInitiative(scene, first);
  const place = groupSeat?.place ?? placeAt(how.initiative ?? roll?.total ?? 0, first);
  // Leaving and joining again earns no second turn, and no second reaction.
  const left = fight.vacated.find(({ id }) => id === first.id);
  const former = groupSeat ?? left;
  const lastRound = former?.begun ? fight.round : former?.lastRound;
  const waits = fight.round > 0 && (lastRound === fight.round || (!groupSeat && hasGoneBy(table, fight, first, place)));

  fight.vacated = fight.vacated.filter((seat) => seat !== left);
  first.seat = left && { place: left.place, lastRound: left.lastRound };
  if (left?.reacted) first.spent = { reaction: true };
  moveTo(scene, first, place);
  for (const creature of newcomers) {
    creature.seat = { place, lastRound: waits ? fight.round : 0 };
    creature.tally = { damage: 0, downs: 0 };
  }
  table.creatures.push(...newcomers);
  repairDurations(table, first);
  sortOrder(table);
  const secretly = first.secretGroup && !first.hidden;
  emit(scene, first, {
    type: 'joined',
    names: newcomers.map(({ name }) => name),
    player: first.owner,
    initiative: place.initiative,
    roll,
    group: secretly ? undefined : first.group,
    waits,
    returning: how.returning ?? false,
    marker: isMarker(first),
    sheet: {
      hp: newcomers.map(({ hp }) => hp),
      maxHp: first.sheet.maxHp && maxHpOf(first),
      ac: first.sheet.ac,
      rolled: how.hitDice,
      classes: first.sheet.classes && classWords(first.sheet.classes),
      block: how.block,
      attacks: how.block ? first.sheet.attacks?.map(({ name }) => name) : undefined,
      notes: first.sheet.notes,
    },
  });
  if (secretly) emitForDm(scene, first, [{ field: 'group', to: first.group ?? '' }]);
  scene.events.push(...surprises);
}
