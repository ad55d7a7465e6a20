// Whether a creature can set off at all.
import { DASH, DISENGAGE, desperateAction } from '../../content/actions.ts';
import type { Action } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { wouldKill } from '../actions/desperate.ts';
import { leftThisTurn } from '../actions/economy.ts';
import { obstacleTo, requireNoObstacle } from '../actions/obstacles.ts';
import type { State } from '../actions/run.ts';
import { heldBy, isDown } from '../conditions/held.ts';
import { movementOf } from './allowance.ts';
import { carrierOf } from './crowd.ts';
import type { Order } from './gait.ts';
import { isPlaced, type Placed } from './spaces.ts';

/** The actions that it takes before it sets off. A Crawl may have been declared already. */
export function actionsBefore(mover: Creature, { dash, disengage }: Order): Action[] {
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
