// A creature's own move over the map, with all that comes of it.

import { OverBudget } from '../../budget.ts';
import { declaration } from '../../content/actions.ts';
import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Position } from '../../model/map.ts';
import type { Walk } from '../../model/map-moves.ts';
import { FEET_A_SQUARE } from '../../model/plan.ts';
import { Refusal } from '../../text/refusal.ts';
import { declare } from '../actions/costs.ts';
import { recordDeclaration } from '../actions/declarations.ts';
import { NEAR } from '../actions/distance.ts';
import { isUp } from '../actions/economy.ts';
import { release } from '../actions/movement.ts';
import { performAction } from '../actions/perform.ts';
import { runQueuedTriggers } from '../actions/run-triggers.ts';
import { enterAreas, shoveThroughAreas } from '../areas/entering.ts';
import { heldBy, isDown, stacksOf } from '../conditions/held.ts';
import { isAlive, speedOf } from '../creatures/stats.ts';
import { creaturesIn } from '../moves/references.ts';
import { emit, type Scene } from '../scene.ts';
import { movementOf, recordMovement } from './allowance.ts';
import { grappledBy } from './crowd.ts';
import { lookAlong } from './fog.ts';
import { COST_OF_DETACHING, type Order } from './gait.ts';
import { untilHidden } from './lurkers.ts';
import { actionsBefore, requireMobile } from './mobility.ts';
import { reportMove } from './move-report.ts';
import { canTakeOpportunity, foesLeft, offerOpportunity, takeOpportunity } from './opportunity.ts';
import { placeNear, positionAt, putAt, tellSharedSpace } from './placing.ts';
import { type Route, routeFor } from './route.ts';
import type { Stride } from './search.ts';
import { areInLine, isWithin } from './senses.ts';
import { feetBetween, type Placed, spaceOf } from './spaces.ts';
import { fitsOn } from './squares.ts';
import { wallsOf } from './walls.ts';

/** Where the mover has just been. One that is held from afar, as by a tentacle, follows only to keep that distance. */
function draggedTo({ table }: Scene, mover: Placed, held: Placed, steps: Stride[]): Position | undefined {
  const [start, behind, end] = [steps[0], steps.at(-2), steps.at(-1)] as [Stride, Stride, Stride];
  const [now, length] = [spaceOf(mover, end), feetBetween(table, spaceOf(mover, start), spaceOf(held, held.at))];
  if (length > NEAR) {
    if (isWithin(table, now, spaceOf(held, held.at), length)) return undefined;
    const shifted = positionAt({ x: held.at.x + end.x - start.x, y: held.at.y + end.y - start.y }, end.height);
    if (fitsOn(wallsOf(table).plan, shifted) && areInLine(table, now, spaceOf(held, shifted))) return shifted;
  }
  return positionAt(behind, end.height);
}

function drag(scene: Scene, mover: Placed, { gait, steps }: Route): void {
  for (const held of steps.length > 1 ? gait.dragged : []) {
    const [from, to] = [held.at, draggedTo(scene, mover, held, steps)];
    if (!to) continue;
    placeNear(scene, held, to, 'dragged');
    shoveThroughAreas(scene, held, from);
  }
}

const canGoOn = ({ rules }: Scene, mover: Creature, wasProne: number): boolean =>
  mover.life === 'up' && speedOf(mover, heldBy(rules, mover)) > 0 && stacksOf(mover, PRONE) <= wasProne;

/** Step by step, with the attacks that were taken. Returns the last step, and the foes who may yet take one. */
function advanceAlong(scene: Scene, mover: Placed, route: Route, order: Order): [number, [Placed, number][]] {
  const leaving = [...foesLeft(scene, mover, route, order)];
  const open: [Placed, number][] = [];
  const wasProne = stacksOf(mover, PRONE);
  for (const [index, next] of route.steps.slice(1).entries()) {
    const [{ at }, told] = [mover, scene.events.length];
    for (const [foe] of leaving.filter(([, step]) => step === index)) {
      const attack = order.attacks?.find(({ creature, target }) => creature === foe.id && target === mover.id);
      if (attack && isAlive(mover)) takeOpportunity(scene, foe, mover, attack);
      else if (canTakeOpportunity(scene, foe)) open.push([foe, index]);
    }
    if (scene.events.length > told && (mover.at !== at || !canGoOn(scene, mover, wasProne))) return [index, open];
    const [from, met] = [mover.at, scene.events.length];
    putAt(scene, mover, { ...positionAt(next, next.height), ...(next.squeezed && { squeezed: true }) });
    if (!scene.table.fight?.map?.areas) continue;
    const [{ at: entered }, wasUp] = [mover, mover.life === 'up'];
    enterAreas(scene, mover, from, route.gait.grant?.how === 'teleport');
    runQueuedTriggers(scene);
    if (scene.events.length > met && wasUp && (mover.at !== entered || !canGoOn(scene, mover, wasProne)))
      return [index + 1, open];
  }
  return [route.steps.length - 1, open];
}

function pay(scene: Scene, mover: Placed, { gait: { grant, shouter } }: Route, end: Stride): void {
  if (!scene.table.fight?.turn) {
    if (grant) recordMovement(mover, { granted: undefined });
    return;
  }
  const { used = 0, covered = 0 } = movementOf(mover);
  const cost = end.cost * FEET_A_SQUARE;
  const rest =
    grant?.how === 'walk' && !shouter && cost < grant.feet ? { ...grant, feet: grant.feet - cost } : undefined;
  if (shouter) recordMovement(shouter, { shouted: undefined });
  else recordMovement(mover, { granted: rest, summonedWithin: undefined });
  if (!isUp(scene.table, mover) || grant?.how === 'teleport') return;
  recordMovement(mover, {
    used: Math.min(1e6, used + Math.max(0, cost - (grant?.feet ?? 0))),
    covered: Math.min(1e6, covered + end.covered * FEET_A_SQUARE),
    oddDiagonal: end.oddDiagonal || undefined,
  });
}

/** More than half of its speed in a turn thaws it faster, and all of it dries it. */
function warmUp(scene: Scene, mover: Creature, speed: number): void {
  if (!mover.applications.length || !isUp(scene.table, mover) || !speed) return;
  const { covered = 0 } = movementOf(mover);
  const conditions = heldBy(scene.rules, mover).map(({ condition }) => condition);
  // A speed such as 17 cannot be used to the last foot.
  if (covered + FEET_A_SQUARE > speed && conditions.some(({ endsOnFullMove }) => endsOnFullMove))
    recordDeclaration(scene, mover, 'move-full');
  else if (covered * 2 > speed && !mover.warmed && conditions.some(({ thaws }) => thaws))
    recordDeclaration(scene, mover, 'move-over-half');
}

/** Returns whether the mover can still set off. */
function prepare(scene: Scene, mover: Placed, { gait }: Route, order: Order): boolean {
  const { life } = mover;
  const told = scene.events.length;
  for (const action of [...actionsBefore(mover, order), ...(gait.stands ? [declaration('stand')] : [])])
    if (mover.life === life || isDown(mover))
      performAction(scene, { actor: mover.id, action, targets: [{ id: mover.id }], force: order.force });
  scene.events.push(...scene.events.splice(told).filter(({ type }) => type !== 'may-move'));
  if (order.release) for (const held of grappledBy(scene, mover)) release(scene, mover, held, 'let go');
  for (const host of gait.hosts) release(scene, mover, host, 'detached');
  if (gait.hosts.length && isUp(scene.table, mover))
    recordMovement(mover, { used: (movementOf(mover).used ?? 0) + COST_OF_DETACHING });
  return life === 'up' ? mover.life === 'up' : isAlive(mover);
}

function follow(scene: Scene, mover: Placed, planned: Route, order: Order): void {
  const { gait } = planned;
  if (!prepare(scene, mover, planned, order)) return;
  const isOwnEffort = gait.grant?.how !== 'teleport' && gait.grant?.how !== 'crawl';
  const exert = isOwnEffort ? declare(scene, mover, { cost: 'move', force: order.force }) : undefined;
  const [unhindered, lurker] = untilHidden(scene, mover, planned);
  const [last, open] = advanceAlong(scene, mover, { ...planned, steps: unhindered }, order);
  const route = { ...planned, steps: unhindered.slice(0, last + 1) };
  const end = route.steps[last] as Stride;
  const isStopped = last < unhindered.length - 1;
  if (last) pay(scene, mover, route, end);
  lookAlong(scene, mover, route.steps);
  if (last) reportMove(scene, mover, route);
  tellSharedSpace(scene, mover);
  drag(scene, mover, route);
  if (lurker && !isStopped) emit(scene, mover, { type: 'bumped' }, lurker);
  for (const [foe, index] of isAlive(mover) ? open : [])
    offerOpportunity(scene, foe, mover, route.steps[index] as Stride);
  warmUp(scene, mover, gait.speed);
  exert?.();
}

/** Those of a group who cannot go stay where they are, unless that is all of them. */
export function walk(scene: Scene, { creatures, goal, ...order }: Walk): void {
  const movers = creaturesIn(scene, creatures, isAlive);
  const refusals: Refusal[] = [];
  for (const mover of movers) {
    let route: Route;
    try {
      requireMobile(scene, mover, order);
      route = routeFor(scene, mover, goal, order);
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof OverBudget) throw error;
      refusals.push(error);
      emit(scene, mover, { type: 'stayed', sheet: { why: error.message } });
      continue;
    }
    follow(scene, mover, route, order);
  }
  if (refusals.length === movers.length) throw refusals[0];
}
