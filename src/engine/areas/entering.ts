// When a lasting area acts. Its effects are queued as triggers are, so that none can set off another.
import type { AreaMoment, Placement } from '../../model/area.ts';
import type { Creature } from '../../model/creature.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Position } from '../../model/map.ts';
import type { Table } from '../../model/table.ts';
import type { Trigger } from '../../model/trait.ts';
import { barrierBetween } from '../actions/reach.ts';
import { enqueue } from '../actions/trigger-queue.ts';
import { endApplications } from '../conditions/lose.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { isPlaced, type Placed, type Space, spaceOf } from '../grid/spaces.ts';
import { fitsOn } from '../grid/squares.ts';
import { wallsOf } from '../grid/walls.ts';
import { emit, type Scene } from '../scene.ts';
import { concerns, type LiveArea, liveAreas, sourceOf } from './lasting.ts';
import { inSquares, pastWalls, regionOf, takesIn } from './shapes.ts';

/** Where an area is, or was. */
interface Whereabouts {
  place: Placement;
  source?: Space;
}

const now = ({ area, caster }: LiveArea): Whereabouts => ({ place: area.place, source: sourceOf(caster) });

function isIn(table: Table, live: LiveArea, space: Space, { place, source } = now(live), isTurnEnd = false): boolean {
  const beyond = place.shape !== 'wall' || isTurnEnd ? live.area.stays.beyond : 0;
  const region = regionOf(table, place, source, beyond);
  return region !== undefined && takesIn(region, space, pastWalls(table));
}

const isExposed = (live: LiveArea, creature: Creature): creature is Placed =>
  isPlaced(creature) &&
  isAlive(creature) &&
  !isMarker(creature) &&
  concerns(live, creature) &&
  !barrierBetween(live.caster, creature);

const markOf = ({ area, caster }: LiveArea): string => `${area.name} ${caster.arrival}`;

/** It is forgotten as the next turn opens. */
export function markStruck({ table }: Scene, live: LiveArea, creature: Creature): void {
  const fired = creature.recent?.fired ?? [];
  if (table.fight?.turn && !fired.includes(markOf(live)) && fired.length < LIMITS.traits)
    creature.recent = { ...creature.recent, fired: [...fired, markOf(live)] };
}

const DEEDS: Record<AreaMoment | 'swept', string> = {
  enter: 'enters',
  step: 'moves 5 ft in',
  'turn-start': 'starts a turn in',
  'turn-end': 'ends a turn in',
  swept: 'is caught by',
};

function strike(scene: Scene, live: LiveArea, creature: Creature, moment: keyof typeof DEEDS): void {
  const { area, caster, holder } = live;
  const { sweeps, whileInside, beyond } = area.stays;
  const isOnceATurn = !whileInside && moment !== 'step' && (sweeps || moment !== 'turn-end');
  const effects = holder.lasting?.actions?.find(({ name }) => name === area.name)?.effects;
  if (!effects || (isOnceATurn && creature.recent?.fired?.includes(markOf(live)))) return;
  if (isOnceATurn) markStruck(scene, live, creature);
  const deed = beyond && moment === 'turn-end' ? 'ends a turn by' : DEEDS[moment];
  enqueue(scene, {
    bearer: creature,
    triggered: { at: 'turn-start', effects: effects as Trigger['effects'], trait: { name: area.name } },
    target: creature,
    area: { caster, spell: holder, text: `${creature.name} ${deed} ${area.name}.` },
  });
}

function leave(scene: Scene, { area, caster }: LiveArea, creature: Creature): void {
  const { whileInside } = area.stays;
  if (whileInside)
    endApplications(
      scene,
      creature,
      ({ lasting, source }) => lasting?.name === whileInside && source === caster.id,
      'cancelled',
      `out of ${area.name}`,
    );
}

/** After an area has moved from where it was. */
export function sweep(scene: Scene, live: LiveArea, before: Whereabouts): void {
  const { table } = scene;
  if (!live.area.stays.sweeps) return;
  for (const creature of table.creatures) {
    if (!isExposed(live, creature)) continue;
    const space = spaceOf(creature, creature.at);
    if (isIn(table, live, space) && !isIn(table, live, space, before)) strike(scene, live, creature, 'swept');
  }
}

/** After each step of a move, walked or forced. The caller runs the queued triggers. */
export function enterAreas(scene: Scene, creature: Placed, from: Position, isTeleport = false, to = creature.at): void {
  const { table } = scene;
  for (const live of liveAreas(table)) {
    const { place, stays } = live.area;
    const before = spaceOf(creature, from);
    if (live.caster === creature && !place.origin) sweep(scene, live, { place, source: before });
    if (!stays.on || !isExposed(live, creature)) continue;
    if (!isIn(table, live, spaceOf(creature, to))) leave(scene, live, creature);
    else if (stays.on.includes('step') && !isTeleport) strike(scene, live, creature, 'step');
    else if (stays.on.includes('enter') && !isIn(table, live, before)) strike(scene, live, creature, 'enter');
  }
}

/** After a straight slide, which meets each area on its way. */
export function shoveThroughAreas(scene: Scene, creature: Placed, from: Position): void {
  const [dx, dy] = [creature.at.x - from.x, creature.at.y - from.y];
  const steps = scene.table.fight?.map?.areas ? Math.max(Math.abs(dx), Math.abs(dy)) : 0;
  const after = (step: number): Position => ({
    ...from,
    x: from.x + Math.round((dx * step) / steps),
    y: from.y + Math.round((dy * step) / steps),
  });
  for (let step = 1; step <= steps; step++) enterAreas(scene, creature, after(step - 1), false, after(step));
}

/** Square by square, until a wall or the map's edge stops it. */
function drift(scene: Scene, live: LiveArea): void {
  const [walls, { area, caster }, before] = [wallsOf(scene.table), live, now(live)];
  const { at, origin, heading } = area.place;
  if (!at || !origin || !area.stays.drifts) return;
  const { source } = before;
  const away = source ? { x: at.x - source.x - source.side / 2, y: at.y - source.y - source.side / 2 } : heading;
  const longest = away && Math.max(Math.abs(away.x), Math.abs(away.y));
  if (!longest) return;
  for (let count = 1; count <= inSquares(area.stays.drifts); count++) {
    const [dx, dy] = [Math.round((away.x / longest) * count), Math.round((away.y / longest) * count)];
    const next = { at: { ...at, x: at.x + dx, y: at.y + dy }, origin: { x: origin.x + dx, y: origin.y + dy } };
    const isOnMap = fitsOn(walls.plan, next.at) && Math.min(next.origin.x, next.origin.y) > 0;
    if (!isOnMap || walls.crosses(origin.x, origin.y, next.origin.x, next.origin.y)) break;
    area.place = { ...area.place, ...next };
  }
  if (area.place === before.place) return;
  emit(scene, caster, { type: 'note', text: `${area.name} drifts away from ${caster.name}.`, applied: true });
  sweep(scene, live, before);
}

export function actAtTurnEdge(scene: Scene, creature: Creature, moment: 'turn-start' | 'turn-end'): void {
  for (const live of liveAreas(scene.table)) {
    if (moment === 'turn-start' && live.caster === creature) drift(scene, live);
    if (!live.area.stays.on?.includes(moment) || !isExposed(live, creature)) continue;
    if (isIn(scene.table, live, spaceOf(creature, creature.at), now(live), moment === 'turn-end'))
      strike(scene, live, creature, moment);
  }
}
