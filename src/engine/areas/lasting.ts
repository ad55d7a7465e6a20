// The areas that stay on a map. Each lasts as long as its caster has the lasting effect of its name.
import type { Application } from '../../model/application.ts';
import type { LastingArea, Staying } from '../../model/area.ts';
import type { Creature } from '../../model/creature.ts';
import type { Square } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { isSeen, seenOf } from '../grid/map.ts';
import { isOnShow, isPlaced, levelOf, type Space, spaceOf } from '../grid/spaces.ts';
import { type Walls, wallsOf } from '../grid/walls.ts';
import { creatureById } from '../scene.ts';
import { regionOf, squaresOf } from './shapes.ts';

export interface LiveArea {
  area: LastingArea;
  caster: Creature;
  /** The caster's lasting effect. */
  holder: Application;
}

const NONE: LiveArea[] = [];

export function liveAreas(table: Table): LiveArea[] {
  const areas = table.fight?.map?.areas;
  if (!areas) return NONE;
  return areas.flatMap((area) => {
    const caster = creatureById(table, area.caster);
    const holder = caster?.applications.find(
      ({ lasting, source }) => lasting?.name === area.name && source === caster.id,
    );
    return caster && holder ? { area, caster, holder } : [];
  });
}

/** Returns whether any had ended. */
export function dropEndedAreas(table: Table): boolean {
  const map = table.fight?.map;
  if (!map?.areas) return false;
  const live = liveAreas(table).map(({ area }) => area);
  if (live.length === map.areas.length) return false;
  map.areas = live.length ? live : undefined;
  return true;
}

export const sourceOf = (creature: Creature): Space | undefined =>
  isPlaced(creature) ? spaceOf(creature, creature.at) : undefined;

/** A chosen area spares its caster's side, and nobody is in the one that they carry. */
export const concerns = ({ area: { place }, caster }: LiveArea, creature: Creature): boolean =>
  !(place.chosen && creature.side === caster.side) && (creature !== caster || place.origin !== undefined);

const MOST_REMEMBERED = 100;
const remembered = new WeakMap<Walls, Map<string, Square[]>>();

/** Every card draws them and every move crosses them, so they are worked out once. `level` is in squares above the ground. */
export function squaresUnder(table: Table, { area: { place }, caster }: LiveArea, level?: number): Square[] {
  const [walls, source] = [wallsOf(table), place.origin ? undefined : sourceOf(caster)];
  const region = regionOf(table, place, source);
  if (!region) return [];
  const key = JSON.stringify([place, source, level, table.settings?.longDiagonals]);
  const known = remembered.get(walls) ?? new Map<string, Square[]>();
  const squares = known.get(key) ?? squaresOf(table, region, level ?? levelOf(source ?? place.at ?? { x: 0, y: 0 }));
  if (known.size >= MOST_REMEMBERED) known.clear();
  remembered.set(walls, known.set(key, squares));
  return squares;
}

/** For the picture, with each one's squares row by row. One that goes with its caster would show where they are. */
export const areasOn = (
  table: Table,
  isShown: (creature: Creature) => boolean,
): { name: string; squares: Square[] }[] =>
  liveAreas(table).flatMap((live) => {
    const { area, caster } = live;
    const squares = area.place.origin || isShown(caster) ? squaresUnder(table, live) : [];
    return squares.length ? { name: area.name, squares } : [];
  });

/** The squares that spells have walled up, as far as the party has seen them. */
export function solidSquares(table: Table): Square[] {
  const squares = liveAreas(table).flatMap((live) =>
    live.area.stays.ground === 'solid' ? squaresUnder(table, live) : [],
  );
  return squares.length && seenOf(table) ? squares.filter((square) => isSeen(table, square)) : squares;
}

export type AreaBits = Record<NonNullable<Staying['ground']> | 'harmful', number>;

/** Sets bits on `squares`, which has a byte for each of the map's, for a mover at this height. */
export function markAreas(table: Table, mover: Creature, height: number, squares: Uint8Array, bits: AreaBits): void {
  for (const live of liveAreas(table)) {
    const { place, stays } = live.area;
    const isKnown = place.origin || isOnShow(table, live.caster);
    const harms = stays.on?.some((moment) => moment === 'enter' || moment === 'step');
    const marks = (stays.ground ? bits[stays.ground] : 0) | (harms ? bits.harmful : 0);
    if (!marks || !isKnown || !concerns(live, mover)) continue;
    const { columns } = wallsOf(table).plan;
    for (const { x, y } of squaresUnder(table, live, levelOf({ height })))
      squares[y * columns + x] = (squares[y * columns + x] as number) | marks;
  }
}
