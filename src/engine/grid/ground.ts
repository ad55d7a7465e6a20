// The map as one mover finds it. It holds nothing that whoever gives the order may not know.

import { spend } from '../../budget.ts';
import type { Position } from '../../model/map.ts';
import type { Square } from '../../model/plan.ts';
import type { State } from '../actions/run.ts';
import { markAreas } from '../areas/lasting.ts';
import { isAlive } from '../creatures/stats.ts';
import { creatureById } from '../scene.ts';
import { hasKnack } from '../traits/senses.ts';
import { isInSpace, occupantOf, passageThrough } from './crowd.ts';
import { seenAfter } from './fog.ts';
import type { Gait, Order } from './gait.ts';
import { isSeen, type Seen, seenOf } from './map.ts';
import { areLevel, othersKnownTo } from './placing.ts';
import type { Ground } from './search.ts';
import { feetBetween, footprintOf, fullSideOf, isOnShow, type Placed, type Space, spaceOf } from './spaces.ts';
import { spaceAt, squaresIn } from './squares.ts';
import { mark, TERRAIN_BITS, terrainOf } from './terrain.ts';
import { type Walls, wallsOf } from './walls.ts';

const { difficult: DIFFICULT, fire: FIRE } = TERRAIN_BITS;
const [CROWDED, BARRED, SLOWING, THICK] = [4, 8, 16, 32];
const AREA_BITS = { difficult: DIFFICULT, harmful: FIRE, solid: BARRED, slowing: SLOWING, thick: THICK };

/** More than the diagonals of any way. */
export const RISKS = { leavingReach: 1000, fire: 1e6 };

export class MoversGround implements Ground {
  readonly walls: Walls;
  readonly side: number;
  readonly isAmorphous: boolean;
  readonly longDiagonals?: boolean;
  /** The creatures that it must reckon with. */
  readonly others: Placed[];
  /** Those whom it fears, and may not come closer to. */
  readonly feared: Placed[];
  readonly #state: State;
  readonly #mover: Placed;
  readonly #gait: Gait;
  readonly #seen?: Seen;
  readonly #squares: Uint8Array;
  /** For each top left square, a bit for each foe that it is beside. Foes share the eight bits. */
  readonly #beside: Uint8Array;
  /** What slows it down, and what stops it. */
  readonly #slowing: number;
  readonly #stopping: number;

  /** `height` is the greatest that it moves at. */
  constructor(state: State, mover: Placed, gait: Gait, { byDm }: Order, height = 0) {
    const { table } = state;
    [this.#state, this.#mover, this.#gait] = [state, mover, gait];
    this.walls = wallsOf(table);
    this.side = fullSideOf(mover);
    this.isAmorphous = this.side > 1 && hasKnack(mover, 'amorphous');
    this.longDiagonals = table.settings?.longDiagonals;
    const { plan } = this.walls;
    spend(50 + table.creatures.length + (plan.columns * plan.rows) / 500);
    if (!byDm) this.#seen = isSeen(table, mover.at) ? seenOf(table) : seenAfter(state, [[mover, [mover.at]]]);
    this.others = othersKnownTo(state, mover, gait.brought).filter(
      (other) => !this.#seen || squaresIn(footprintOf(other)).some((square) => this.knows(square, 1)),
    );
    this.feared = gait.held
      .flatMap(({ condition, applications }) => (condition.id === 'frightened' ? applications : []))
      .flatMap(({ source }) => creatureById(table, source) ?? [])
      .filter((one): one is Placed => one !== mover && isAlive(one) && isOnShow(table, one));
    this.#squares = height ? new Uint8Array(plan.columns * plan.rows) : terrainOf(plan).slice();
    this.#beside = new Uint8Array(plan.columns * plan.rows);
    this.#markOthers(height);
    markAreas(table, mover, height, this.#squares, AREA_BITS);
    const isSureFooted = gait.held.some(({ condition }) => condition.ignoresDifficultGround);
    const isCrawl = gait.grant?.how === 'crawl';
    this.#slowing = isCrawl || isSureFooted ? 0 : DIFFICULT | CROWDED;
    this.#stopping =
      BARRED |
      (isCrawl && !(this.#bitsOf(mover.at.x, mover.at.y, spaceOf(mover, mover.at).side) & DIFFICULT) ? DIFFICULT : 0);
  }

  #markOthers(height: number): void {
    const [mover, { side }, { plan }] = [this.#mover, this, this.walls];
    const start = spaceOf(mover, mover.at);
    for (const [index, other] of this.others.entries()) {
      const { from, to } = footprintOf(other);
      const around = { from: { x: from.x - side, y: from.y - side }, to: { x: to.x + 1, y: to.y + 1 } };
      if (other.side !== mover.side && other.life === 'up') mark(this.#beside, plan, around, 1 << (index % 8));
      const passage = areLevel(mover, height, other) ? passageThrough(this.#state, mover, other) : 'free';
      // One that it is in already does not keep it from leaving.
      const bits = passage === 'barred' && !isInSpace(other, start) ? BARRED : CROWDED;
      if (passage !== 'free') mark(this.#squares, plan, { from, to }, bits);
    }
  }

  #bitsOf(left: number, top: number, side: number): number {
    const { columns } = this.walls.plan;
    let bits = 0;
    for (let y = top; y < top + side; y++)
      for (let index = y * columns + left; index < y * columns + left + side; index++)
        bits |= this.#seen?.[index] === 0 ? BARRED : (this.#squares[index] as number);
    return bits;
  }

  /** Whether none of a space is dark to whoever gives the order. */
  knows(at: Square, side = this.side): boolean {
    const { columns } = this.walls.plan;
    return squaresIn(spaceAt(at, side)).every(({ x, y }) => this.#seen?.[y * columns + x] !== 0);
  }

  isCloserToFeared(space: Space): Placed | undefined {
    const [{ table }, start] = [this.#state, spaceOf(this.#mover, this.#mover.at)];
    return this.feared.find((one) => {
      const theirs = spaceOf(one, one.at);
      return feetBetween(table, space, theirs) < feetBetween(table, start, theirs);
    });
  }

  price(x: number, y: number, side: number): number {
    const bits = this.#bitsOf(x, y, side);
    if (bits & this.#stopping) return 0;
    if (this.feared.length && this.isCloserToFeared({ x, y, side, height: this.#mover.at.height })) return 0;
    const ground = bits & THICK ? 3 : bits & this.#slowing ? 1 : 0;
    return 1 + this.#gait.burdens.length + ground + (bits & SLOWING ? 1 : 0);
  }

  risk(from: Square, x: number, y: number): number {
    const { columns } = this.walls.plan;
    const left = (this.#beside[from.y * columns + from.x] as number) & ~(this.#beside[y * columns + x] as number);
    return (left ? RISKS.leavingReach : 0) + ((this.#squares[y * columns + x] as number) & FIRE ? RISKS.fire : 0);
  }

  /** What made these steps cost more than their length. */
  causesAlong(steps: (Square & { squeezed: boolean })[]): string[] {
    const bits = steps.reduce((all, { x, y, squeezed }) => all | this.#bitsOf(x, y, this.side - Number(squeezed)), 0);
    return [
      ...this.#gait.burdens,
      ...(bits & this.#slowing & DIFFICULT ? ['difficult ground'] : []),
      ...(bits & this.#slowing & CROWDED ? ["another's space"] : []),
      ...(bits & (SLOWING | THICK) ? ["a spell's area"] : []),
      ...(!this.isAmorphous && steps.some(({ squeezed }) => squeezed) ? ['squeezing'] : []),
    ];
  }

  occupantAt(at: Position): Placed | undefined {
    spend(this.others.length / 50);
    return occupantOf(this.#mover, this.others, spaceOf(this.#mover, at));
  }
}
