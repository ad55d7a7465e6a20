// Saving and caching both go by a sheet's identity, so every test checks that none is edited and no change is missed.

import type { Tables } from '../../src/store/tables.ts';

function freeze(value: unknown) {
  if (!value || typeof value !== 'object' || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

export function guardTables(tables: Tables) {
  const [load, takeChanges] = [tables.load.bind(tables), tables.takeChanges.bind(tables)];
  tables.load = (...place) => {
    const loaded = load(...place);
    for (const { sheet, form } of loaded.table.creatures) freeze([sheet, form?.own.sheet]);
    return loaded;
  };
  tables.takeChanges = (loaded, stamp) => {
    const changes = takeChanges(loaded, stamp);
    for (const creature of loaded.table.creatures)
      if (loaded.known.get(creature.id)?.row.body !== JSON.stringify(creature))
        throw new Error(`A change to ${creature.name} was not saved`);
    return changes;
  };
}
