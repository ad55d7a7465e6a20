// The cheapest ways over a map. Costs are small whole numbers of squares, so a list for each serves as the queue.

import { spend } from '../../budget.ts';
import type { Position } from '../../model/map.ts';
import type { Square } from '../../model/plan.ts';
import { COMPASS_STEPS } from './squares.ts';
import { CORNERS, type Walls } from './walls.ts';

/** The map, as one mover finds it. */
export interface Ground {
  walls: Walls;
  /** Of the mover's space. It may squeeze through where one a square narrower fits, at a square more for each. */
  side: number;
  /** Squeezing costs it nothing. */
  isAmorphous?: boolean;
  longDiagonals?: boolean;
  /** What a step into a space costs, in squares; 0 if it cannot be entered. */
  price(x: number, y: number, side: number): number;
  /** Of two ways that cost the same, the one with less of this is taken. */
  risk?(from: Square, x: number, y: number): number;
}

export interface Step extends Square {
  /** In squares: all that it has cost so far, and how far it has come. */
  cost: number;
  covered: number;
  /** The next diagonal is a long one. */
  oddDiagonal: boolean;
  /** Its square is that of the narrower space. */
  squeezed: boolean;
}

export type Stride = Step & Position;

export interface Query {
  start: Position;
  oddDiagonal?: boolean;
  /** The most that a way may cost. */
  limit?: number;
  /** The search ends at the cheapest of these. `estimate` is never more than the steps that are left to one. */
  isGoal?: (x: number, y: number, squeezed: boolean) => boolean;
  estimate?: (x: number, y: number) => number;
}

/** Straight steps come first, so of two ways that are alike in all else the one that starts straight is taken. */
const DIRECTIONS = COMPASS_STEPS.toSorted((a, b) => Math.abs(a.x * a.y) - Math.abs(b.x * b.y));

/** It stops squeezed only where it has no room to spread out. */
export const mayStopAt = ({ walls, side }: Ground, step: Step): boolean => !step.squeezed || walls.isTight(step, side);

/** A place that has been reached. */
export interface Node extends Step {
  risk: number;
  before?: Node;
}

export class Search {
  /** The cheapest goal, if one was reached. */
  readonly goal?: Node;
  readonly #ground: Ground;
  readonly #query: Query;
  readonly #best = new Map<number, Node>();
  readonly #queue: Node[][] = [];
  /** The list that is being worked through. */
  #rank = 0;

  constructor(ground: Ground, query: Query) {
    this.#ground = ground;
    this.#query = query;
    const { start, oddDiagonal = false, isGoal } = query;
    // One that has grown across a wall is really on the side of its top left square.
    const squeezed = ground.side > 1 && (start.squeezed || !ground.walls.holds(start, ground.side));
    this.#offer({ x: start.x, y: start.y, cost: 0, covered: 0, oddDiagonal, squeezed, risk: 0 });
    for (; this.#rank < this.#queue.length && !this.goal; this.#rank++) {
      // The loop also visits what is appended to this rank meanwhile.
      for (const node of this.#queue[this.#rank] ?? []) {
        if (this.#best.get(this.#keyOf(node.x, node.y, node.oddDiagonal, node.squeezed)) !== node) continue;
        if (!isGoal?.(node.x, node.y, node.squeezed) || !mayStopAt(ground, node)) this.#expand(node);
        else if (!this.goal || node.risk < this.goal.risk) this.goal = node;
      }
    }
  }

  /** The places where it may stop. One square may be listed twice, with either kind of diagonal to come. */
  get reached(): Node[] {
    return [...this.#best.values()].filter((node) => mayStopAt(this.#ground, node));
  }

  #keyOf(x: number, y: number, oddDiagonal: boolean, squeezed: boolean): number {
    return (y * this.#ground.walls.plan.columns + x) * 4 + (oddDiagonal ? 2 : 0) + (squeezed ? 1 : 0);
  }

  #offer(node: Node): void {
    const { limit = Number.POSITIVE_INFINITY, estimate } = this.#query;
    const left = estimate?.(node.x, node.y) ?? 0;
    // A step into a gap may shift the top left square by two, which costs the amorphous only one.
    const rank = node.cost + (this.#ground.isAmorphous ? Math.max(0, left - 1) : left);
    const key = this.#keyOf(node.x, node.y, node.oddDiagonal, node.squeezed);
    const rival = this.#best.get(key);
    if (rank > limit || (rival && (rival.cost - node.cost || rival.risk - node.risk) <= 0)) return;
    this.#best.set(key, node);
    const due = Math.max(rank, this.#rank);
    if (!this.#queue[due]?.push(node)) this.#queue[due] = [node];
  }

  /** Squeezing is tried only beside a wall. */
  #expand(node: Node): void {
    const { side, walls } = this.#ground;
    const { x, y } = node;
    if (node.squeezed) {
      if (this.#widen(node) < CORNERS.length) this.#stepFrom(node, x, y, true);
      return;
    }
    this.#stepFrom(node, x, y, false);
    if (side > 1 && COMPASS_STEPS.some((step) => !walls.allowsStep(x, y, side, step.x, step.y)))
      for (const corner of CORNERS) this.#stepFrom(node, x + corner.x, y + corner.y, true);
  }

  #stepFrom(before: Node, fromX: number, fromY: number, squeezed: boolean): void {
    const ground = this.#ground;
    const side = ground.side - (squeezed ? 1 : 0);
    spend(0.8 + (side * side) / 5);
    for (const { x: dx, y: dy } of DIRECTIONS) {
      const x = fromX + dx;
      const y = fromY + dy;
      const isDiagonal = dx !== 0 && dy !== 0;
      const counts = isDiagonal && ground.longDiagonals === true;
      const oddDiagonal = counts !== before.oddDiagonal;
      const rival = this.#best.get(this.#keyOf(x, y, oddDiagonal, squeezed));
      if ((rival && rival.cost <= before.cost) || !ground.walls.allowsStep(fromX, fromY, side, dx, dy)) continue;
      const price = ground.price(x, y, side);
      if (!price) continue;
      const length = counts && before.oddDiagonal ? 2 : 1;
      const cost = before.cost + length * (price + (squeezed && !ground.isAmorphous ? 1 : 0));
      // Counting diagonals keeps a way straight.
      const risk = before.risk + (isDiagonal ? 1 : 0) + (squeezed ? 1 : 0) + (ground.risk?.(before, x, y) ?? 0);
      this.#offer({ x, y, cost, covered: before.covered + length, oddDiagonal, squeezed, risk, before });
    }
  }

  /** Taking up its whole space again is a step too. Returns in how many ways the walls allow that. */
  #widen(before: Node): number {
    const ground = this.#ground;
    const spaces = ground.walls.widenings(before, ground.side);
    for (const { x, y } of spaces) {
      const price = ground.price(x, y, ground.side);
      const [cost, covered] = [before.cost + price, before.covered + 1];
      if (price)
        this.#offer({
          x,
          y,
          cost,
          covered,
          oddDiagonal: before.oddDiagonal,
          squeezed: false,
          risk: before.risk,
          before,
        });
    }
    return spaces.length;
  }
}

/** With the start as the first. */
export function stepsTo(end: Node): Step[] {
  const steps: Step[] = [];
  for (let node: Node | undefined = end; node; node = node.before) steps.push(node);
  return steps.reverse();
}
