// What follows on a map from whatever a command has done: falls, growth, and new light.
import { parseDice } from '../../dice/parse.ts';
import { PRONE } from '../../model/condition.ts';
import type { Creature } from '../../model/creature.ts';
import type { Event } from '../../model/events.ts';
import type { BattleMap } from '../../model/map.ts';
import { gainById } from '../conditions/gain.ts';
import { causeWith, heldBy, stacksOf } from '../conditions/held.ts';
import { lastingWith } from '../conditions/lasting.ts';
import { isAlive, isMarker } from '../creatures/stats.ts';
import { rollDamage, takeDamage, totalOf } from '../health/damage.ts';
import { conditionOf, creatureById, pushEvent, refTo, type Scene } from '../scene.ts';
import { carrierOf, occupantOf } from './crowd.ts';
import { lookAgain } from './fog.ts';
import { glowOf } from './light.ts';
import { othersKnownTo, place, placeNear, positionAt, putAt } from './placing.ts';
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
  return stopped ?? (stacksOf(creature, PRONE) && !lastingWith(creature, 'flySpeed') ? 'Prone' : undefined);
}

/** If that space is taken, it goes to the nearest that is not. */
function makeRoom(scene: Scene, creature: Placed, why: string): void {
  const { at } = creature;
  const walls = wallsOf(scene.table);
  const isTaken = isAlive(creature) && occupantOf(creature, othersKnownTo(scene, creature), spaceOf(creature, at));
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

/** A change of size or of form, or coming out of another creature. */
function mayLackRoom(creature: Creature, { type }: Event): boolean {
  if (type === 'transformed' || type === 'reverted') return true;
  return type === 'gained' && lastingWith(creature, 'size') !== undefined;
}

function followEvent(scene: Scene, creature: Placed, event: Event): void {
  const carrier = event.type === 'gained' ? carrierOf(scene.table, creature) : undefined;
  if (carrier?.at && !sameSquare(carrier.at, creature.at)) putAt(scene, creature, carrier.at);
  else if (!carrierOf(scene.table, creature) && mayLackRoom(creature, event)) makeRoom(scene, creature, 'to make room');
}

const eventsSettled = new WeakMap<Event[], number>();

/** Returns whether anyone fell, from which more may follow. */
export function settleMap(scene: Scene, map: BattleMap): boolean {
  const { table, events } = scene;
  const news = events.slice(eventsSettled.get(events));
  eventsSettled.set(events, events.length);
  let hasNewLight = false;
  for (const event of news) {
    if (!('who' in event) || !['gained', 'transformed', 'reverted', 'moved', 'placed'].includes(event.type)) continue;
    const creature = creatureById(table, event.who.id);
    if (!creature || !isPlaced(creature)) continue;
    followEvent(scene, creature, event);
    hasNewLight ||= map.sight !== undefined && !creature.hidden && glowOf(scene, creature) > 0;
  }
  if (hasNewLight) lookAgain(scene);
  if (
    map.lastMove &&
    (creatureById(table, map.lastMove.creature)?.hidden ?? !creatureById(table, map.lastMove.creature))
  )
    map.lastMove = undefined;
  let hasFallen = false;
  for (const creature of table.creatures) {
    const cause = creature.at?.height && causeOfFall(scene, creature as Placed);
    if (cause) fall(scene, creature as Placed, cause);
    hasFallen ||= Boolean(cause);
  }
  return hasFallen;
}
