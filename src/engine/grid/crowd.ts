// Who is in whose way.
import { spend } from '../../budget.ts';
import { SIZES } from '../../model/abilities.ts';
import type { Creature } from '../../model/creature.ts';
import type { Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { barrierBetween } from '../actions/reach.ts';
import type { State } from '../actions/run.ts';
import { forbidding, heldBy } from '../conditions/held.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { conditionOf, creatureById } from '../scene.ts';
import { editionOf } from '../settings.ts';
import { feetBetween, isPlaced, type Placed, type Space, sizeOf, spaceOf, WIDEST } from './spaces.ts';

/** How many sizes larger the first is. */
export const sizesOver = (a: Creature, b: Creature): number => SIZES.indexOf(sizeOf(a)) - SIZES.indexOf(sizeOf(b));

const isSwarm = ({ sheet }: Creature): boolean => sheet.type?.includes('swarm') ?? false;

/** The creature that this one is inside, and so shares a space with. */
export function carrierOf(table: Table, creature: Creature): Creature | undefined {
  if (!creature.applications.length) return undefined;
  const ride = creature.applications.find(({ lasting }) => lasting?.swallowed || lasting?.movesWith === 'source');
  return ride && creatureById(table, ride.source);
}

/** The ids of those that have attached themselves to it, as a stirge does. */
export const clingersOf = ({ applications }: Creature): string[] =>
  applications.flatMap(({ lasting, escape: way, source }) =>
    source && (lasting?.movesWith === 'bearer' || way?.by === 'detach') ? source : [],
  );

/** Those that go wherever this one does. */
export function passengersOf(table: Table, carrier: Creature): Creature[] {
  spend(table.creatures.length / 50);
  const clinging = clingersOf(carrier);
  return table.creatures.filter(
    (other) =>
      (clinging.includes(other.id) || carrierOf(table, other) === carrier) && other !== carrier && isAlive(other),
  );
}

export const grappledBy = ({ table, rules }: State, holder: Creature): Placed[] =>
  table.creatures
    .filter(isPlaced)
    .filter(({ applications }) => applications.some((one) => one.source === holder.id && conditionOf(rules, one).grip));

/** The others that take up room, hidden or not. */
export function othersOnMap({ table }: State, creature: Creature, apartFrom: Creature[] = []): Placed[] {
  spend(table.creatures.length / 20);
  return table.creatures.filter(
    (other): other is Placed =>
      other !== creature &&
      isPlaced(other) &&
      isAlive(other) &&
      !isMarker(other) &&
      !apartFrom.includes(other) &&
      !barrierBetween(creature, other),
  );
}

export const mayShare = (a: Creature, b: Creature): boolean =>
  isMarker(a) || isSwarm(a) || isSwarm(b) || (sizeOf(a) === 'tiny' && sizeOf(b) === 'tiny');

/** What another's space is to a mover that passes through it. */
export function passageThrough({ table, rules }: State, mover: Creature, other: Creature): 'free' | 'slow' | 'barred' {
  const isAlly = mover.side === other.side;
  const is2024 = editionOf(table.settings) === '2024';
  if (is2024 && (isAlly || sizeOf(other) === 'tiny')) return 'free';
  const givesWay =
    isAlly ||
    other.life !== 'up' ||
    mayShare(mover, other) ||
    Math.abs(sizesOver(mover, other)) >= 2 ||
    (is2024 && forbidding(heldBy(rules, other), 'action'));
  return givesWay ? 'slow' : 'barred';
}

/** A quick test that spares most pairs the working out of their sizes. */
const isCloseBy = (a: Square, b: Square): boolean => Math.abs(a.x - b.x) < WIDEST && Math.abs(a.y - b.y) < WIDEST;

export const isInSpace = (other: Placed, space: Space): boolean =>
  isCloseBy(other.at, space) && feetBetween({}, space, spaceOf(other, other.at)) === 0;

/** Of `others`, one that keeps the creature from stopping in a space. */
export const occupantOf = (creature: Creature, others: Placed[], space: Space): Placed | undefined =>
  others.find((other) => isInSpace(other, space) && !mayShare(creature, other));
