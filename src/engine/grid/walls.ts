// What a plan's walls and closed doors stand between. A line that only touches one is stopped by it, so no corner is cut.
import { spend } from '../../budget.ts';
import { memoised } from '../../memoised.ts';
import type { Plan, Segment, Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { planOf } from './map.ts';
import { fitsOn, spaceAt, squaresIn } from './squares.ts';

/** In squares from the map's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export const centreOf = ({ x, y }: Square, side = 1): Point => ({ x: x + side / 2, y: y + side / 2 });

/** The side of the index's cells, in squares. */
const CELL = 2;
const SLACK = 1e-9;

function meets([px, py, qx, qy]: Segment, ax: number, ay: number, bx: number, by: number): boolean {
  const p = (bx - ax) * (py - ay) - (by - ay) * (px - ax);
  const q = (bx - ax) * (qy - ay) - (by - ay) * (qx - ax);
  if ((p > SLACK && q > SLACK) || (p < -SLACK && q < -SLACK)) return false;
  const a = (qx - px) * (ay - py) - (qy - py) * (ax - px);
  const b = (qx - px) * (by - py) - (qy - py) * (bx - px);
  if ((a > SLACK && b > SLACK) || (a < -SLACK && b < -SLACK)) return false;
  // They may lie end to end on one line.
  return (
    Math.max(ax, bx) >= Math.min(px, qx) - SLACK &&
    Math.min(ax, bx) <= Math.max(px, qx) + SLACK &&
    Math.max(ay, by) >= Math.min(py, qy) - SLACK &&
    Math.min(ay, by) <= Math.max(py, qy) + SLACK
  );
}

const cellOf = (coordinate: number): number => Math.max(0, Math.floor(coordinate / CELL));

/** Segments, by the cells that they touch. */
class SegmentIndex {
  readonly #cells: (Segment[] | undefined)[];
  readonly #width: number;

  constructor({ columns, rows, walls, doors }: Plan) {
    this.#width = cellOf(columns) + 2;
    this.#cells = Array(this.#width * (cellOf(rows) + 2)).fill(undefined);
    for (const segment of [...walls, ...doors])
      this.#visit(...segment, (cell) => {
        if (!this.#cells[cell]?.push(segment)) this.#cells[cell] = [segment];
        return false;
      });
  }

  /** Stops at the first cell for which `visit` is true. */
  #visit(ax: number, ay: number, bx: number, by: number, visit: (cell: number) => boolean): void {
    const [top, bottom] = ay < by ? [ay, by] : [by, ay];
    const slope = bottom - top < SLACK ? undefined : (bx - ax) / (by - ay);
    for (let row = cellOf(top - SLACK); row <= cellOf(bottom + SLACK); row++) {
      const enters = slope === undefined ? ax : ax + (Math.max(top, row * CELL) - ay) * slope;
      const leaves = slope === undefined ? bx : ax + (Math.min(bottom, (row + 1) * CELL) - ay) * slope;
      const last = Math.min(this.#width - 1, cellOf(Math.max(enters, leaves) + SLACK));
      for (let column = cellOf(Math.min(enters, leaves) - SLACK); column <= last; column++)
        if (visit(row * this.#width + column)) return;
    }
  }

  find(ax: number, ay: number, bx: number, by: number, ignored: ReadonlySet<Segment>): Segment | undefined {
    let found: Segment | undefined;
    let work = 5;
    this.#visit(ax, ay, bx, by, (cell) => {
      const segments = this.#cells[cell];
      work += 1 + (segments?.length ?? 0);
      found = segments?.find((segment) => meets(segment, ax, ay, bx, by) && !ignored.has(segment));
      return found !== undefined;
    });
    spend(work / 100);
    return found;
  }
}

const indexOf = memoised((plan: Plan) => new SegmentIndex(plan));

/** From a space to each of those a square narrower that lie in it. */
export const CORNERS = squaresIn(spaceAt({ x: 0, y: 0 }, 2));

const [UNKNOWN, NO, YES] = [0, 1, 2];

export class Walls {
  readonly plan: Plan;
  readonly #index: SegmentIndex;
  readonly #open: ReadonlySet<Segment>;
  readonly #isEmpty: boolean;
  /** For each square, its eight steps and standing still. Worked out when first asked for. */
  readonly #stopped: Uint8Array;
  /** Lines that are asked about together mostly meet the same wall. */
  #latest?: Segment;

  constructor(plan: Plan, openDoors: readonly number[] = []) {
    this.plan = plan;
    this.#index = indexOf(plan);
    this.#open = new Set(openDoors.flatMap((door) => plan.doors.slice(door, door + 1)));
    this.#isEmpty = plan.walls.length + plan.doors.length === this.#open.size;
    this.#stopped = new Uint8Array(this.#isEmpty ? 0 : plan.columns * plan.rows * 9);
  }

  /** Whether a wall or a closed door meets the line between two points. */
  crosses(ax: number, ay: number, bx: number, by: number): boolean {
    if (this.#isEmpty) return false;
    if (this.#latest && meets(this.#latest, ax, ay, bx, by)) return true;
    const found = this.#index.find(ax, ay, bx, by, this.#open);
    this.#latest = found ?? this.#latest;
    return found !== undefined;
  }

  /** Between the centres of two squares. */
  separate(a: Square, b: Square): boolean {
    return this.crosses(a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5);
  }

  #stops(x: number, y: number, dx: number, dy: number): boolean {
    const slot = (y * this.plan.columns + x) * 9 + dy * 3 + dx + 4;
    if (this.#stopped[slot] === UNKNOWN)
      this.#stopped[slot] = this.crosses(x + 0.5, y + 0.5, x + dx + 0.5, y + dy + 0.5) ? YES : NO;
    return this.#stopped[slot] === YES;
  }

  /** Whether a space lies on the map, with no wall through it. */
  holds(at: Square, side: number): boolean {
    if (!fitsOn(this.plan, at, side)) return false;
    if (this.#isEmpty) return true;
    if (side === 1) return !this.#stops(at.x, at.y, 0, 0);
    for (let along = 0; along < side; along++)
      for (let gap = 0; gap < side - 1; gap++)
        if (this.#stops(at.x + gap, at.y + along, 1, 0) || this.#stops(at.x + along, at.y + gap, 0, 1)) return false;
    return true;
  }

  /** The top left squares of the spaces that fit, and that take in the one a square narrower at `at`. */
  widenings({ x, y }: Square, side: number): Square[] {
    return CORNERS.map((corner) => ({ x: x - corner.x, y: y - corner.y })).filter((at) => this.holds(at, side));
  }

  /** Whether a creature of this side can be there only by squeezing. */
  isTight(at: Square, side: number): boolean {
    return side > 1 && !this.holds(at, side) && this.holds(at, side - 1) && !this.widenings(at, side).length;
  }

  /** The squares of a space. Of one that has grown across a wall, only those on the side of its top left square. */
  squaresOf(at: Square, side: number): Square[] {
    const squares = squaresIn(spaceAt(at, side));
    if (side === 1 || this.holds(at, side)) return squares;
    return squares.filter((one, index) => !index || (fitsOn(this.plan, one) && !this.separate(at, one)));
  }

  /** Whether a space can shift by one square. `dx` and `dy` are -1, 0 or 1. */
  allowsStep(x: number, y: number, side: number, dx: number, dy: number): boolean {
    if (!this.holds({ x: x + dx, y: y + dy }, side)) return false;
    if (this.#isEmpty) return true;
    for (let down = 0; down < side; down++)
      for (let across = 0; across < side; across++) if (this.#stops(x + across, y + down, dx, dy)) return false;
    return true;
  }
}

const latestWalls = new WeakMap<Plan, { doors: string; walls: Walls }>();

/** Of a table that has a map, with its doors as they now stand. */
export function wallsOf(table: Table): Walls {
  const plan = planOf(table) as Plan;
  const open = table.fight?.map?.openDoors ?? [];
  const [doors, latest] = [open.join(), latestWalls.get(plan)];
  if (latest?.doors === doors) return latest.walls;
  const walls = new Walls(plan, open);
  latestWalls.set(plan, { doors, walls });
  return walls;
}
