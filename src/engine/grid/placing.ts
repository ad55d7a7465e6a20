// Putting creatures on squares, with no movement spent.

import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Event } from '../../model/events.ts';
import type { Position } from '../../model/map.ts';
import type { Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import type { State } from '../actions/run.ts';
import { creatureById, emit, pushEvent, refTo, type Scene } from '../scene.ts';
import { occupantOf, othersOnMap, passengersOf } from './crowd.ts';
import { isScout, lookAlong } from './fog.ts';
import { type Seen, seenOf } from './map.ts';
import { footprintOf, fullSideOf, isOnShow, isPlaced, levelOf, type Placed, sideOf, spaceOf } from './spaces.ts';
import { COMPASS_STEPS, fitsOn, positionName, spaceAt, squaresIn } from './squares.ts';
import { mark } from './terrain.ts';
import { type Walls, wallsOf } from './walls.ts';

/** Where a creature in sight ends up must not depend on the hidden. */
export const othersKnownTo = (state: State, creature: Creature, apartFrom?: Creature[]): Placed[] =>
  othersOnMap(state, creature, apartFrom).filter((other) => creature.hidden || !other.hidden);

export const positionAt = ({ x, y }: Square, height?: number): Position => (height ? { x, y, height } : { x, y });

/** Squeezed, if only so does it have room there. */
export const fittedTo = (table: Table, creature: Creature, at: Position): Position =>
  wallsOf(table).isTight(at, fullSideOf(creature)) ? { ...at, squeezed: true } : at;

/** Whether two spaces would meet, if they stood on the same square. */
export const areLevel = (creature: Creature, height: number | undefined, other: Placed): boolean => {
  const level = levelOf({ height });
  return level < levelOf(other.at) + sideOf(other) && levelOf(other.at) < level + sideOf(creature);
};

/** The squares that can be reached from one, a step further in each ring. */
function* ringsAround(walls: Walls, start: Square, seen?: Seen): Generator<Square[]> {
  const { columns } = walls.plan;
  const visited = new Set([start.y * columns + start.x]);
  for (let ring = [start]; ring.length; ) {
    yield ring;
    spend(ring.length);
    const next: Square[] = [];
    for (const { x, y } of ring)
      for (const step of COMPASS_STEPS) {
        const index = (y + step.y) * columns + x + step.x;
        if (visited.has(index) || seen?.[index] === 0 || !walls.allowsStep(x, y, 1, step.x, step.y)) continue;
        visited.add(index);
        next.push({ x: x + step.x, y: y + step.y });
      }
    ring = next;
  }
}

/** Finds room round one place, with no wall between, for one creature after another. With `seen`, it is among those squares. */
export class Room {
  readonly #state: State;
  readonly #around: Position;
  readonly #seen?: Seen;
  readonly #walls: Walls;
  readonly #rings: Square[][] = [];
  readonly #furtherRings: Iterator<Square[]>;
  /** The squares that are taken, for those in sight and for the hidden, by how tall they are. */
  readonly #taken = new Map<string, Uint8Array>();

  constructor(state: State, around: Position, seen?: Seen) {
    [this.#state, this.#around, this.#seen, this.#walls] = [state, around, seen, wallsOf(state.table)];
    this.#furtherRings = ringsAround(this.#walls, around, seen);
  }

  #takenFor(creature: Creature): Uint8Array {
    const { plan } = this.#walls;
    const key = `${creature.hidden} ${sideOf(creature)}`;
    const known = this.#taken.get(key);
    if (known) return known;
    spend(this.#state.table.creatures.length / 5 + (plan.columns * plan.rows) / 200);
    const taken = this.#seen?.map((isSeen) => 1 - isSeen) ?? new Uint8Array(plan.columns * plan.rows);
    for (const other of othersKnownTo(this.#state, creature))
      if (areLevel(creature, this.#around.height, other)) mark(taken, plan, footprintOf(other), 1);
    this.#taken.set(key, taken);
    return taken;
  }

  #nearest(creature: Creature): Square | undefined {
    const [around, walls, side] = [this.#around, this.#walls, fullSideOf(creature)];
    if (!fitsOn(walls.plan, around)) return undefined;
    const taken = this.#takenFor(creature);
    const isEmpty = ({ x, y }: Square): boolean => !taken[y * walls.plan.columns + x];
    const isFree = (at: Square): boolean => walls.holds(at, side) && squaresIn(spaceAt(at, side)).every(isEmpty);
    const remoteness = ({ x, y }: Square): number =>
      (x + (side - 1) / 2 - around.x) ** 2 + (y + (side - 1) / 2 - around.y) ** 2;
    if (isFree(around) || (walls.isTight(around, side) && squaresIn(spaceAt(around, side - 1)).every(isEmpty)))
      return around;
    for (let index = 0; ; index++) {
      const ring: Square[] | undefined = this.#rings[index] ?? this.#furtherRings.next().value;
      if (!ring) return undefined;
      this.#rings[index] = ring;
      const empty = ring.filter(isEmpty);
      spend(ring.length / 50 + (empty.length * side ** 3) / 4);
      const spaces = empty.flatMap(({ x, y }) => squaresIn(spaceAt({ x: x - side + 1, y: y - side + 1 }, side)));
      const [best] = spaces.filter(isFree).sort((a, b) => remoteness(a) - remoteness(b));
      if (best) return best;
    }
  }

  /** The nearest place that is free, which is from then on taken. Those in sight must come before the hidden. */
  take(creature: Creature): Position | undefined {
    const square = this.#nearest(creature);
    if (!square) return undefined;
    const at = fittedTo(this.#state.table, creature, positionAt(square, this.#around.height));
    for (const taken of this.#taken.values()) mark(taken, this.#walls.plan, spaceAt(at, sideOf(creature, at)), 1);
    return at;
  }
}

/** Changes where it is, and says nothing. Whatever is inside it or clings to it comes along. */
export function putAt({ table }: State, creature: Creature, at: Position | undefined): void {
  const map = table.fight?.map;
  for (const one of [creature, ...passengersOf(table, creature)]) {
    one.at = at && (one === creature ? { ...fittedTo(table, one, at) } : positionAt(at, at.height));
    if (map?.lastMove?.creature === one.id) map.lastMove = undefined;
  }
}

/** A place in the dark is told to the DM alone. */
export function tellPlace(scene: Scene, creature: Creature, why?: string): void {
  const at = creature.at && positionName(creature.at);
  const isSecret = scene.table.fight?.map?.seen !== undefined && !creature.owner && !isOnShow(scene.table, creature);
  pushEvent(scene, { type: 'placed', who: refTo(creature), at, why, dmOnly: isSecret || undefined });
}

export function place(scene: Scene, creature: Creature, at: Position | undefined, why?: string): void {
  putAt(scene, creature, at);
  if (at) lookAlong(scene, creature, [at]);
  tellPlace(scene, creature, why);
  tellSharedSpace(scene, creature);
}

/** To the DM, if it has come to stand where a hidden creature is. */
export function tellSharedSpace(scene: Scene, creature: Creature): void {
  if (!creature.at || creature.hidden || !scene.table.creatures.some(({ hidden }) => hidden)) return;
  const lurkers = othersOnMap(scene, creature).filter(({ hidden }) => hidden);
  const lurker = occupantOf(creature, lurkers, spaceOf(creature, creature.at));
  if (lurker) emit(scene, lurker, { type: 'shares-space' }, creature);
}

/** The party keeps to what it has seen. */
export function placeNear(scene: Scene, creature: Creature, around: Position, why?: string): boolean {
  const at = new Room(scene, around, isScout(creature) ? seenOf(scene.table) : undefined).take(creature);
  if (at) place(scene, creature, at, why);
  return at !== undefined;
}

/** Until it has moved, its player may put it elsewhere `within` so many feet of the summoner. */
export function placeCompanions(scene: Scene, summoner: Creature, companions: Creature[], within?: number): void {
  if (!scene.table.fight?.map || !isPlaced(summoner)) return;
  const told = scene.events.length;
  for (const companion of companions) {
    placeNear(scene, companion, positionAt(summoner.at));
    if (within) companion.spent = { movement: { summonedWithin: within } };
  }
  joinPlacings(scene, told);
}

/** Tells the places given since event `from` in one line for each player, and for each degree of secrecy. */
export function joinPlacings({ table, events }: Scene, from: number): void {
  const firsts = new Map<string, Extract<Event, { type: 'placed' }>>();
  for (const event of events.splice(from)) {
    if (event.type !== 'placed' || !event.at || event.why) {
      events.push(event);
      continue;
    }
    const { who, at, dmOnly } = event;
    const kind = `${dmOnly} ${who.secrecy} ${creatureById(table, who.id)?.owner}`;
    const first = firsts.get(kind);
    if (first) first.others = [...(first.others ?? []), { name: who.name, at }];
    else {
      firsts.set(kind, event);
      events.push(event);
    }
  }
}
