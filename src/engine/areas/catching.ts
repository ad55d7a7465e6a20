// What an action's area does on a map: whom it catches, and what it leaves there.

import type { Action, Target } from '../../model/action.ts';
import { type AimedArea, MOST_AREAS, type Placement } from '../../model/area.ts';
import type { Creature } from '../../model/creature.ts';
import { FEET_A_SQUARE } from '../../model/plan.ts';
import type { Table } from '../../model/table.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { capitalised, listed } from '../../text/words.ts';
import { barrierBetween } from '../actions/reach.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { isSeen } from '../grid/map.ts';
import { isOnShow, isPlaced, type Placed, spaceOf } from '../grid/spaces.ts';
import { positionName, squareName } from '../grid/squares.ts';
import type { Point } from '../grid/walls.ts';
import { linesOfEffect } from '../ranges/cover.ts';
import { pushEvent, refTo, type Scene } from '../scene.ts';
import { markStruck, sweep } from './entering.ts';
import { dropEndedAreas, liveAreas, sourceOf } from './lasting.ts';
import { Placer } from './placing.ts';
import { regionOf, takesIn } from './shapes.ts';

/** Of `among`. What comes from the actor does not catch them, unless they choose. */
export function caughtBy(table: Table, actor: Creature, place: Placement, among = table.creatures): Placed[] {
  const regions = [place, ...(place.more ?? [])].flatMap((one) => regionOf(table, one, sourceOf(actor)) ?? []);
  const isClear = linesOfEffect(table);
  return among.filter(
    (one): one is Placed =>
      isPlaced(one) &&
      (one !== actor || Boolean(place.origin ?? place.chosen)) &&
      regions.some((region) => takesIn(region, spaceOf(one, one.at), isClear)) &&
      isAlive(one) &&
      !isMarker(one) &&
      !barrierBetween(actor, one),
  );
}

/** Those who are there now, hidden or not: a late reaction may have kept someone from coming, or from going. */
export function targetsIn(table: Table, actor: Creature, place: AimedArea, listed: Target[]): Target[] {
  if (!table.fight?.map || place.moved) return listed;
  const caught = new Set(caughtBy(table, actor, place).map(({ id }) => id));
  const known = listed.filter(({ id }) => caught.delete(id));
  return place.chosen ? known : [...known, ...[...caught].map((id) => ({ id }))];
}

/** In a replay, the actor may no longer stand where they aimed it from. */
export function requireInRange(table: Table, actor: Creature, { range }: Action, place: AimedArea): void {
  if (!table.fight?.map || !place.origin || !place.at || place.moved) return;
  const terms = { area: place, range: range?.feet ?? range?.reach, from: sourceOf(actor) };
  const why = new Placer(table, terms).at(place.at, place.to);
  if (typeof why === 'string') refuse(`${bold(actor.name)} ${why}`);
}

/** Where it comes from, for cover. Nothing gives cover against what spreads round it. */
export const originOf = (table: Table, actor: Creature, place: Placement): Point | undefined =>
  place.more || place.spreads ? undefined : regionOf(table, place, sourceOf(actor))?.origin;

/** "20-ft sphere at L8" */
export function placeWords({ shape, feet, at, to, origin, more }: Placement): string {
  if (more)
    return `${feet}-ft ${shape}s at ${listed([at, ...more.map((one) => one.at)].flatMap((one) => (one ? positionName(one) : [])))}`;
  const where =
    at && (to ? `from ${squareName(at)} to ${squareName(to)}` : `${origin ? 'at' : 'towards'} ${positionName(at)}`);
  return [to ? shape : `${feet}-ft ${shape}`, where].filter(Boolean).join(' ');
}

export function tellPlace(scene: Scene, actor: Creature, place: AimedArea, isEmpty: boolean): void {
  const isOneSquare = place.at && place.shape === 'square' && place.feet === FEET_A_SQUARE;
  const now = place.at && isOneSquare ? `at ${positionName(place.at)}` : `a ${placeWords(place)}`;
  const words = place.moved ? `${place.moved} is now ${now}` : capitalised(placeWords(place));
  const { table } = scene;
  const square = place.origin && { x: Math.floor(place.origin.x), y: Math.floor(place.origin.y) };
  const isSecret = square ? !isSeen(table, square) : !isOnShow(table, actor);
  const text = `${words}${isEmpty ? ', with nobody to be seen in it' : ''}.`;
  pushEvent(scene, { type: 'note', who: refTo(actor), text, applied: true, dmOnly: isSecret || undefined });
}

/** What has happened since, to those whom players cannot see on the map, is told to the DM alone. */
export function keepUnseenSecret({ table, events }: Scene, since: number, creatures: Creature[]): void {
  const unseen = new Set(creatures.flatMap((one) => (one.at && !isOnShow(table, one) ? one.id : [])));
  // A note is the actor's, and names whom it is about as the other.
  for (const event of unseen.size ? events.slice(since) : [])
    if ('who' in event && unseen.has(((event.type === 'note' && event.other) || event.who).id)) event.dmOnly = true;
}

/** A new casting takes the place of the last, whether or not it is put on the map. */
export function forgetArea({ table }: Scene, caster: Creature, name?: string): void {
  const map = table.fight?.map;
  if (!map?.areas) return;
  const others = map.areas.filter((area) => area.caster !== caster.id || area.name !== name);
  map.areas = others.length ? others : undefined;
}

/** After the action's effects, one of which keeps the area up. `struck` are those whom they fell on. */
export function leaveArea(scene: Scene, caster: Creature, name: string, aimed: AimedArea, struck: Creature[]): void {
  const { table } = scene;
  const [map, { stays, moved, ...place }] = [table.fight?.map, aimed];
  if (!map || !(stays || moved)) return;
  dropEndedAreas(table);
  if (stays) map.areas = [...(map.areas ?? []), { name, caster: caster.id, place, stays }];
  if ((map.areas?.length ?? 0) > MOST_AREAS)
    refuse(`A map holds at most ${MOST_AREAS} lasting areas. The DM ends one with \`/clear\`.`);
  const live = liveAreas(table).find((one) => one.caster === caster && one.area.name === (moved ?? name));
  if (!live) return;
  if (live.area.stays.sweeps) for (const creature of struck) markStruck(scene, live, creature);
  if (!moved) return;
  const before = { place: live.area.place, source: sourceOf(caster) };
  live.area.place = place;
  sweep(scene, live, before);
}
