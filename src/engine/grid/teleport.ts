// A move in one step, past walls and creatures, to a place that is known and free.

import { spend } from '../../budget.ts';
import type { Goal } from '../../model/goal.ts';
import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { NEAR } from '../actions/distance.ts';
import { movementOf } from './allowance.ts';
import type { MoversGround } from './ground.ts';
import { positionAt } from './placing.ts';
import type { Node, Stride } from './search.ts';
import { areInLine, isWithin } from './senses.ts';
import { bestPlace, feetBetween, type Placed, type Space, spaceOf } from './spaces.ts';
import { feetOf, positionName, spaceAt, squaresIn } from './squares.ts';

/** In squares. Further than this, the square must be named. */
const FURTHEST_LISTED = 24;

export class Teleport {
  readonly #table: Table;
  readonly #mover: Placed;
  readonly #ground: MoversGround;
  readonly #feet: number;
  readonly #height: number;
  readonly #from: Position;
  readonly #needsLine: boolean;

  constructor(table: Table, mover: Placed, ground: MoversGround, feet: number, height: number, force?: boolean) {
    [this.#table, this.#mover, this.#ground, this.#feet, this.#height] = [table, mover, ground, feet, height];
    const { from = mover.at, inSight = false } = movementOf(mover).granted ?? {};
    [this.#from, this.#needsLine] = [from, inSight && !force];
  }

  #stepTo(at: Position): Node & Stride {
    const cost = feetBetween(this.#table, { ...this.#from, side: 1 }, { ...at, side: 1 }) / FEET_A_SQUARE;
    return {
      ...at,
      cost,
      covered: cost,
      oddDiagonal: false,
      squeezed: this.#ground.walls.isTight(at, this.#ground.side),
      risk: 0,
    };
  }

  #spaceAt({ x, y }: Square): Space {
    return { x, y, height: this.#height, side: this.#ground.side };
  }

  #isWalledOff(end: Position): boolean {
    return this.#needsLine && !areInLine(this.#table, spaceOf(this.#mover, this.#from), spaceOf(this.#mover, end));
  }

  /** Where it can end, the nearest first. */
  landings(): Node[] {
    const [ground, { x, y }] = [this.#ground, this.#from];
    const reach = Math.min(FURTHEST_LISTED, Math.floor(this.#feet / FEET_A_SQUARE));
    const squares = squaresIn(spaceAt({ x: x - reach, y: y - reach }, 2 * reach + 1));
    spend(squares.length * ground.side);
    return squares
      .filter((square) => ground.walls.holds(square, ground.side) && ground.knows(square))
      .map((square) => this.#stepTo(positionAt(square, this.#height)))
      .filter(
        (step) => step.cost && feetOf(step.cost) <= this.#feet && !ground.occupantAt(step) && !this.#isWalledOff(step),
      )
      .sort((a, b) => a.cost - b.cost);
  }

  #endFor(how: Goal['how'], target: Space, isCreature: boolean): Square | undefined {
    if (how !== 'to') return bestPlace(this.#table, this.#spaceAt(this.#mover.at), this.landings(), target, how);
    return isCreature ? this.landings().find((one) => isWithin(this.#table, this.#spaceAt(one), target, NEAR)) : target;
  }

  stepsFor(how: Goal['how'], target: Space, isCreature: boolean): Stride[] {
    const range = `${bold(this.#mover.name)} can teleport **${this.#feet} ft**`;
    const square =
      this.#endFor(how, target, isCreature) ?? refuse(`${range}, and no free square so near will do for that.`);
    const end = this.#stepTo(positionAt(square, this.#height));
    if (feetOf(end.cost) > this.#feet) refuse(`${positionName(end)} is **${feetOf(end.cost)} ft** away, and ${range}.`);
    if (this.#isWalledOff(end))
      refuse(`${bold(this.#mover.name)} must see where that teleport ends, and ${positionName(end)} is behind a wall.`);
    return [this.#stepTo(this.#from), end];
  }
}
