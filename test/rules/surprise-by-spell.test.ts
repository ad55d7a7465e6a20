import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';

function rolled15() {
  const table = new TestTable();
  table.say('/combat start', 'ann: /join Bob hp:9 initiative:20');
  table.dice(15).say('/add Orc hp:9');
  return table;
}

test('surprise that an action gives lowers an initiative that the bot rolled', () => {
  const table = rolled15();
  table.dice(4).say('ann: /cast target:Orc condition:surprised');
  expect(table.who('Orc').initiative).toBe(4);
});

test('but not one that was then entered, even as the same number', () => {
  const table = rolled15();
  table.say('/edit Orc initiative:15');
  table.dice(4).say('/apply surprised on Orc');
  expect(table.who('Orc').initiative).toBe(15);
});
