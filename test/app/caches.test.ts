import { expect, test } from 'vitest';
import { areAlike, imprintOf } from '../../src/store/imprint.ts';
import { fight, plainFight } from '../support/table.ts';

test('what a write read before it was rolled back is not remembered', () => {
  const table = fight();
  const { store } = table.app.services;
  const read = () => [store.guilds.revision(table.guild), store.people.absence(table.guild, 'ann').until];
  expect(read()).toEqual([0, undefined]);
  const work = () => {
    store.guilds.define(table.guild, 'wet', { ac: 1 });
    store.people.saveAbsence(table.guild, 'ann', { until: 5 });
    throw new Error(read().join());
  };
  expect(() => store.write(work)).toThrow('1,5');
  expect(read()).toEqual([0, undefined]);
});

test('a creature is found by the name that it has now', () => {
  const table = fight();
  table.say('/damage 1 to Orc', '/edit Orc name:Ogre', '/damage 1 to Ogre');
  expect(table.refused('/damage 1 to Orc')).toMatch(/no creature here/);
});

test('a shared name takes in those whom it fits now, as the caller sees them', () => {
  const table = plainFight('/add Imp hp:20 group:Spies hidden:true');
  const hurt = (line: string) => {
    const before = new Map(table.view().combatants.map(({ name, hp }) => [name, hp]));
    table.say(line);
    return table
      .view()
      .combatants.flatMap(({ name, hp }) => (hp === before.get(name) ? [] : name))
      .sort();
  };
  expect(hurt('/damage 1 to enemies')).toEqual(['Imp', 'Orc']);
  expect(hurt('ann: /damage 1 to enemies')).toEqual(['Orc']);
  expect(table.refused('ann: /damage 1 to Spies')).toMatch(/no creature here/);
  expect(hurt('ann: /damage 1 to me')).toEqual(['Bob']);
  expect(hurt('cy: /damage 1 to me')).toEqual(['Cleo']);
  table.say('/edit Orc side:party');
  expect(hurt('/damage 1 to enemies')).toEqual(['Imp']);
});

test('an undo keeps a sheet that it has not changed, and puts back one that it has', () => {
  const table = fight();
  const { tables } = table.app.services.store;
  const orcsSheet = () => {
    const loaded = tables.load(table.guild, table.channel);
    tables.keep(loaded);
    return loaded.table.creatures.find(({ name }) => name === 'Orc')?.sheet;
  };
  const first = orcsSheet();
  table.say('/damage 1 to Orc', '/undo');
  expect(orcsSheet()).toBe(first);
  table.say('/edit Orc ac:3', '/undo');
  expect(orcsSheet()).toEqual(first);
});

test.each([
  [{ notes: [] }, { notes: {} }],
  [{ notes: ['a', ['b']] }, { notes: [['a', 'b']] }],
  [{ spent: { action: true }, hp: 1 }, { spent: { action: true, hp: 1 } }],
  [{ used: { sheet: 1 } }, { used: { sheet: 2 } }],
  [{ hp: 1 }, { tempHp: 1 }],
  [{ hp: 1 }, { hp: 1, hidden: true }],
])('an imprint tells %j from %j', (one, other) => {
  expect(areAlike(imprintOf(one), imprintOf(structuredClone(one)))).toBe(true);
  expect(areAlike(imprintOf(one), imprintOf(other))).toBe(false);
  expect(areAlike(imprintOf(other), imprintOf(one))).toBe(false);
});
