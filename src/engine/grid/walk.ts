// A creature's own move over the map, with all that comes of it.

import { OverBudget } from '../../budget.ts';
import { DASH, DISENGAGE, declaration, desperateAction } from '../../content/actions.ts';
import type { Action } from '../../model/action.ts';
import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import { LONGEST_TRAIL } from '../../model/map.ts';
import type { Walk } from '../../model/map-moves.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import { bold } from '../../text/markdown.ts';
import { Refusal, refuse } from '../../text/refusal.ts';
import { declare } from '../actions/costs.ts';
import { recordDeclaration } from '../actions/declarations.ts';
import { wouldKill } from '../actions/desperate.ts';
import { isUp, leftThisTurn } from '../actions/economy.ts';
import { release } from '../actions/movement.ts';
import { obstacleTo, requireNoObstacle } from '../actions/obstacles.ts';
import { performAction } from '../actions/perform.ts';
import type { State } from '../actions/run.ts';
import { runQueuedTriggers } from '../actions/run-triggers.ts';
import { enterAreas } from '../areas/entering.ts';
import { heldBy, isDown, stacksOf } from '../conditions/held.ts';
import { isAlive, speedOf } from '../creatures/stats.ts';
import { creaturesIn } from '../moves/references.ts';
import { emit, pushEvent, refTo, type Scene } from '../scene.ts';
import { movementLeft, movementOf, recordMovement } from './allowance.ts';
import { carrierOf, grappledBy, isInSpace, mayShare, othersOnMap } from './crowd.ts';
import { lookAlong } from './fog.ts';
import type { Order } from './gait.ts';
import { canTakeOpportunity, foesLeft, offerOpportunity, takeOpportunity } from './opportunity.ts';
import { placeNear, positionAt, putAt } from './placing.ts';
import { type Route, routeFor, type Stride } from './route.ts';
import { isPlaced, isSpaceSeen, type Placed, sideOf, spaceOf } from './spaces.ts';
import { positionName, spaceAt } from './squares.ts';
import { squaresWith } from './terrain.ts';

/** The actions that it takes before it sets off. A Crawl may have been declared already. */
function actionsBefore(mover: Creature, { dash, disengage }: Order): Action[] {
  if (isDown(mover)) return movementOf(mover).granted?.how === 'crawl' ? [] : [desperateAction('crawl')];
  return [...(dash ? [DASH] : []), ...(disengage ? [DISENGAGE] : [])];
}

/** Refuses one that cannot move at all, wherever to. */
export function requireMobile(state: State, mover: Creature, order: Order): asserts mover is Placed {
  const { table } = state;
  const name = bold(mover.name);
  if (!isPlaced(mover)) refuse(`${name} is not on the map yet. The DM puts them there with \`/map place\`.`);
  const carrier = carrierOf(table, mover);
  if (carrier)
    refuse(`${name} goes where ${carrier.hidden ? 'its carrier' : bold(carrier.name)} does, until free of it.`);
  const actions = actionsBefore(mover, order);
  if (isDown(mover)) {
    if (order.dash || order.disengage || order.height) refuse(`${name} is down, and can only crawl 5 ft.`);
    if (actions[0]) requireNoObstacle(obstacleTo(state, mover, actions[0]), order.force);
    if (actions[0] && wouldKill(mover))
      refuse(
        `${name} has no free desperate action left, and would die of a Crawl. To do it anyway, \`/desperate crawl\`.`,
      );
    return;
  }
  if (movementOf(mover).granted?.how === 'teleport' && !actions.length) return;
  requireNoObstacle(obstacleTo(state, mover, { cost: 'move' }), order.force);
  if (!actions[0] || order.force) return;
  requireNoObstacle(obstacleTo(state, mover, actions[0]));
  if (heldBy(state.rules, mover).some(({ condition }) => condition.oneActivityPerTurn))
    refuse(`${name} can move or take an action in this turn, and not both.`);
  if (leftThisTurn(table, mover).action < actions.length)
    refuse(
      `${name} has no action left for that. For a Dash or a Disengage that costs something else, \`/use\` it first.`,
    );
}

/** The steps up to a hidden creature that is in the way, and that creature. A hidden ally lets it pass. */
function untilHidden(scene: Scene, mover: Placed, { steps, ground }: Route): [Stride[], Placed?] {
  const hidden = othersOnMap(scene, mover).filter((one) => one.hidden && !mover.hidden && !mayShare(mover, one));
  const meets = (step: Stride, isLast: boolean): Placed | undefined =>
    hidden.find(
      (one) =>
        (isLast || one.side !== mover.side) &&
        isInSpace(one, { ...step, side: ground.side - Number(step.squeezed) }) &&
        !isInSpace(one, spaceOf(mover, mover.at)),
    );
  const blocked = steps.findIndex((step, index) => meets(step, index === steps.length - 1));
  if (blocked < 0) return [steps];
  const canStop = (step: Stride): boolean => !step.squeezed && !ground.occupantAt(step) && !meets(step, true);
  const end = Math.max(0, steps.slice(0, blocked).findLastIndex(canStop));
  return [steps.slice(0, end + 1), meets(steps[blocked] as Stride, blocked === steps.length - 1)];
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
    putAt(scene, mover, positionAt(next, next.height));
    if (!scene.table.fight?.map?.areas) continue;
    const [{ at: entered }, wasUp] = [mover, mover.life === 'up'];
    enterAreas(scene, mover, from, route.gait.grant?.how === 'teleport');
    runQueuedTriggers(scene);
    if (scene.events.length > met && wasUp && (mover.at !== entered || !canGoOn(scene, mover, wasProne)))
      return [index + 1, open];
  }
  return [route.steps.length - 1, open];
}

/** Of the last stretch that players could see, where it begins, turns and ends. */
function trailOf({ table }: Scene, mover: Placed, steps: Stride[]): Square[] {
  const isShown = steps.map((step) => isSpaceSeen(table, spaceOf(mover, step)));
  const end = isShown.lastIndexOf(true);
  const shown = steps.slice(end < 0 ? steps.length : isShown.lastIndexOf(false, end) + 1, end + 1);
  const turns = ({ x, y }: Square, index: number): boolean => {
    const [before, after] = [shown[index - 1], shown[index + 1]];
    return !before || !after || before.x + after.x !== 2 * x || before.y + after.y !== 2 * y;
  };
  return shown
    .filter(turns)
    .map(({ x, y }) => ({ x, y }))
    .slice(-LONGEST_TRAIL);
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

function tell(scene: Scene, mover: Placed, { gait, ground, steps }: Route): void {
  const { table } = scene;
  const [start, end] = [steps[0] as Stride, steps.at(-1) as Stride];
  const whole = { from: positionName(start), to: positionName(end), feet: end.covered * FEET_A_SQUARE };
  const shown = steps.map((step) => Boolean(mover.owner) || isSpaceSeen(table, spaceOf(mover, step)));
  const isAloft = start.height || end.height;
  pushEvent(scene, {
    type: 'moved',
    who: refTo(mover),
    how: gait.grant?.how === 'teleport' ? 'teleports' : gait.crawls ? 'crawls' : isAloft ? 'flies' : 'moves',
    from: shown[0] ? whole.from : undefined,
    to: shown.at(-1) ? whole.to : undefined,
    feet: shown.every(Boolean) ? whole.feet : undefined,
    sheet: {
      ...whole,
      cost: end.cost * FEET_A_SQUARE,
      causes: ground.causesAlong(steps.slice(1)),
      left: isUp(table, mover) && mover.life === 'up' ? movementLeft(scene, mover) : undefined,
    },
    dmOnly: !shown.some(Boolean) || undefined,
  });
  const map = table.fight?.map;
  const path = mover.hidden ? [] : trailOf(scene, mover, steps);
  if (map && path.length > 1) map.lastMove = { creature: mover.id, path };
  const isOnFire = (step: Stride): boolean =>
    !step.height && squaresWith(ground.walls.plan, 'fire', spaceAt(step, sideOf(mover))).length > 0;
  if (steps.some((step, index) => index && shown[index] && isOnFire(step)))
    emit(scene, mover, { type: 'note', text: 'What the fire does to whoever steps in it.' });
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
  lookAlong(
    scene,
    mover,
    route.steps.filter(({ squeezed }) => !squeezed),
  );
  if (last) tell(scene, mover, route);
  const behind = route.steps.findLast(({ squeezed }, index) => !squeezed && index < last);
  for (const held of behind ? gait.dragged : [])
    placeNear(scene, held, positionAt(behind as Stride, end.height), 'dragged');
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
