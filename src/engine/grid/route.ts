// From where a creature is told to go, to the steps that take it there. It changes nothing.

import type { Goal } from '../../model/goal.ts';
import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { NEAR } from '../actions/distance.ts';
import { leftThisTurn } from '../actions/economy.ts';
import type { State } from '../actions/run.ts';
import { noLongerApplies } from '../moves/references.ts';
import { creatureById } from '../scene.ts';
import { type Gait, gaitOf, type Order } from './gait.ts';
import { MoversGround } from './ground.ts';
import { heightBeside, withHeights } from './heights.ts';
import { mayStopAt, type Node, type Query, Search, type Stride, stepsTo } from './search.ts';
import { isWithin } from './senses.ts';
import { bestPlace, feetBetween, gap, isPlaced, type Placed, type Space, spaceOf } from './spaces.ts';
import { feetOf, positionName, sameSquare, squareName } from './squares.ts';
import { Teleport } from './teleport.ts';

export interface Route {
  gait: Gait;
  ground: MoversGround;
  /** The first is where it stands, and the last a place where it can stop. */
  steps: Stride[];
}

export class Router {
  readonly gait: Gait;
  readonly ground: MoversGround;
  readonly #state: State;
  readonly #mover: Placed;
  readonly #order: Order;
  readonly #height: number;
  readonly #teleport?: Teleport;

  constructor(state: State, mover: Placed, order: Order, height = order.height ?? mover.at.height ?? 0) {
    [this.#state, this.#mover, this.#order, this.#height] = [state, mover, order, height];
    this.gait = gaitOf(state, mover, order);
    this.ground = new MoversGround(state, mover, this.gait, order, Math.max(height, mover.at.height ?? 0));
    if (this.gait.grant?.how === 'teleport')
      this.#teleport = new Teleport(state.table, mover, this.ground, this.gait.left, height, order.force);
  }

  get #name(): string {
    return bold(this.#mover.name);
  }

  #spaceAt({ x, y, squeezed }: Position): Space {
    return spaceOf(this.#mover, { x, y, squeezed, height: this.#height });
  }

  #search(query: Omit<Query, 'start'>): Search {
    const { at, spent } = this.#mover;
    return new Search(this.ground, { start: at, oddDiagonal: spent?.movement?.oddDiagonal, ...query });
  }

  #isFree({ x, y, squeezed }: Position): boolean {
    return !this.ground.occupantAt({ x, y, squeezed, height: this.#height });
  }

  #stepsTo(end: Node): Stride[] {
    return withHeights(this.ground, this.gait, stepsTo(end), this.#mover.at.height, this.#height);
  }

  /** As much of a way as it can pay for, and stop at the end of. */
  #affordable(steps: Stride[]): Stride[] {
    const canStop = (step: Stride): boolean =>
      feetOf(step.cost) <= this.gait.left && mayStopAt(this.ground, step) && !this.ground.occupantAt(step);
    return steps.slice(0, Math.max(0, steps.findLastIndex(canStop)) + 1);
  }

  /** Every other place where it can stop, by the cheapest way first. */
  reachable(): Node[] {
    if (this.#teleport) return this.#teleport.landings();
    const { left, speed } = this.gait;
    const limit = (Number.isFinite(left) ? left : speed) / FEET_A_SQUARE;
    const cheapest = new Map<string, Node>();
    for (const node of this.#search({ limit }).reached.sort((a, b) => b.cost - a.cost || b.risk - a.risk))
      cheapest.set(`${node.x} ${node.y}`, node);
    return [...cheapest.values()]
      .filter((node) => node.cost && this.#isFree(node))
      .sort((a, b) => a.cost - b.cost || a.risk - b.risk);
  }

  /** `feet` is how near it must come. */
  #searchFor(target: Space, feet: number): Search {
    const { table } = this.#state;
    const { side } = this.ground;
    const flat = { ...target, height: 0 };
    const estimate = feet
      ? (x: number, y: number) => Math.max(0, feetBetween({}, { x, y, side }, flat) - feet) / FEET_A_SQUARE
      : (x: number, y: number) => Math.max(Math.abs(x - target.x), Math.abs(y - target.y));
    const isGoal = (x: number, y: number, squeezed: boolean): boolean =>
      estimate(x, y) === 0 &&
      (!feet ||
        (isWithin(table, { x, y, side: side - Number(squeezed) }, flat, feet) && this.#isFree({ x, y, squeezed })));
    return this.#search({ isGoal, estimate });
  }

  #requireRoom(square: Square): void {
    const [{ ground }, name] = [this, squareName(square)];
    const squeezed = ground.walls.isTight(square, ground.side);
    const [space, { at }] = [this.#spaceAt({ x: square.x, y: square.y, squeezed }), this.#mover];
    if (sameSquare(square, at) && this.#height === (at.height ?? 0)) refuse(`${this.#name} is at ${name} already.`);
    if (!ground.knows(square, space.side))
      refuse(`The party has not seen all of ${name} yet. \`/move toward ${name}\` goes as near as it can.`);
    if (!ground.walls.holds(square, space.side)) {
      const room = ground.walls.widenings(square, ground.side).find((one) => ground.knows(one));
      const advice = ` A big creature goes by its top left square${room ? `, and fits at ${squareName(room)}` : ''}.`;
      refuse(`${this.#name} has no room at ${name}, for a wall or the map's edge.${ground.side > 1 ? advice : ''}`);
    }
    const occupant = ground.occupantAt({ ...space, squeezed });
    if (occupant)
      refuse(`${bold(occupant.name)} is in the way at ${name}. Name another square, or name them to go next to them.`);
    const feared = !this.#teleport && ground.isCloserToFeared(space);
    if (feared) refuse(`${this.#name} is Frightened of ${bold(feared.name)}, and can't move closer.`);
  }

  #refuseNoWay(where: string): never {
    if (this.gait.grant?.how === 'crawl')
      refuse(
        `${this.#name} can't crawl to ${where}. A crawl is 5 ft, and does not enter difficult ground from outside it.`,
      );
    const [feared] = this.ground.feared;
    const fear = feared ? `, or it leads closer to ${bold(feared.name)}, whom they fear` : '';
    return refuse(
      `I know of no way for ${this.#name} to ${where}: walls, closed doors, foes or the dark are in it${fear}.`,
    );
  }

  #refuseTooFar(where: string, steps: Stride[]): never {
    const { left, speed, grant, stands, held } = this.gait;
    const [end, furthest] = [steps.at(-1) as Stride, this.#affordable(steps).at(-1) as Stride];
    const causes = end.cost > end.covered ? ` (${listed(this.ground.causesAlong(steps.slice(1)))})` : '';
    const mayDash =
      !grant &&
      !held.some(({ condition }) => condition.oneActivityPerTurn) &&
      !this.#order.dash &&
      leftThisTurn(this.#state.table, this.#mover).action > 0;
    return refuse(
      [
        `The cheapest way to ${where} takes **${feetOf(end.cost)} ft**${causes}, and ${this.#name} has **${left} ft** left${stands ? ' after standing up' : ''}.`,
        furthest.cost && `That gets as far as **${positionName(furthest)}**.`,
        mayDash && feetOf(end.cost) <= left + speed && 'With `dash:true` it would be enough.',
      ]
        .filter(Boolean)
        .join(' '),
    );
  }

  #whole(search: Search, where: string): Stride[] {
    const steps = this.#stepsTo(search.goal ?? this.#refuseNoWay(where));
    return feetOf((steps.at(-1) as Stride).cost) > this.gait.left ? this.#refuseTooFar(where, steps) : steps;
  }

  /** With no way to it, it makes for the place that is nearest as the crow flies. */
  #toward(search: Search, target: Space): Stride[] {
    const isNearer = (a: Node, b: Node): boolean => (gap(a, target) - gap(b, target) || a.cost - b.cost) < 0;
    const end =
      search.goal ??
      search.reached.reduce<Node | undefined>((best, node) => (!best || isNearer(node, best) ? node : best), undefined);
    const steps = end ? this.#affordable(this.#stepsTo(end)) : [];
    return steps.length > 1 ? steps : refuse(`${this.#name} can get no closer${this.#leftWords}.`);
  }

  get #leftWords(): string {
    return Number.isFinite(this.gait.left) ? `, with ${this.gait.left} ft left` : '';
  }

  #away(target: Space): Stride[] {
    const end = bestPlace(this.#state.table, this.#spaceAt(this.#mover.at), this.reachable(), target, 'away');
    const steps = end ? this.#affordable(this.#stepsTo(end)) : [];
    return steps.length > 1 ? steps : refuse(`${this.#name} can get no further away${this.#leftWords}.`);
  }

  #stepsFor(goal: Goal, target: Space, other?: Placed): Stride[] {
    if (this.#teleport) {
      if (goal.how === 'to' && !other) this.#requireRoom(target);
      return this.#teleport.stepsFor(goal.how, target, other !== undefined);
    }
    if (goal.how === 'away') return this.#away(target);
    const { table } = this.#state;
    if (other && isWithin(table, spaceOf(this.#mover, this.#mover.at), target, NEAR))
      refuse(`${this.#name} is next to ${bold(other.name)} already.`);
    if (goal.how === 'toward' || (other && other === this.gait.shouter)) {
      const isOpen = !other && this.#isFree(target);
      return this.#toward(this.#searchFor(target, isOpen ? 0 : NEAR), target);
    }
    if (!other) {
      this.#requireRoom(target);
      return this.#whole(this.#searchFor(target, 0), squareName(target));
    }
    if (feetBetween({}, this.#spaceAt(target), target) > NEAR)
      refuse(`${bold(other.name)} is at ${positionName(other.at)}. To get next to them, give a \`height\`.`);
    return this.#whole(this.#searchFor(target, NEAR), bold(other.name));
  }

  route(goal: Goal, target: Space, other?: Placed): Route {
    const { gait, ground } = this;
    const steps = this.#stepsFor(goal, target, other);
    const { shouter } = gait;
    if (shouter) {
      const feet = steps.map((step) => feetBetween({}, spaceOf(this.#mover, step), spaceOf(shouter, shouter.at)));
      const isDirect =
        other === shouter
          ? goal.how !== 'away'
          : feet.every((one, index) => !index || one < (feet[index - 1] as number));
      if (!isDirect) refuse(`A shout lets ${this.#name} move only straight towards ${bold(shouter.name)}.`);
    }
    return { gait, ground, steps };
  }
}

/** It refuses, saying why, if there is no such way that the creature can pay for. */
export function routeFor(state: State, mover: Placed, goal: Goal, order: Order): Route {
  if (!('creature' in goal.of)) return new Router(state, mover, order).route(goal, { ...goal.of, side: 1 });
  const other = creatureById(state.table, goal.of.creature);
  if (!other || !isPlaced(other) || other === mover) return noLongerApplies();
  const height = order.height ?? (goal.how === 'away' ? undefined : heightBeside(mover, other));
  return new Router(state, mover, order, height).route(goal, spaceOf(other, other.at), other);
}
