// What an effect that moves a creature does on a map.

import type { Application } from '../../model/application.ts';
import type { Creature } from '../../model/creature.ts';
import type { Movement } from '../../model/effect.ts';
import type { Grant, Position } from '../../model/map.ts';
import { FEET_A_SQUARE } from '../../model/plan.ts';
import { NEAR } from '../actions/distance.ts';
import { enterAreas, shoveThroughAreas } from '../areas/entering.ts';
import { heldBy } from '../conditions/held.ts';
import { endApplications } from '../conditions/lose.ts';
import { conditionOf, creatureById, emit, type Scene } from '../scene.ts';
import { grantMove, movementOf, paceOf, recordMovement } from './allowance.ts';
import { occupantOf, othersOnMap } from './crowd.ts';
import { lookAlong } from './fog.ts';
import { untilHidden } from './lurkers.ts';
import { reportMove } from './move-report.ts';
import { othersKnownTo, place, positionAt, putAt, tellSharedSpace } from './placing.ts';
import { routeFor } from './route.ts';
import { feetApart, feetBetween, isOnShow, isPlaced, type Placed, sideOf, spaceOf } from './spaces.ts';
import { COMPASS_STEPS } from './squares.ts';
import { centreOf, type Point, wallsOf } from './walls.ts';

/** Scaled so that its longer part is one square. Undefined if there is no telling. */
function headingOf(scene: Scene, { how }: Movement, creature: Placed, actor?: Creature): Point | undefined {
  if (how === 'throw') return COMPASS_STEPS[scene.roller(COMPASS_STEPS.length, `${creature.id} thrown`) - 1];
  if (!actor || !isPlaced(actor)) return undefined;
  const [from, to] = [centreOf(actor.at, sideOf(actor)), centreOf(creature.at, sideOf(creature))];
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) * (how === 'pull' ? -1 : 1);
  return length ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : undefined;
}

/** Where a straight slide ends, and what has cut it short. */
function slide(scene: Scene, creature: Placed, heading: Point, feet: number): [Position, (Placed | 'wall')?] {
  const { table } = scene;
  const [start, side] = [creature.at, sideOf(creature)];
  // It may be thrown out of the space of whoever held it.
  const others = othersOnMap(scene, creature).filter((other) => feetApart({}, creature, other) > 0);
  const rounded = (squares: number): number => Math.sign(squares) * Math.round(Math.abs(squares));
  for (let [at, count] = [start, 1]; ; count++) {
    const square = { x: start.x + rounded(heading.x * count), y: start.y + rounded(heading.y * count) };
    const next = { ...start, ...square };
    if (feetBetween(table, { ...start, side: 1 }, { ...next, side: 1 }) > Math.max(feet, FEET_A_SQUARE)) return [at];
    if (!wallsOf(table).allowsStep(at.x, at.y, side, next.x - at.x, next.y - at.y)) return [at, 'wall'];
    const occupant = occupantOf(creature, others, spaceOf(creature, next));
    if (occupant) return [at, occupant];
    at = next;
  }
}

/** A grapple ends when one of the two is forced further from the other. */
function breakHolds(scene: Scene, moved: Placed, from: Position): void {
  const { table, rules } = scene;
  const isTorn = (other?: Creature): boolean =>
    other !== undefined &&
    isPlaced(other) &&
    feetApart(table, moved, other) > Math.max(NEAR, feetBetween(table, spaceOf(moved, from), spaceOf(other, other.at)));
  for (const bearer of table.creatures) {
    const isBroken = (one: Application): boolean =>
      Boolean(conditionOf(rules, one).grip) &&
      (bearer === moved ? isTorn(creatureById(table, one.source)) : one.source === moved.id && isTorn(bearer));
    if (bearer.applications.length) endApplications(scene, bearer, isBroken, 'cancelled', 'forced out of reach');
  }
}

/** To the place that was named with the action. It refuses one that will not do. */
function teleport(scene: Scene, creature: Placed, grant: Grant, { goal, ...order }: NonNullable<Movement['to']>): void {
  const [from, { granted }] = [creature.at, movementOf(creature)];
  recordMovement(creature, { granted: grant });
  const route = routeFor(scene, creature, goal, order);
  recordMovement(creature, { granted: granted?.how === 'teleport' ? undefined : granted });
  const [[, end], lurker] = untilHidden(scene, creature, route);
  if (lurker) emit(scene, creature, { type: 'bumped' }, lurker);
  if (!end) return;
  putAt(scene, creature, positionAt(end, end.height));
  lookAlong(scene, creature, [creature.at]);
  reportMove(scene, creature, route);
  tellSharedSpace(scene, creature);
  enterAreas(scene, creature, from, true);
}

/** A push, a pull or a throw is carried out, to its full length. Any other move is the creature's to make. */
export function displace(
  scene: Scene,
  actor: Creature | undefined,
  creature: Creature,
  movement: Movement,
  needsSight?: boolean,
): void {
  if (!scene.table.fight?.map || !isPlaced(creature)) return;
  const { how, far, unprovoking, to } = movement;
  const speed = paceOf(creature, heldBy(scene.rules, creature), how === 'fly');
  const feet = typeof far === 'number' ? far : Math.floor(speed / (far === 'speed' ? 1 : 2));
  if (how === 'walk' || how === 'fly' || how === 'teleport') {
    if (creature.life !== 'up') return;
    const grant: Grant = { how: how === 'fly' ? 'walk' : how, feet, unprovoking };
    if (how === 'teleport') {
      grant.inSight = needsSight || undefined;
      // One that shared a space, as in a stomach, is set down beside it until it says where it goes.
      if (occupantOf(creature, othersKnownTo(scene, creature), spaceOf(creature, creature.at)))
        grant.from = creature.at;
    }
    if (to) teleport(scene, creature, grant, to);
    else grantMove(scene, creature, grant);
    return;
  }
  const heading = headingOf(scene, movement, creature, actor);
  if (!heading) {
    emit(scene, creature, { type: 'note', text: 'Where it ends up, with /map place.' });
    return;
  }
  const from = creature.at;
  const [at, obstacle] = slide(scene, creature, heading, feet);
  const blocker = obstacle === 'wall' || obstacle === actor ? undefined : obstacle;
  const why =
    obstacle === 'wall'
      ? "stopped by a wall or the map's edge"
      : blocker && !blocker.hidden && isOnShow(scene.table, blocker) && 'stopped by another creature';
  place(scene, creature, at, why || undefined);
  shoveThroughAreas(scene, creature, from);
  if (blocker?.hidden) emit(scene, creature, { type: 'bumped' }, blocker);
  breakHolds(scene, creature, from);
}
