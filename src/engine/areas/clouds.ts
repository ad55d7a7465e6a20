// Clouds that nobody can see into, out of or through.
import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { isPlaced, type Space, spaceOf } from '../grid/spaces.ts';
import { liveAreas, sourceOf } from './lasting.ts';
import { pastWalls, regionOf, takesIn } from './shapes.ts';

/** The squares along the line from the middle of one space to the middle of the other. */
function lineBetween(a: Space, b: Space): Space[] {
  const steps = Math.max(1, Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  spend(steps);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (from: number, to: number): number => from + ((to - from) * step) / steps;
    const middle = (axis: 'x' | 'y'): number => Math.floor(along(a[axis] + a.side / 2, b[axis] + b.side / 2));
    return { x: middle('x'), y: middle('y'), height: along(a.height ?? 0, b.height ?? 0), side: 1 };
  });
}

/** The name of a cloud that keeps the two from seeing each other. `space` is where the second is taken to be. */
export function cloudBetween(table: Table, a: Creature, b: Creature, space?: Space): string | undefined {
  if (!table.fight?.map?.areas) return undefined;
  const clouds = liveAreas(table).filter(({ area }) => area.stays.obscures);
  if (!clouds.length || !isPlaced(a) || !isPlaced(b)) return undefined;
  const line = lineBetween(spaceOf(a, a.at), space ?? spaceOf(b, b.at));
  return clouds.find(({ area, caster }) => {
    const region = regionOf(table, area.place, sourceOf(caster));
    return region && line.some((square) => takesIn(region, square, pastWalls(table)));
  })?.area.name;
}
