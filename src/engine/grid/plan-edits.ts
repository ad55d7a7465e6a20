// The DM's changes to a plan. Each returns a new one.
import type { Patch, Plan, Segment, Terrain } from '../../model/plan.ts';
import { overlap, type Rectangle } from './squares.ts';

/** An imported wall this near to a line lies on it. */
const SLACK = 0.05;

/** What is left of a segment without the part between two shares of its length. */
function without([x1, y1, x2, y2]: Segment, from: number, to: number): Segment[] {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if ((Math.min(1, to) - Math.max(0, from)) * length < SLACK) return [[x1, y1, x2, y2]];
  const at = (share: number): [number, number] => [
    Number((x1 + (x2 - x1) * share).toFixed(3)),
    Number((y1 + (y2 - y1) * share).toFixed(3)),
  ];
  const [before, after]: [Segment, Segment] = [
    [x1, y1, ...at(from)],
    [...at(to), x2, y2],
  ];
  return [...(from > 1e-6 ? [before] : []), ...(to < 1 - 1e-6 ? [after] : [])];
}

function offLine(segment: Segment, [ax, ay, bx, by]: Segment): Segment[] {
  const [x1, y1, x2, y2] = segment;
  const squared = (x2 - x1) ** 2 + (y2 - y1) ** 2;
  const gap = (x: number, y: number): number =>
    Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / Math.hypot(bx - ax, by - ay);
  if (!squared || gap(x1, y1) > SLACK || gap(x2, y2) > SLACK) return [segment];
  const share = (x: number, y: number): number => ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / squared;
  return without(segment, Math.min(share(ax, ay), share(bx, by)), Math.max(share(ax, ay), share(bx, by)));
}

const offLines = (segments: Segment[], lines: Segment[]): Segment[] =>
  lines.reduce((left, line) => left.flatMap((segment) => offLine(segment, line)), segments);

/** The area's border counts as part of it. */
function outside(segment: Segment, { from, to }: Rectangle): Segment[] {
  const [x1, y1, x2, y2] = segment;
  const sharesWithin = (start: number, end: number, least: number, most: number): number[] => {
    if (start === end) return start >= least - SLACK && start <= most + SLACK ? [0, 1] : [1, 0];
    return [(least - start) / (end - start), (most - start) / (end - start)].sort((a, b) => a - b);
  };
  const [[left = 0, right = 1], [top = 0, bottom = 1]] = [
    sharesWithin(x1, x2, from.x, to.x + 1),
    sharesWithin(y1, y2, from.y, to.y + 1),
  ];
  return without(segment, Math.max(left, top), Math.min(right, bottom));
}

function patchesOutside(patch: Patch, area: Rectangle): Patch[] {
  if (!overlap(patch, area)) return [patch];
  const { kind, from, to } = patch;
  const [top, bottom] = [Math.max(from.y, area.from.y), Math.min(to.y, area.to.y)];
  return [
    { kind, from, to: { x: to.x, y: top - 1 } },
    { kind, from: { x: from.x, y: bottom + 1 }, to },
    { kind, from: { x: from.x, y: top }, to: { x: area.from.x - 1, y: bottom } },
    { kind, from: { x: area.to.x + 1, y: top }, to: { x: to.x, y: bottom } },
  ].filter((one) => one.from.x <= one.to.x && one.from.y <= one.to.y);
}

export const withoutLines = (plan: Plan, lines: Segment[]): Plan => ({
  ...plan,
  walls: offLines(plan.walls, lines),
  doors: offLines(plan.doors, lines),
});

/** A door stays where a wall is drawn over it. */
export const withWalls = (plan: Plan, lines: Segment[]): Plan => ({
  ...plan,
  walls: [...offLines(plan.walls, lines), ...offLines(lines, plan.doors)],
});

/** A door takes the place of the wall that it is drawn on. */
export function withDoors(plan: Plan, lines: Segment[]): Plan {
  const cleared = withoutLines(plan, lines);
  return { ...cleared, doors: [...cleared.doors, ...lines] };
}

/** With no `kind`, the ground is plain again. */
export function withTerrain(plan: Plan, area: Rectangle, kind?: Terrain): Plan {
  const kept = plan.terrain.flatMap((patch) => (!kind || patch.kind === kind ? patchesOutside(patch, area) : patch));
  return { ...plan, terrain: kind ? [...kept, { kind, ...area }] : kept };
}

export const ERASABLE = ['walls', 'doors', 'terrain', 'lights'] as const;

export function withoutArea(plan: Plan, area: Rectangle, only?: (typeof ERASABLE)[number]): Plan {
  const { from, to } = area;
  const erased: Pick<Plan, (typeof ERASABLE)[number]> = {
    walls: plan.walls.flatMap((wall) => outside(wall, area)),
    doors: plan.doors.flatMap((door) => outside(door, area)),
    terrain: withTerrain(plan, area).terrain,
    lights: plan.lights.filter(({ x, y }) => x < from.x || x >= to.x + 1 || y < from.y || y >= to.y + 1),
  };
  return { ...plan, ...(only ? { [only]: erased[only] } : erased) };
}
