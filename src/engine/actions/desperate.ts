// What the downed can still do.

import type { DesperateAction } from '../../model/action.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { isDown } from '../conditions/held.ts';
import { moveDesperately } from '../grid/desperate-moves.ts';
import { addFailures, die, SAVES_TO_SETTLE } from '../health/dying.ts';
import { emit, type Scene } from '../scene.ts';
import { isUp } from './economy.ts';

const FREE_USES = 3;

export const freeUsesLeft = ({ desperateActions = 0 }: Creature): number => Math.max(0, FREE_USES - desperateActions);

export const wouldKill = (creature: Creature): boolean =>
  !freeUsesLeft(creature) && (creature.deathSaves?.failures ?? 0) + 1 >= SAVES_TO_SETTLE;

/** Why none can be taken now, to follow the creature's name. Outside a round there are no turns to count. */
export function whyNoDesperateAction(table: Table, creature: Creature): string | undefined {
  if (!table.fight?.turn) return undefined;
  if (!isUp(table, creature)) return 'can take a desperate action only on their own turn.';
  if (creature.spent?.desperate) return 'has taken their one desperate action this turn.';
  return creature.spent?.deathSave ? 'has rolled their death save, and a desperate action comes before it.' : undefined;
}

export const canActDesperately = (table: Table, creature: Creature): boolean =>
  isDown(creature) && !whyNoDesperateAction(table, creature);

export function actDesperately(scene: Scene, creature: Creature, action: DesperateAction): void {
  const paid = !freeUsesLeft(creature);
  creature.desperateActions = (creature.desperateActions ?? 0) + 1;
  if (isUp(scene.table, creature)) creature.spent = { ...creature.spent, desperate: true };
  if (action === 'brace') creature.braced = 'ready';
  if (paid) creature.life = 'dying';
  const failures = paid ? addFailures(creature, 1) : undefined;
  emit(scene, creature, { type: 'desperate', action, free: freeUsesLeft(creature), failures });
  if (failures === SAVES_TO_SETTLE) die(scene, creature, 'failures');
  moveDesperately(scene, creature, action);
}
