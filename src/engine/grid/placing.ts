// Putting creatures on squares, with no movement spent.
import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Position } from '../../model/map.ts';
import type { Square } from '../../model/plan.ts';
import type { State } from '../actions/run.ts';
import { emit, pushEvent, refTo, type Scene } from '../scene.ts';
import { mayShare, occupantOf, othersOnMap, passengersOf } from './crowd.ts';
import { isScout, lookAlong } from './fog.ts';
import { type Seen, seenOf } from './map.ts';
import { footprintOf, isOnShow, isPlaced, levelOf, type Placed, sideOf, spaceOf } from './spaces.ts';
import { fitsOn, positionName, spaceAt, squaresIn } from './squares.ts';
import { mark } from './terrain.ts';
import { wallsOf } from './walls.ts';

/** Where a creature in sight ends up must not depend on the hidden. */
export const othersKnownTo = (state: State, creature: Creature, apartFrom?: Creature[]): Placed[] =>
  othersOnMap(state, creature, apartFrom).filter((other) => creature.hidden || !other.hidden);

export const positionAt = ({ x, y }: Square, height?: number): Position => (height ? { x, y, height } : { x, y });

/** Whether two spaces would meet, if they stood on the same square. */
export const areLevel = (creature: Creature, height: number | undefined, other: Placed): boolean => {
  const level = levelOf({ ...other.at, height });
  return level < levelOf(other.at) + sideOf(other) && levelOf(other.at) < level + sideOf(creature);
};

/** The nearest place to `around` that has room, with no wall between. With `seen`, it is among those squares. */
export function roomNear(state: State, creature: Creature, around: Position, seen?: Seen): Position | undefined {
  const walls = wallsOf(state.table);
  const { plan } = walls;
  const side = sideOf(creature);
  const taken = seen?.map((isSeen) => 1 - isSeen) ?? new Uint8Array(plan.columns * plan.rows);
  spend(state.table.creatures.length / 10 + taken.length / 500);
  for (const other of othersKnownTo(state, creature))
    if (!mayShare(creature, other) && areLevel(creature, around.height, other))
      mark(taken, plan, footprintOf(other), 1);
  const isFree = (at: Square): boolean =>
    !squaresIn(spaceAt(at, side)).some(({ x, y }) => taken[y * plan.columns + x]) && walls.holds(at, side);
  const remoteness = ({ x, y }: Square): number =>
    (x + (side - 1) / 2 - around.x) ** 2 + (y + (side - 1) / 2 - around.y) ** 2;
  if (!fitsOn(plan, around)) return undefined;
  if (isFree(around)) return around;
  const visited = new Set([around.y * plan.columns + around.x]);
  for (let ring: Square[] = [around]; ring.length; ) {
    spend((ring.length * side ** 2) / 4);
    const spaces = ring.flatMap(({ x, y }) => squaresIn(spaceAt({ x: x - side + 1, y: y - side + 1 }, side)));
    const [best] = spaces.filter(isFree).sort((a, b) => remoteness(a) - remoteness(b));
    if (best) return positionAt(best, around.height);
    const next: Square[] = [];
    for (const { x, y } of ring)
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -1; dx <= 1; dx++) {
          const index = (y + dy) * plan.columns + x + dx;
          if (visited.has(index) || seen?.[index] === 0 || !walls.allowsStep(x, y, 1, dx, dy)) continue;
          visited.add(index);
          next.push({ x: x + dx, y: y + dy });
        }
    ring = next;
  }
  return undefined;
}

/** Changes where it is, and says nothing. Whatever is inside it or clings to it comes along. */
export function putAt({ table }: State, creature: Creature, at: Position | undefined): void {
  const map = table.fight?.map;
  for (const one of [creature, ...passengersOf(table, creature)]) {
    one.at = at && { ...at };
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
  if (!at || creature.hidden) return;
  const lurkers = othersOnMap(scene, creature).filter(({ hidden }) => hidden);
  const lurker = occupantOf(creature, lurkers, spaceOf(creature, at));
  if (lurker) emit(scene, lurker, { type: 'shares-space' }, creature);
}

/** The party keeps to what it has seen. */
export function placeNear(scene: Scene, creature: Creature, around: Position, why?: string): boolean {
  const at = roomNear(scene, creature, around, isScout(creature) ? seenOf(scene.table) : undefined);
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

/** Tells the places given since event `from` in one line for the table, and one for the DM. */
export function joinPlacings({ events }: Scene, from: number): void {
  const firsts = new Map<string, Extract<(typeof events)[number], { type: 'placed' }>>();
  for (const event of events.splice(from)) {
    const kind = event.type === 'placed' && event.at && !event.why && `${event.dmOnly} ${event.who.secrecy}`;
    const first = kind && firsts.get(kind);
    if (first && event.type === 'placed')
      first.others = [...(first.others ?? []), { name: event.who.name, at: event.at ?? '' }];
    else events.push(event);
    if (kind && !first && event.type === 'placed') firsts.set(kind, event);
  }
}
