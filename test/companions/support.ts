import { TestTable } from '../support/table.ts';

/** Mira (ann's), an Ogre and Cleo (cy's), in that order, before round 1. Unchosen dice show 2. */
export function gathering(classes = 'druid 9', settings = '', options = {}): TestTable {
  const table = new TestTable({ srd: true, fallback: () => 2, ...options });
  table.say(
    '/combat start',
    `/combat settings track:false tokens:false ${settings}`,
    `ann: /join name:Mira class:${classes} abilities:8 14 14 18 18 16 hp:50 ac:14 initiative:20`,
    '/add name:Ogre initiative:15',
    'cy: /join name:Cleo class:wizard 5 abilities:8 14 14 18 10 10 hp:30 ac:12 initiative:10',
  );
  return table;
}

/** It is Mira's turn in round 1. */
export function battle(...given: Parameters<typeof gathering>): TestTable {
  const table = gathering(...given);
  table.next();
  return table;
}

export const left = (table: TestTable, name: string, id: string) =>
  table.who(name).resources?.find((one) => one.id === id)?.left;
