// Moves that set a map up, and that are made on one.
import type { Creature } from '../../model/creature.ts';
import type { BattleMap, Position } from '../../model/map.ts';
import type { DoorState, MapMove } from '../../model/map-moves.ts';
import type { Plan } from '../../model/plan.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { companionsOf } from '../creatures/companions.ts';
import { doorName, doorState, doorsInReach, isDoorSeen, renumberDoors, setDoor } from '../grid/doors.ts';
import { lookAgain } from '../grid/fog.ts';
import { packSeen, planOf, seenOf } from '../grid/map.ts';
import { joinPlacings, place, placeCompanions, positionAt, putAt, Room } from '../grid/placing.ts';
import { isPlaced, sideOf } from '../grid/spaces.ts';
import { fitsOn, rectangleName, squareName, squaresIn } from '../grid/squares.ts';
import { walk } from '../grid/walk.ts';
import { pushEvent, refTo, type Scene } from '../scene.ts';
import { creaturesIn, fightIn, type Handlers, noLongerApplies, oneCreature } from './references.ts';

type Of<Type> = Extract<MapMove, { type: Type }>;

const mapIn = (scene: Scene): BattleMap => fightIn(scene).map ?? noLongerApplies();

const planIn = (scene: Scene): Plan => planOf(scene.table) ?? noLongerApplies();

function tell({ events }: Scene, text: string, isSecret = false): void {
  events.push({ type: 'map-changed', text, dmOnly: isSecret || undefined });
}

function setMap(scene: Scene, { plan: id, dark, openDoors }: Of<'set-map'>): void {
  const { table, events } = scene;
  fightIn(scene).map = id ? { plan: id, openDoors, seen: dark ? '' : undefined } : undefined;
  for (const departure of fightIn(scene).departed ?? []) departure.at = undefined;
  const plan = planOf(table);
  if (plan) events.push({ type: 'map-set', columns: plan.columns, rows: plan.rows, dark });
  else tell(scene, 'The fight goes on without a map.');
  for (const creature of table.creatures) {
    if (!plan && creature.spent) creature.spent.movement = undefined;
    if (!creature.at || (plan && fitsOn(plan, creature.at, sideOf(creature)))) continue;
    if (plan) place(scene, creature, undefined, 'its square is gone');
    else creature.at = undefined;
  }
}

/** One creature goes to the very square. Several spread out from it, those in sight first. */
function placeAll(scene: Scene, { creatures: ids, at, height, inView }: Of<'place'>): void {
  const [creatures, told] = [creaturesIn(scene, ids), scene.events.length];
  mapIn(scene);
  const seen = inView ? seenOf(scene.table) : undefined;
  const where = at && positionAt(at, height);
  const room = where && creatures.length > 1 && new Room(scene, where, seen);
  const spread = (creature: Creature): Position | undefined =>
    room
      ? (room.take(creature) ??
        refuse(`There is no room for ${bold(creature.name)} around ${squareName(where)}, so nobody was placed.`))
      : where;
  for (const creature of creatures) putAt(scene, creature, undefined);
  for (const creature of creatures.toSorted((a, b) => Number(Boolean(a.hidden)) - Number(Boolean(b.hidden))))
    place(scene, creature, spread(creature));
  for (const summoner of scene.table.creatures.some(({ companion }) => companion) ? creatures : [])
    placeCompanions(
      scene,
      summoner,
      companionsOf(scene.table, summoner).filter((one) => !one.at),
    );
  joinPlacings(scene, told);
}

function door(scene: Scene, { door: index, state, by }: Of<'door'>): void {
  const [map, plan] = [mapIn(scene), planIn(scene)];
  const creature = by
    ? oneCreature(scene, by, (one) => isPlaced(one) && doorsInReach(scene.table, one).includes(index))
    : undefined;
  if (!plan.doors[index]) noLongerApplies();
  const [was, at] = [doorState(map, index), doorName(plan, index)];
  const tellDeed = (who: Creature, now: DoorState): void =>
    pushEvent(scene, {
      type: 'door',
      who: refTo(who),
      state: now,
      at,
      dmOnly: !isDoorSeen(scene.table, index) || undefined,
    });
  if (creature && was === 'locked') {
    tellDeed(creature, was);
    return;
  }
  setDoor(map, index, state);
  if (state === 'open') lookAgain(scene);
  if (creature) tellDeed(creature, state);
  else if (was === 'open' || state === 'open')
    tell(scene, `The door at ${at} ${state === 'open' ? 'opens' : 'closes'}.`, !isDoorSeen(scene.table, index));
  if (!creature && (state === 'locked' || (was === 'locked' && state === 'closed')))
    tell(scene, `The door at ${at} is ${state === 'locked' ? 'locked' : 'unlocked'}.`, true);
}

function fog(scene: Scene, { shows, area }: Of<'fog'>): void {
  const [map, { columns, rows }] = [mapIn(scene), planIn(scene)];
  map.lastMove = undefined;
  if (!area) {
    map.seen = shows ? undefined : '';
    if (!shows) lookAgain(scene, true);
    tell(scene, shows ? 'The whole map is in view.' : 'The map is dark, but for what the party sees.');
    return;
  }
  const seen = seenOf(scene.table)?.slice() ?? new Uint8Array(columns * rows).fill(1);
  for (const { x, y } of squaresIn(area)) seen[y * columns + x] = Number(shows);
  if (!shows || map.seen !== undefined) map.seen = packSeen(seen);
  tell(scene, `${rectangleName(area)} is ${shows ? 'in view' : 'dark, until the party sees it'}.`);
}

export const MAP_MOVES: Handlers<MapMove> = {
  'set-map': setMap,
  'edit-map'(scene, { plan, text }) {
    const [map, old] = [mapIn(scene), planIn(scene)];
    map.plan = plan;
    renumberDoors(map, old, planIn(scene));
    lookAgain(scene);
    tell(scene, text, map.seen !== undefined);
  },
  place: placeAll,
  door,
  fog,
  darkness(scene, { sight }) {
    mapIn(scene).sight = sight;
    lookAgain(scene);
    tell(
      scene,
      sight === undefined ? 'It is light everywhere.' : `Where there is no light, creatures see ${sight} ft.`,
    );
  },
  diagonals(scene, { long }) {
    scene.table.settings = { ...scene.table.settings, longDiagonals: long || undefined };
    tell(scene, long ? 'Diagonal steps count 5 ft and 10 ft by turns.' : 'Every diagonal step counts 5 ft.');
  },
  walk(scene, move) {
    mapIn(scene);
    walk(scene, move);
  },
};
