// Putting an area on the map: at a square, or so that it catches some creatures.
import { spend } from '../../budget.ts';
import type { Area, Placement } from '../../model/area.ts';

import type { Position } from '../../model/map.ts';
import { FEET_A_SQUARE, type Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { isSeen } from '../grid/map.ts';
import { feetBetween, levelOf, type Placed, type Space, sideOf, spaceOf } from '../grid/spaces.ts';
import { fitsOn, spaceAt, squareName, squaresIn } from '../grid/squares.ts';
import { centreOf, type Point, wallsOf } from '../grid/walls.ts';
import { linesOfEffect } from '../ranges/cover.ts';
import type { IsClear } from './region.ts';
import { inSquares, regionOf, riseFrom, takesIn } from './shapes.ts';

export interface Terms {
  area: Area;
  /** In feet. With none, a cone, a line or a cube comes from the actor. */
  range?: number;
  /** Where it is aimed from. */
  from?: Space;
  /** It is a player's, so it cannot be put in the dark. */
  isBlind?: boolean;
  /** Of an area that is moved: where it is, from which `range` is counted. */
  movesFrom?: Position;
  /** Neither range nor walls keep it from a square. */
  force?: boolean;
}

/** In squares. A round area starts so far off its corner, which tells what side of a wall it is on. */
const NUDGE = 0.02;
const MOST_TRIED = 60;
const SLACK = 1e-6;

export const isRound = ({ shape }: Area): boolean => shape === 'sphere' || shape === 'cylinder';

export const comesFromActor = ({ area: { shape }, range }: Terms): boolean =>
  shape === 'cone' || shape === 'line' || shape === 'emanation' || (shape === 'cube' && range === undefined);

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const nearestFirst = <P extends Point>(points: P[], to: Point): P[] =>
  points.sort((a, b) => apart(a, to) - apart(b, to));

export class Placer {
  readonly table: Table;
  readonly terms: Terms;
  readonly #isClear: IsClear;

  constructor(table: Table, terms: Terms) {
    this.table = table;
    this.terms = terms;
    this.#isClear = linesOfEffect(table);
  }

  /** The points that it might spread from, the likeliest first. */
  #originsFor(place: Placement, at: Position): Point[] {
    if (isRound(place))
      return [NUDGE, -NUDGE].flatMap((down) => [NUDGE, -NUDGE].map((across) => ({ x: at.x + across, y: at.y + down })));
    const { to = at } = place;
    const region = regionOf(this.table, { ...place, origin: at });
    const squares = region ? squaresIn(region.bounds).filter(({ x, y }) => region.holds(x, y, levelOf(at))) : [];
    spend(squares.length);
    const middle =
      place.shape === 'wall'
        ? centreOf({ x: (at.x + to.x) / 2, y: (at.y + to.y) / 2 })
        : centreOf(at, inSquares(place.feet));
    return nearestFirst(
      squares.map((square) => centreOf(square)),
      middle,
    );
  }

  /** A string says why not, to follow the actor's name. */
  #withOrigin(place: Placement, at: Position): Placement | string {
    const [{ table }, { range = Number.POSITIVE_INFINITY, from, isBlind, movesFrom, force }] = [this, this.terms];
    const squareOf = ({ x, y }: Point): Space => ({ x: Math.floor(x), y: Math.floor(y), height: at.height, side: 1 });
    const known = this.#originsFor(place, at).filter(
      (point) => fitsOn(wallsOf(table).plan, squareOf(point)) && (!isBlind || isSeen(table, squareOf(point))),
    );
    if (!known[0]) return `can't see ${squareName(at)}.`;
    if (!from || force) return { ...place, origin: known[0] };
    const feetTo = (point: Point): number =>
      movesFrom
        ? feetBetween(table, { ...movesFrom, side: 1 }, { ...at, side: 1 })
        : feetBetween(table, from, squareOf(point));
    const near = known.filter((point) => feetTo(point) <= range);
    if (!near.length)
      return `is ${Math.min(...known.map(feetTo))} ft from ${squareName(at)}, and its range is ${range} ft.`;
    const eyes = squaresIn(spaceAt(from, from.side)).map((square) => centreOf(square));
    const origin = near.find((point) => eyes.some((eye) => this.#isClear(eye, point)));
    return origin ? { ...place, origin } : `has no clear line to ${squareName(at)}.`;
  }

  #headingTo(at: Position): Placement['heading'] {
    const { from } = this.terms;
    const [start, end] = [from && centreOf(from, from.side), centreOf(at)];
    return start && { x: end.x - start.x, y: end.y - start.y, up: riseFrom(from as Space, levelOf(at)) };
  }

  /** As long as it can be, through a square and across the way to it. */
  #endsOfWall(middle: Square): [Square, Square] {
    const [{ x = 0, y = 1 } = {}, { columns, rows }] = [this.#headingTo(middle), wallsOf(this.table).plan];
    const length = inSquares(this.terms.area.feet);
    const end = (by: number): Square =>
      Math.abs(x) > Math.abs(y)
        ? { x: middle.x, y: Math.min(rows - 1, Math.max(0, middle.y + by)) }
        : { x: Math.min(columns - 1, Math.max(0, middle.x + by)), y: middle.y };
    return [end(-Math.floor((length - 1) / 2)), end(Math.floor(length / 2))];
  }

  /** `to` is a wall's other end. A string says why not, to follow the actor's name. */
  at(at: Position, to?: Square): Placement | string {
    const { area, from } = this.terms;
    spend(2);
    if (area.shape === 'emanation') return area;
    if (comesFromActor(this.terms)) {
      if (!from) return 'is not on the map, so name whoever is caught.';
      const isOwn = feetBetween({}, from, { ...at, side: 1 }) === 0;
      return isOwn ? 'stands there. Aim it at another square.' : { ...area, at, heading: this.#headingTo(at) };
    }
    if (area.shape !== 'wall') {
      const spot = area.shape === 'square' ? { x: at.x, y: at.y } : at;
      return this.#withOrigin({ ...area, at: spot }, spot);
    }
    const [first, last] = to ? [{ x: at.x, y: at.y }, to] : this.#endsOfWall(at);
    const length = feetBetween(this.table, { ...first, side: 1 }, { ...last, side: 1 }) + FEET_A_SQUARE;
    if (length > area.feet) return `can make it ${area.feet} ft long, and that is ${length} ft.`;
    return this.#withOrigin({ ...area, at: first, to: last, heading: this.#headingTo(at) }, first);
  }

  catches(place: Placement, creature: Placed): boolean {
    const region = regionOf(this.table, place, this.terms.from);
    return region !== undefined && takesIn(region, spaceOf(creature, creature.at), this.#isClear);
  }

  /** From the square that it is put at to its middle. */
  get #offset(): number {
    const { area } = this.terms;
    if (comesFromActor(this.terms) || area.shape === 'wall') return 0.5;
    return isRound(area) ? 0 : inSquares(area.feet) / 2;
  }

  /** The square that puts its middle nearest to a point. */
  squareFor({ x, y }: Point, height?: number): Position {
    const { columns, rows } = wallsOf(this.table).plan;
    const within = (part: number, count: number): number =>
      Math.min(count - 1, Math.max(0, Math.round(part - this.#offset)));
    return { x: within(x, columns), y: within(y, rows), height };
  }

  /** On a square next to the creature, the nearest that it can get to. */
  beside(creature: Placed): Placement | undefined {
    const [{ x, y }, side] = [creature.at, sideOf(creature)];
    const ring = squaresIn(spaceAt({ x: x - 1, y: y - 1 }, side + 2)).filter(
      (square) => fitsOn(wallsOf(this.table).plan, square) && this.#isClear(centreOf(square), centreOf({ x, y }, side)),
    );
    return nearestFirst(ring, this.terms.from ?? creature.at)
      .map((square) => this.at(square))
      .find((place) => typeof place !== 'string');
  }

  /** From one of them to another. */
  #wallsThrough(creatures: Placed[]): Placement[] {
    const squares = creatures.flatMap((one) => squaresIn(spaceAt(one.at, sideOf(one))));
    const first = nearestFirst(squares, squares[0] as Square).at(-1) as Square;
    const place = this.at(first, nearestFirst(squares, first).at(-1));
    return typeof place !== 'string' && creatures.every((one) => this.catches(place, one)) ? [place] : [];
  }

  /** The ways to catch them all. For one creature, only those that are as nearly centred on it as can be. */
  around(creatures: [Placed, ...Placed[]]): Placement[] {
    if (this.terms.area.shape === 'wall' && creatures.length > 1) return this.#wallsThrough(creatures);
    const centres = creatures.map((one) => centreOf(one.at, sideOf(one)));
    const between = (parts: number[]): number => (Math.min(...parts) + Math.max(...parts)) / 2;
    const middle = { x: between(centres.map(({ x }) => x)), y: between(centres.map(({ y }) => y)) };
    const height = Math.round(between(creatures.map(({ at }) => at.height ?? 0))) || undefined;
    const { x, y } = this.squareFor(middle);
    const ideal = { x: middle.x - this.#offset, y: middle.y - this.#offset };
    const tried = nearestFirst(squaresIn(spaceAt({ x: x - 4, y: y - 4 }, 9)), ideal)
      .filter((square) => fitsOn(wallsOf(this.table).plan, square))
      .slice(0, MOST_TRIED);
    const found: Placement[] = [];
    let nearest = Number.POSITIVE_INFINITY;
    for (const square of tried) {
      if (creatures.length === 1 && apart(square, ideal) > nearest + SLACK) break;
      const place = this.at({ ...square, height });
      if (typeof place === 'string' || !creatures.every((one) => this.catches(place, one))) continue;
      nearest = Math.min(nearest, apart(square, ideal));
      found.push(place);
    }
    return found;
  }
}
