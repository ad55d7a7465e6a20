// How far a creature may still move.
import type { Creature } from '../../model/creature.ts';
import type { Grant, Movement } from '../../model/map.ts';
import { bold } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { isUp } from '../actions/economy.ts';
import type { State } from '../actions/run.ts';
import { type Held, heldBy } from '../conditions/held.ts';
import { lastingWith } from '../conditions/lasting.ts';
import { speedOf } from '../creatures/stats.ts';
import { emit, type Scene } from '../scene.ts';

/** The trait that a map applies, and of which the DM is reminded without one. */
export const FLYBY = 'Flyby';

export const movementOf = ({ spent }: Creature): Movement => spent?.movement ?? {};

export function recordMovement(creature: Creature, changes: Movement): void {
  creature.spent = { ...creature.spent, movement: { ...movementOf(creature), ...changes } };
}

/** In the air, magic may give it another speed. */
export function paceOf(creature: Creature, held: Held[], isAloft = Boolean(creature.at?.height)): number {
  const speed = isAloft ? lastingWith(creature, 'flySpeed')?.flySpeed : undefined;
  const own = speedOf(creature, held);
  return speed ? Math.max(own, speedOf({ ...creature, sheet: { ...creature.sheet, speed } }, held)) : own;
}

/** The feet left of its own turn's movement, at this speed. */
export function ownMovementLeft({ table }: State, creature: Creature, speed: number): number {
  if (table.fight?.turn && !isUp(table, creature)) return 0;
  const { used = 0, dashes = 0 } = movementOf(creature);
  return Math.max(0, speed * (1 + dashes) - used);
}

/** With what it has been granted. The dazed have none once they have done something else. */
export function movementLeft(state: State, creature: Creature, held = heldBy(state.rules, creature)): number {
  const choice = creature.spent?.choice;
  const isBarred = choice && choice !== 'move' && held.some(({ condition }) => condition.oneActivityPerTurn);
  const own = isBarred ? 0 : ownMovementLeft(state, creature, paceOf(creature, held));
  return own + (movementOf(creature).granted?.feet ?? 0);
}

export function countDash({ table }: State, creature: Creature): void {
  if (table.fight?.map) recordMovement(creature, { dashes: Math.min(99, (movementOf(creature).dashes ?? 0) + 1) });
}

export const costOfStanding = (speed: number): number => Math.floor(speed / 2);

/** Off a map, movement is not counted. */
export function payToStand(state: State, creature: Creature): void {
  if (!creature.at || !isUp(state.table, creature)) return;
  const speed = speedOf(creature, heldBy(state.rules, creature));
  const [cost, left] = [costOfStanding(speed), ownMovementLeft(state, creature, speed)];
  if (cost > left) refuse(`${bold(creature.name)} needs ${cost} ft of movement to stand, and has ${left} ft left.`);
  recordMovement(creature, { used: (movementOf(creature).used ?? 0) + cost });
}

/** The next `/move` uses it, in any turn, until the creature's own next turn starts. */
export function grantMove(scene: Scene, creature: Creature, granted: Grant): void {
  if (!creature.at || !granted.feet) return;
  recordMovement(creature, { granted });
  emit(scene, creature, { type: 'may-move', how: granted.how });
}
