// Opportunity attacks. One is only offered, and play goes on; when it is taken, the move is made again with it in.
import { spend } from '../../budget.ts';
import type { Position } from '../../model/map.ts';
import type { Opportunity } from '../../model/map-moves.ts';
import { FEET_A_SQUARE } from '../../model/plan.ts';
import { NEAR } from '../actions/distance.ts';
import { obstacleTo, requireNoObstacle } from '../actions/obstacles.ts';
import { heldBy } from '../conditions/held.ts';
import { ACTION_MOVES } from '../moves/actions.ts';
import { pushEvent, refTo, type Scene, withOwnDice } from '../scene.ts';
import { FLYBY } from './allowance.ts';
import { othersOnMap } from './crowd.ts';
import type { Order } from './gait.ts';
import { positionAt } from './placing.ts';
import type { Route } from './route.ts';
import type { Stride } from './search.ts';
import { isWithin, sees } from './senses.ts';
import { feetApart, isOnShow, isSpaceSeen, type Placed, spaceOf } from './spaces.ts';

function isUnprovoking(mover: Placed, { gait, steps }: Route): boolean {
  const { grant, held } = gait;
  const cost = (steps.at(-1) as Stride).cost * FEET_A_SQUARE;
  return (
    Boolean(mover.hidden) ||
    grant?.how === 'teleport' ||
    Boolean(grant?.unprovoking && cost <= grant.feet) ||
    held.some(({ condition }) => condition.unprovoking) ||
    (!gait.crawls && (mover.sheet.traits?.some(({ name }) => name === FLYBY) ?? false))
  );
}

/** The foes whose reach it leaves, each with the last step that is within it. */
export function foesLeft(
  scene: Pick<Scene, 'table' | 'rules'>,
  mover: Placed,
  route: Route,
  order: Order,
): Map<Placed, number> {
  const { table } = scene;
  const { steps, gait } = route;
  const left = new Map<Placed, number>();
  if (!table.fight?.turn || order.disengage || isUnprovoking(mover, route)) return left;
  const spaces = steps.map((step) => spaceOf(mover, step));
  for (const foe of othersOnMap(scene, mover, gait.brought)) {
    if (foe.side === mover.side || foe.life !== 'up') continue;
    const reach = order.reaches?.find(({ id }) => id === foe.id)?.feet ?? NEAR;
    if (feetApart(table, mover, foe) > reach + 2 * FEET_A_SQUARE * steps.length) continue;
    spend(spaces.length / 10);
    const own = spaceOf(foe, foe.at);
    const within = spaces.map((space) => isWithin(table, own, space, reach));
    const last = within.findIndex((isNear, index) => isNear && within[index + 1] === false);
    if (last >= 0 && sees(scene, foe, mover, spaces[last])) left.set(foe, last);
  }
  return left;
}

export const canTakeOpportunity = (scene: Pick<Scene, 'table' | 'rules'>, foe: Placed): boolean =>
  foe.life === 'up' &&
  !heldBy(scene.rules, foe).some(({ condition }) => condition.noOpportunityAttacks) &&
  !obstacleTo(scene, foe, { cost: 'reaction' });

/** The table hears of it only if it may know where both were. */
export function offerOpportunity(scene: Scene, foe: Placed, mover: Placed, from: Position): void {
  const isKnown = isOnShow(scene.table, foe) && isSpaceSeen(scene.table, spaceOf(mover, from));
  const [who, other, at] = [refTo(foe), refTo(mover), { ...foe.at }];
  const place = { ...positionAt(from, from.height), ...(from.squeezed && { squeezed: true }) };
  pushEvent(scene, { type: 'provoked', who, other, player: foe.owner, from: place, at, dmOnly: !isKnown || undefined });
}

/** The mover stands where it leaves the foe's reach. It is passed over if it can no longer be made. */
export function takeOpportunity(scene: Scene, foe: Placed, mover: Placed, { use, seed }: Opportunity): void {
  const obstacle = obstacleTo(scene, foe, use.action, [mover]);
  // Two attacks cannot both have the one reaction.
  if (obstacle?.isReactionSpent) requireNoObstacle(obstacle, use.force);
  if (foe.life !== 'up' || (obstacle && (obstacle.isFinal || !use.force))) return;
  const event = { type: 'opportunity-attack' as const, who: refTo(foe), other: refTo(mover), length: 0 };
  pushEvent(scene, event);
  const told = scene.events.length;
  let ids = 0;
  // Its ids are the same in every replay, so that what is later added to its hit still finds it.
  const own = { ...scene, newId: () => `${seed.slice(0, -2)}${(ids++).toString(36).padStart(2, '0')}` };
  withOwnDice(own, `opportunity ${foe.arrival}`, () => ACTION_MOVES.action(own, { type: 'action', ...use }));
  Object.assign(scene, { rules: own.rules, damageAnswered: own.damageAnswered });
  event.length = scene.events.length - told;
}
