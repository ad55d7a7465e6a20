// From where a creature is told to go, to the steps that take it there. It changes nothing.
import type { Position } from '../../model/map.ts';
import type { Goal } from '../../model/map-moves.ts';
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
import { positionAt } from './placing.ts';
import { type Node, type Query, Search, type Step, stepsTo } from './search.ts';
import { isWithin } from './senses.ts';
import { feetBetween, isPlaced, levelOf, type Placed, type Space, sideOf, spaceOf } from './spaces.ts';
import { positionName, sameSquare, squareName } from './squares.ts';

export type Stride = Step & Position;

export interface Route {
  gait: Gait;
  ground: MoversGround;
  /** The first is where it stands, and the last a place where it can stop. */
  steps: Stride[];
}

const feetOf = (squares: number): number => squares * FEET_A_SQUARE;

/** It climbs as soon as it can, and comes down as late. A step that does both counts as one diagonal. */
function withHeights({ longDiagonals }: MoversGround, { burdens }: Gait, flat: Step[], from = 0, to = 0): Stride[] {
  const at = ({ x, y, cost, covered, oddDiagonal, squeezed }: Step, height: number): Stride => ({
    ...positionAt({ x, y }, height),
    ...{ cost, covered, oddDiagonal, squeezed },
  });
  if (from === to) return flat.map((step) => at(step, from));
  const climb = Math.ceil(Math.abs(to - from) / FEET_A_SQUARE);
  const count = Math.max(flat.length - 1, climb);
  const steps = [at(flat[0] as Step, from)];
  for (let index = 1; index <= count; index++) {
    const along = to > from ? Math.max(0, index - count + flat.length - 1) : Math.min(index, flat.length - 1);
    const height = to > from ? Math.min(to, from + feetOf(index)) : Math.min(from, to + feetOf(count - index));
    const [last, step] = [steps[index - 1] as Stride, flat[along] as Step];
    const axes = [step.x !== last.x, step.y !== last.y, height !== (last.height ?? 0)].filter(Boolean).length;
    const counts = axes > 1 && longDiagonals === true;
    const length = counts && last.oddDiagonal ? 2 : 1;
    const cost = last.cost + length * (1 + burdens.length + Number(step.squeezed));
    steps.push(at({ ...step, cost, covered: last.covered + length, oddDiagonal: counts !== last.oddDiagonal }, height));
  }
  return steps;
}

/** One that is in the air rises or sinks no more than it must to be beside the other. */
function heightBeside(mover: Placed, other: Placed): number {
  const [own, theirs] = [levelOf(mover.at), levelOf(other.at)];
  return own && feetOf(Math.max(theirs - sideOf(mover), Math.min(own, theirs + sideOf(other))));
}

export class Router {
  readonly gait: Gait;
  readonly ground: MoversGround;
  readonly #state: State;
  readonly #mover: Placed;
  readonly #order: Order;
  readonly #height: number;

  constructor(state: State, mover: Placed, order: Order, height = order.height ?? mover.at.height ?? 0) {
    [this.#state, this.#mover, this.#order, this.#height] = [state, mover, order, height];
    this.gait = gaitOf(state, mover, order);
    this.ground = new MoversGround(state, mover, this.gait, order, Math.max(height, mover.at.height ?? 0));
  }

  get #name(): string {
    return bold(this.#mover.name);
  }

  #spaceAt({ x, y }: Square): Space {
    return { x, y, height: this.#height, side: this.ground.side };
  }

  #search(query: Omit<Query, 'start'>): Search {
    const { at, spent } = this.#mover;
    return new Search(this.ground, { start: at, oddDiagonal: spent?.movement?.oddDiagonal, ...query });
  }

  #isFree(square: Square): boolean {
    return !this.ground.occupantAt(positionAt(square, this.#height));
  }

  #stepsTo(end: Node): Stride[] {
    return withHeights(this.ground, this.gait, stepsTo(end), this.#mover.at.height, this.#height);
  }

  /** As much of a way as it can pay for, and stop at the end of. */
  #affordable(steps: Stride[]): Stride[] {
    const canStop = (step: Stride): boolean =>
      feetOf(step.cost) <= this.gait.left && !step.squeezed && !this.ground.occupantAt(step);
    return steps.slice(0, Math.max(0, steps.findLastIndex(canStop)) + 1);
  }

  /** Every other place where it can stop, by the cheapest way first. */
  reachable(): Node[] {
    const limit = Math.min(this.gait.left, 4 * this.gait.speed + (this.gait.grant?.feet ?? 0)) / FEET_A_SQUARE;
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
    const isGoal = (x: number, y: number): boolean =>
      estimate(x, y) === 0 && (!feet || (isWithin(table, { x, y, side }, flat, feet) && this.#isFree({ x, y })));
    return this.#search({ isGoal, estimate });
  }

  #requireRoom(square: Square): void {
    const [{ ground }, name] = [this, squareName(square)];
    const [space, { at }] = [this.#spaceAt(square), this.#mover];
    if (sameSquare(square, at) && this.#height === (at.height ?? 0)) refuse(`${this.#name} is at ${name} already.`);
    if (!ground.knows(square))
      refuse(`The party has not seen all of ${name} yet. \`/move toward ${name}\` goes as near as it can.`);
    if (!ground.walls.holds(square, ground.side))
      refuse(
        `${this.#name} has no room at ${name}, for a wall or the map's edge.${ground.side > 1 ? ' A big creature goes by its top left square.' : ''}`,
      );
    const occupant = ground.occupantAt(space);
    if (occupant)
      refuse(`${bold(occupant.name)} is in the way at ${name}. Name another square, or name them to go next to them.`);
    const feared = this.gait.grant?.how !== 'teleport' && ground.isCloserToFeared(space);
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
    const { left, speed, grant, stands } = this.gait;
    const [end, furthest] = [steps.at(-1) as Stride, this.#affordable(steps).at(-1) as Stride];
    const causes = end.cost > end.covered ? ` (${listed(this.ground.causesAlong(steps.slice(1)))})` : '';
    const mayDash = !grant && !this.#order.dash && leftThisTurn(this.#state.table, this.#mover).action > 0;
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
    const nearest = (): Node =>
      search.reached.reduce((best, node) =>
        (gap(node, target) - gap(best, target) || node.cost - best.cost) < 0 ? node : best,
      );
    const steps = this.#affordable(this.#stepsTo(search.goal ?? nearest()));
    return steps.length > 1 ? steps : refuse(`${this.#name} can get no closer${this.#leftWords}.`);
  }

  get #leftWords(): string {
    return Number.isFinite(this.gait.left) ? `, with ${this.gait.left} ft left` : '';
  }

  /** The place that it can reach whose feet from the target are least, or with `sign` -1 most. */
  bestPlace(places: Node[], target: Space, sign: number): Node | undefined {
    const { table } = this.#state;
    const score = (at: Square): number =>
      sign * (feetBetween(table, this.#spaceAt(at), target) + gap(at, target) / 1e6);
    const best = places.reduce<Node | undefined>(
      (one, node) => (!one || score(node) < score(one) ? node : one),
      undefined,
    );
    return best && Math.round(score(best)) < Math.round(score(this.#mover.at)) ? best : undefined;
  }

  #away(target: Space): Stride[] {
    const end = this.bestPlace(this.reachable(), target, -1);
    const steps = end ? this.#affordable(this.#stepsTo(end)) : [];
    return steps.length > 1 ? steps : refuse(`${this.#name} can get no further away${this.#leftWords}.`);
  }

  /** Where a teleport can end. */
  landings(): Node[] {
    const { table } = this.#state;
    const { at } = this.#mover;
    const { plan } = this.ground.walls;
    const reach = Math.min(this.gait.left, 120) / FEET_A_SQUARE;
    const places: Node[] = [];
    for (let y = Math.max(0, Math.ceil(at.y - reach)); y < Math.min(plan.rows, at.y + reach + 1); y++)
      for (let x = Math.max(0, Math.ceil(at.x - reach)); x < Math.min(plan.columns, at.x + reach + 1); x++) {
        const feet = feetBetween(table, { ...at, side: 1 }, { x, y, height: this.#height, side: 1 });
        const fits = this.ground.walls.holds({ x, y }, this.ground.side) && this.ground.knows({ x, y });
        const cost = feet / FEET_A_SQUARE;
        if (feet && feet <= this.gait.left && fits && this.#isFree({ x, y }))
          places.push({ x, y, cost, covered: cost, oddDiagonal: false, squeezed: false, risk: 0 });
      }
    return places.sort((a, b) => a.cost - b.cost);
  }

  #teleport({ how }: Goal, target: Space, other?: Placed): Stride[] {
    const { table } = this.#state;
    const { at } = this.#mover;
    const range = `${this.#name} can teleport **${this.gait.left} ft**`;
    if (how === 'to' && !other) this.#requireRoom(target);
    const end =
      how !== 'to'
        ? this.bestPlace(this.landings(), target, how === 'away' ? -1 : 1)
        : other
          ? this.landings().find((place) => isWithin(table, this.#spaceAt(place), target, NEAR))
          : target;
    if (!end) return refuse(`${range}, and no free square there is as you ask.`);
    const to = positionAt(end, this.#height);
    const feet = feetBetween(table, { ...at, side: 1 }, { ...to, side: 1 });
    if (feet > this.gait.left) refuse(`${positionName(to)} is **${feet} ft** away, and ${range}.`);
    const step = (place: Position, cost: number): Stride => ({
      ...place,
      cost,
      covered: cost,
      oddDiagonal: false,
      squeezed: false,
    });
    return [step(at, 0), step(to, feet / FEET_A_SQUARE)];
  }

  #stepsFor(goal: Goal, target: Space, other?: Placed): Stride[] {
    if (this.gait.grant?.how === 'teleport') return this.#teleport(goal, target, other);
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
      const feet = steps.map((step) => feetBetween({}, { ...step, side: ground.side }, spaceOf(shouter, shouter.at)));
      const isDirect =
        other === shouter
          ? goal.how !== 'away'
          : feet.every((one, index) => !index || one < (feet[index - 1] as number));
      if (!isDirect) refuse(`A shout lets ${this.#name} move only straight towards ${bold(shouter.name)}.`);
    }
    return { gait, ground, steps };
  }
}

/** Only to tell which of two places is nearer. */
const gap = (a: Square, b: Square): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** It refuses, saying why, if there is no such way that the creature can pay for. */
export function routeFor(state: State, mover: Placed, goal: Goal, order: Order): Route {
  if (!('creature' in goal.of)) return new Router(state, mover, order).route(goal, { ...goal.of, side: 1 });
  const other = creatureById(state.table, goal.of.creature);
  if (!other || !isPlaced(other) || other === mover) return noLongerApplies();
  const height = order.height ?? (goal.how === 'away' ? undefined : heightBeside(mover, other));
  return new Router(state, mover, order, height).route(goal, spaceOf(other, other.at), other);
}
