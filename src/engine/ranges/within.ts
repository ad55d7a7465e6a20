import { spend } from '../../budget.ts';
import type { Creature } from '../../model/creature.ts';
import type { Table } from '../../model/table.ts';
import { isWithin } from '../grid/senses.ts';
import { isPlaced, spaceOf } from '../grid/spaces.ts';

/** With no wall between. Undefined if the map cannot tell. */
export function areWithin(table: Table, a: Creature, b: Creature, feet: number): boolean | undefined {
  if (!table.fight?.map || !isPlaced(a) || !isPlaced(b)) return undefined;
  spend(1);
  return isWithin(table, spaceOf(a, a.at), spaceOf(b, b.at), feet);
}
