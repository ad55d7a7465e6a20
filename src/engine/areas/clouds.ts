// Clouds and magical darkness, which nobody can see into, out of or through.
import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { feetBetween, isPlaced, type Space, spaceOf } from '../grid/spaces.ts';
import { hasKnack, sensesOf } from '../traits/senses.ts';
import { type LiveArea, liveAreas, sourceOf } from './lasting.ts';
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

/** Those that would hide from it something so many feet away. One that a hidden creature carries would give that away. */
export function cloudsFor(table: Table, watcher: Creature, feet: number): LiveArea[] {
  const clouds = liveAreas(table).filter(
    ({ area, caster }) => area.stays.obscures && (area.place.origin || !caster.hidden),
  );
  const senses = clouds.length ? sensesOf(watcher, feet) : [];
  if (senses.includes('blindsight')) return [];
  return clouds.filter(
    ({ area }) => !area.stays.dark || !(senses.includes('truesight') || hasKnack(watcher, 'devils-sight')),
  );
}

/** The name of a cloud that keeps the watcher from seeing the other. `space` is where that is taken to be. */
export function cloudBetween(table: Table, watcher: Creature, other: Creature, space?: Space): string | undefined {
  if (!table.fight?.map?.areas || !isPlaced(watcher) || !isPlaced(other)) return undefined;
  const [eyes, seen] = [spaceOf(watcher, watcher.at), space ?? spaceOf(other, other.at)];
  const clouds = cloudsFor(table, watcher, feetBetween(table, eyes, seen));
  const line = clouds.length ? lineBetween(eyes, seen) : [];
  return clouds.find(({ area, caster }) => {
    const region = regionOf(table, area.place, sourceOf(caster));
    return region && line.some((square) => takesIn(region, square, pastWalls(table)));
  })?.area.name;
}
