// Who stands near whom. Those whom players cannot see count for nothing, since a receipt would give them away.
import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import { NEAR } from '../actions/distance.ts';
import { barrierBetween } from '../actions/reach.ts';
import type { State } from '../actions/run.ts';
import { forbidding, heldBy } from '../conditions/held.ts';
import { isMarker } from '../creatures/stats.ts';
import { sees } from '../grid/senses.ts';
import { isOnShow, isPlaced, type Placed } from '../grid/spaces.ts';
import { areWithin } from './within.ts';

/** In squares, the widest space. */
const WIDEST = 4;

const canAct = ({ rules }: State, creature: Creature): boolean =>
  creature.life === 'up' && !isMarker(creature) && !forbidding(heldBy(rules, creature), 'action');

function actingBeside(state: State, creature: Placed): Placed[] {
  const [{ table }, { x, y }] = [state, creature.at];
  spend(table.creatures.length / 50);
  return table.creatures.filter(
    (one): one is Placed =>
      one !== creature &&
      isPlaced(one) &&
      Math.max(Math.abs(one.at.x - x), Math.abs(one.at.y - y)) <= WIDEST &&
      areWithin(table, one, creature, NEAR) === true &&
      !barrierBetween(one, creature) &&
      isOnShow(table, one) &&
      canAct(state, one),
  );
}

/** Whether an ally of the attacker is within 5 ft of the target. Undefined if one who is not on the map might be. */
export function isAllyBeside(state: State, attacker: Creature, target: Creature): boolean | undefined {
  const { table } = state;
  if (!table.fight?.map || !isPlaced(target)) return undefined;
  const isAlly = (one: Creature): boolean => one.side === attacker.side && one !== attacker;
  if (actingBeside(state, target).some(isAlly)) return true;
  const mayBe = table.creatures.some((one) => !one.at && isAlly(one) && !one.hidden && canAct(state, one));
  return mayBe ? undefined : false;
}

/** One who can see the archer, and so spoils their aim. */
export const foeBeside = (state: State, archer: Placed): Creature | undefined =>
  actingBeside(state, archer).find((one) => one.side !== archer.side && sees(state, one, archer));
