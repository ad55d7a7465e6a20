// What follows on a map from whatever a command has done: falls, growth, and new light.

import { spend } from '../../budget.ts';
import { parseDice } from '../../dice/parse.ts';
import { PRONE } from '../../model/condition.ts';
import type { Event } from '../../model/events.ts';
import type { BattleMap } from '../../model/map.ts';
import { dropEndedAreas } from '../areas/lasting.ts';
import { gainById } from '../conditions/gain.ts';
import { causeWith, heldBy, stacksOf } from '../conditions/held.ts';
import { lastingWith } from '../conditions/lasting.ts';
import { breakTethers } from '../conditions/tethers.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import { conditionOf, creatureById, pushEvent, refTo, type Scene } from '../scene.ts';
import { carrierOf, clingersOf, isInSpace, occupantOf, passengersOf } from './crowd.ts';
import { lookAgain } from './fog.ts';
import { glowOf } from './light.ts';
import { fittedTo, othersKnownTo, place, placeNear, positionAt, putAt } from './placing.ts';
import { isOnShow, isPlaced, type Placed, sideOf, spaceOf } from './spaces.ts';
import { fitsOn, sameSquare } from './squares.ts';
import { wallsOf } from './walls.ts';

const FALL = { feetADie: 10, mostDice: 20 };

function causeOfFall(scene: Scene, creature: Placed): string | undefined {
  const { table, rules } = scene;
  const isHeldUp = creature.applications.some(
    (one) => conditionOf(rules, one).grip && creatureById(table, one.source)?.at?.height,
  );
  if (isHeldUp || carrierOf(table, creature)) return undefined;
  if (!isAlive(creature)) return 'dead';
  const stopped = causeWith(heldBy(rules, creature), ({ speed }) => speed?.factor === 0);
  if (stopped || lastingWith(creature, 'flySpeed')) return stopped;
  if (creature.at.bySpell) return 'the spell has ended';
  return stacksOf(creature, PRONE) ? 'Prone' : undefined;
}

/** If that space is taken, it goes to the nearest that is not. */
function makeRoom(scene: Scene, creature: Placed, why: string): void {
  const walls = wallsOf(scene.table);
  const { squeezed, ...unsqueezed } = creature.at;
  const at = fittedTo(scene.table, creature, unsqueezed);
  if (at.squeezed !== squeezed) creature.at = at;
  const space = spaceOf(creature, at);
  spend(scene.table.creatures.length / 50);
  const sharers = scene.table.creatures.filter((one) => one !== creature && isPlaced(one) && isInSpace(one, space));
  const others =
    sharers.length && isAlive(creature) ? othersKnownTo(scene, creature, passengersOf(scene.table, creature)) : [];
  const isTaken = occupantOf(
    creature,
    others.filter((one) => !carrierOf(scene.table, one)),
    space,
  );
  if (!isTaken && walls.holds(at, sideOf(creature))) return;
  if (!placeNear(scene, creature, at, why) && !fitsOn(walls.plan, at, sideOf(creature)))
    place(scene, creature, undefined, 'it has no room');
}

function fall(scene: Scene, creature: Placed, cause: string): void {
  const feet = creature.at.height ?? 0;
  const dmOnly = !isOnShow(scene.table, creature) || undefined;
  putAt(scene, creature, positionAt(creature.at));
  pushEvent(scene, { type: 'plummeted', who: refTo(creature), feet, cause, dmOnly });
  makeRoom(scene, creature, 'where it lands');
  const count = Math.min(FALL.mostDice, Math.floor(feet / FALL.feetADie));
  if (!count || !isAlive(creature) || isMarker(creature)) return;
  const damage = rollDamage(scene, [{ dice: parseDice(`${count}d6`), type: 'bludgeoning' }], false, creature);
  if (totalOf(takeDamage(scene, creature, damage)) && !stacksOf(creature, PRONE)) gainById(scene, creature, PRONE);
}

/** Each may leave a creature in a wall or in another's space, as by growing, coming into sight or being spat out. */
const UNSETTLING = new Set<Event['type']>(['gained', 'lost', 'transformed', 'reverted', 'revealed', 'edited', 'moved']);

function settle(scene: Scene, creature: Placed): void {
  const carrier = carrierOf(scene.table, creature);
  if (!carrier) makeRoom(scene, creature, 'to make room');
  else if (carrier.at && !sameSquare(carrier.at, creature.at)) putAt(scene, creature, carrier.at);
}

/** They come along in its space, and are then put beside it, where the picture shows them. */
function setDownClingers(scene: Scene, host: Placed): void {
  for (const clinger of clingersOf(host).flatMap((id) => creatureById(scene.table, id) ?? []))
    if (isPlaced(clinger) && isAlive(clinger) && !carrierOf(scene.table, host) && sameSquare(clinger.at, host.at))
      placeNear(scene, clinger, positionAt(host.at, host.at.height), 'clinging on');
}

const eventsSettled = new WeakMap<Event[], number>();

/** Returns whether anyone fell, from which more may follow. */
export function settleMap(scene: Scene, map: BattleMap): boolean {
  const { table, events } = scene;
  const news = events.slice(eventsSettled.get(events));
  eventsSettled.set(events, events.length);
  const ids = new Set(news.flatMap((event) => ('who' in event && UNSETTLING.has(event.type) ? event.who.id : [])));
  const changed = ids.size ? table.creatures.filter(isPlaced).filter(({ id }) => ids.has(id)) : [];
  for (const creature of changed) settle(scene, creature);
  const mayShine = map.sight !== undefined && (ids.size > 0 || news.some(({ type }) => type === 'placed'));
  if (mayShine && table.creatures.some((one) => one.at && !one.hidden && glowOf(scene, one))) lookAgain(scene);
  const mover = map.lastMove && creatureById(table, map.lastMove.creature);
  if (!mover || mover.hidden) map.lastMove = undefined;
  if (dropEndedAreas(table)) lookAgain(scene);
  let hasFallen = false;
  for (const creature of table.creatures) {
    if (!isPlaced(creature)) continue;
    // A wall may have gone.
    if (creature.at.squeezed) settle(scene, creature);
    if (creature.applications.length) {
      setDownClingers(scene, creature);
      breakTethers(scene, creature);
    }
    if (!creature.at.height) continue;
    if (lastingWith(creature, 'flySpeed')) creature.at.bySpell = true;
    const cause = causeOfFall(scene, creature);
    if (cause) fall(scene, creature, cause);
    hasFallen ||= Boolean(cause);
  }
  return hasFallen;
}
