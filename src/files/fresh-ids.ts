// The same file can be imported twice, so its ids are made anew.
import { CREATURE } from '../model/creature.ts';
import { FIGHT } from '../model/fight.ts';
import { mapIds } from '../model/ids.ts';
import type { Table } from '../model/table.ts';
import type { Sliced } from '../slices.ts';

/** Characters that have left the fight are not in the file. They keep their ids, by which it knows them when they come back. */
function absentIds({ fight, creatures }: Table): Set<string> {
  const absent = new Set([
    ...(fight?.departed ?? []).map(({ id }) => id),
    ...creatures.flatMap(({ concentration }) => Object.keys(concentration?.away?.applications ?? {})),
  ]);
  for (const { id } of creatures) absent.delete(id);
  return absent;
}

export function* withFreshIds(table: Table, newId: () => string): Sliced<Table> {
  const ids = new Map([...absentIds(table)].map((id) => [id, id]));
  const fresh = (old: string): string => ids.get(old) ?? (ids.set(old, newId()).get(old) as string);
  const creatures = [];
  for (const creature of table.creatures) {
    yield;
    creatures.push(mapIds(CREATURE, creature, fresh));
  }
  yield;
  const fight = table.fight && mapIds(FIGHT, table.fight, fresh);
  yield;
  return { ...table, fight, creatures };
}
