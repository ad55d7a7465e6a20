// Cover: from the best corner of one space, how many corners of a square of the other are behind a wall.
import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Part } from '../../model/events.ts';
import type { Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { solidSquares } from '../areas/lasting.ts';
import type { IsClear } from '../areas/region.ts';
import { pastWalls } from '../areas/shapes.ts';
import { isMarker } from '../creatures/stats.ts';
import { sizesOver } from '../grid/crowd.ts';
import { feetApart, footprintOf, isOnShow, levelOf, type Placed, sideOf } from '../grid/spaces.ts';
import { squaresIn } from '../grid/squares.ts';
import { centreOf, type Point } from '../grid/walls.ts';

export type Cover = 'half' | 'three-quarters' | 'total';

/** By how many of four corners are out of sight. */
const BY_CORNERS = [undefined, 'half', 'half', 'three-quarters', 'total'] as const;
const ALL_CORNERS = 4;

/** In squares: how far inside a space its corners are taken, and how much of it a body leaves free at each edge. */
const INSET = { corner: 0.05, body: 0.15 };

/** Whether the line between two points meets a square of this side. */
function passesThrough(a: Point, b: Point, { x, y }: Square, side: number, inset = 0): boolean {
  const [half, centre] = [side / 2 - inset, centreOf({ x, y }, side)];
  if (Math.min(a.x, b.x) > centre.x + half || Math.max(a.x, b.x) < centre.x - half) return false;
  if (Math.min(a.y, b.y) > centre.y + half || Math.max(a.y, b.y) < centre.y - half) return false;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return Math.abs(dx * (centre.y - a.y) - dy * (centre.x - a.x)) <= half * (Math.abs(dx) + Math.abs(dy));
}

/** Past the map's walls and closed doors, and the walls of spells. A wall's square does not shut in whoever stands there. */
export function linesOfEffect(table: Table): IsClear {
  const [isClear, solid] = [pastWalls(table), solidSquares(table)];
  if (!solid.length) return isClear;
  const holds = ({ x, y }: Square, point: Point): boolean => Math.floor(point.x) === x && Math.floor(point.y) === y;
  const isPastSolid = (a: Point, b: Point): boolean => {
    spend(solid.length / 50);
    return isClear(a, b) && !solid.some((one) => passesThrough(a, b, one, 1) && !holds(one, a) && !holds(one, b));
  };
  return Object.assign(isPastSolid, { solid });
}

/** A corner that a slanting wall cuts off is no part of the space, so its centre stands in. */
function cornersOf(at: Square, side: number, isClear: IsClear): Point[] {
  const [centre, ends] = [centreOf(at, side), [INSET.corner, side - INSET.corner]];
  return ends
    .flatMap((down) => ends.map((across) => ({ x: at.x + across, y: at.y + down })))
    .map((corner) => (isClear(centre, corner) ? corner : centre));
}

function behindWalls(eyes: Point[], target: Placed, isClear: IsClear): Cover | undefined {
  let fewest = ALL_CORNERS;
  for (const square of squaresIn(footprintOf(target))) {
    spend(3);
    const corners = cornersOf(square, 1, isClear);
    for (const eye of eyes) {
      const hidden = corners.filter((corner) => !isClear(eye, corner)).length;
      if (!hidden) return undefined;
      // Through a slit, only its middle is seen.
      fewest = Math.min(fewest, hidden === ALL_CORNERS && isClear(eye, centreOf(square)) ? hidden - 1 : hidden);
    }
  }
  return BY_CORNERS[fewest];
}

/** What walls give against something that spreads from a point. */
export const coverFrom = (table: Table, origin: Point, target: Placed): Cover | undefined =>
  behindWalls([origin], target, linesOfEffect(table));

export function wallCover(table: Table, actor: Placed, target: Placed): Cover | undefined {
  const [isClear, side] = [linesOfEffect(table), sideOf(actor)];
  return behindWalls([...cornersOf(actor.at, side, isClear), centreOf(actor.at, side)], target, isClear);
}

/** One who is in the way, on their feet and at most one size smaller than the target. Only those on show count. */
function screenOf(table: Table, actor: Placed, target: Placed): Creature | undefined {
  const [from, to] = [centreOf(actor.at, sideOf(actor)), centreOf(target.at, sideOf(target))];
  if (levelOf(actor.at) !== levelOf(target.at) || feetApart({}, actor, target) <= 5) return undefined;
  spend(table.creatures.length / 5);
  return table.creatures.find(
    (one) =>
      one.at &&
      one.life === 'up' &&
      passesThrough(from, to, one.at, sideOf(one), INSET.body) &&
      isOnShow(table, one) &&
      !isMarker(one) &&
      levelOf(one.at) === levelOf(target.at) &&
      Math.min(feetApart({}, one, actor), feetApart({}, one, target)) > 0 &&
      sizesOver(target, one) <= 1 &&
      !one.applications.some(({ condition }) => condition === 'prone'),
  );
}

const BONUSES = { half: 2, 'three-quarters': 5, total: 0 };

/** To AC and Reflex saves. Only the DM's `force` gets past total cover, and then it gives nothing. */
export const coverPart = (cover: Cover | undefined, behind?: Creature): Part | undefined =>
  cover && BONUSES[cover]
    ? { cause: `${cover} cover${behind ? ` behind ${behind.name}` : ''}`, value: BONUSES[cover] }
    : undefined;

export function coverBetween(table: Table, actor: Placed, target: Placed): Part | undefined {
  const cover = wallCover(table, actor, target);
  const screen = cover ? undefined : screenOf(table, actor, target);
  return coverPart(screen ? 'half' : cover, screen);
}
