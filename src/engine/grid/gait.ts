// How a creature would go, if it moved now: with how many feet, and at what price for each.

import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Grant } from '../../model/map.ts';
import type { Walk } from '../../model/map-moves.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { isUp } from '../actions/economy.ts';
import type { State } from '../actions/run.ts';
import { type Held, heldBy, isDown, stacksOf } from '../conditions/held.ts';
import { costOfStanding, movementOf, ownMovementLeft, paceOf } from './allowance.ts';
import { clingersOf, grappledBy, passengersOf, sizesOver } from './crowd.ts';
import { CRAWL, shouterHeardBy } from './desperate-moves.ts';
import { type Placed, sizeOf } from './spaces.ts';

export const COST_OF_DETACHING = 5;

export type Order = Omit<Walk, 'type' | 'creatures' | 'goal'>;

export interface Gait {
  held: Held[];
  speed: number;
  /** In feet, after standing up, and with the grant. */
  left: number;
  /** It is used before the turn's own movement. */
  grant?: Grant;
  /** The ally whose shout it answers. */
  shouter?: Placed;
  stands?: boolean;
  crawls?: boolean;
  dragged: Placed[];
  /** Those, and all others that come with it. They are neither in its way nor left behind. */
  brought: Creature[];
  /** Those from whom it first detaches itself. */
  hosts: Creature[];
  /** Each of these makes every foot cost one more. */
  burdens: string[];
}

export function gaitOf(state: State, mover: Placed, order: Order): Gait {
  const { table } = state;
  const held = heldBy(state.rules, mover);
  const speed = paceOf(mover, held, Boolean(mover.at.height || order.height));
  // A Crawl is lost on getting up.
  const granted = movementOf(mover).granted?.how === 'crawl' ? undefined : movementOf(mover).granted;
  const passengers = passengersOf(table, mover);
  const plain = { held, speed, dragged: [], brought: passengers, hosts: [], burdens: [] };
  if (isDown(mover)) return { ...plain, left: CRAWL.feet, grant: CRAWL, crawls: true };
  if (granted?.how === 'teleport' && !order.shout) return { ...plain, left: granted.feet, grant: granted };

  const hasTurn = !table.fight?.turn || isUp(table, mover);
  const shouter = order.shout || !(hasTurn || granted || order.force) ? shouterHeardBy(state, mover) : undefined;
  if (order.shout && !shouter) refuse(`${bold(mover.name)} has no shout to answer now, so nothing was changed.`);
  const grant = shouter ? ({ how: 'walk', feet: Math.floor(speed / 2), unprovoking: true } as const) : granted;
  if (!hasTurn && !grant && !order.force)
    refuse(`It is not the turn of ${bold(mover.name)}. The DM can use \`force:true\`, or \`/map place\`.`);

  const own = shouter ? 0 : ownMovementLeft(state, mover, speed) + (order.dash ? speed : 0);
  const isProne = stacksOf(mover, PRONE) > 0;
  const mayStand = !held.some(({ condition }) => condition.prevents?.includes('stand'));
  const stands = isProne && mayStand && !order.crawl && speed > 0 && own >= costOfStanding(speed);
  const hosts = table.creatures.filter((one) => one.applications.length && clingersOf(one).includes(mover.id));
  const dragged = order.release ? [] : grappledBy(state, mover).filter((one) => !passengers.includes(one));
  const isHeavy = dragged.some((one) => sizeOf(one) !== 'tiny' && sizesOver(mover, one) < 2);
  const crawls = isProne && !stands;
  const left = Math.max(
    0,
    own + (grant?.feet ?? 0) - (stands ? costOfStanding(speed) : 0) - (hosts.length && COST_OF_DETACHING),
  );
  return {
    ...plain,
    left: order.force || !table.fight?.turn ? Number.POSITIVE_INFINITY : left,
    grant,
    shouter,
    stands,
    crawls,
    dragged,
    brought: [...dragged, ...passengers],
    hosts,
    burdens: [...(crawls ? ['crawling'] : []), ...(isHeavy ? ['dragging'] : [])],
  };
}
