// A fight's map in an exported file: its plan, and its art in base64.
import * as z from 'zod';
import { isPlaced } from '../engine/grid/spaces.ts';
import { fitsOn } from '../engine/grid/squares.ts';
import { PLAN, type Plan } from '../model/plan.ts';
import type { Table } from '../model/table.ts';
import type { Sliced } from '../slices.ts';
import { bold } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { requireStoredArt } from './art.ts';
import { validated } from './text-file.ts';

const SAVED_MAP = z.object({ plan: PLAN.omit({ art: true }), art: z.string().optional() });

export interface SavedMap {
  plan: Plan;
  art?: Buffer;
}

export const exportedMap = ({ plan, art }: SavedMap): object => ({
  plan: { ...plan, art: undefined },
  art: art?.toString('base64'),
});

const wrong = (what: string): never => refuse(`The map is wrong: ${what}. Nothing was imported.`);

function requireFit(plan: Plan, { fight, creatures }: Table): void {
  const isOnMap = (x: number, y: number): boolean => x <= plan.columns && y <= plan.rows;
  if (![...plan.walls, ...plan.doors].every(([x1, y1, x2, y2]) => isOnMap(x1, y1) && isOnMap(x2, y2)))
    wrong('a wall or a door lies outside it');
  if (!plan.lights.every(({ x, y }) => isOnMap(x, y))) wrong('a light lies outside it');
  if (!plan.terrain.every(({ from, to }) => fitsOn(plan, to) && from.x <= to.x && from.y <= to.y))
    wrong('some terrain lies outside it');
  const { openDoors = [], lockedDoors = [] } = fight?.map ?? {};
  if ([...openDoors, ...lockedDoors].some((index) => index >= plan.doors.length))
    wrong('it lacks a door that is open or locked');
  for (const creature of creatures.filter(isPlaced))
    if (!fitsOn(plan, creature.at)) wrong(`${bold(creature.name)} stands outside it`);
}

/** `value` is the file's field `map`, and `table` the rest of it. */
export function* readSavedMap(value: unknown, table: Table): Sliced<SavedMap | undefined> {
  if (!table.fight?.map) {
    if (table.creatures.some(isPlaced)) wrong('creatures have squares, and the fight has no map');
    return undefined;
  }
  const { plan, art: text } = validated(SAVED_MAP, value, ['map']);
  yield;
  requireFit(plan, table);
  const art = text === undefined ? undefined : Buffer.from(text, 'base64');
  if (art) yield* requireStoredArt(art);
  return { plan, art };
}
