import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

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
