import { expect, test } from 'vitest';
import { facing } from '../support/monsters.ts';

const bites = (table): number => {
  const count = table.say('/attack Cleo').publicText.match(/Bite/g).length;
  table.say('/undo');
  return count;
};

test('25 damage in one turn costs one head, and with it one bite', () => {
  const table = facing('Hydra');
  table.say('/damage 24 slashing to Hydra');
  expect(bites(table)).toBe(5);
  table.say('/damage 1 slashing to Hydra', '/damage 30 slashing to Hydra');
  expect(bites(table)).toBe(4);
});

test('damage does not add up over turns', () => {
  const table = facing('Hydra');
  table.say('/next', '/damage 24 slashing to Hydra', '/next', '/damage 24 slashing to Hydra');
  table.until('Hydra');
  expect(bites(table)).toBe(5);
});

test.each([
  ['slashing', 6, 162],
  ['fire', 4, 142],
])('after 30 %s it has %i heads and %i HP once its turn has ended', (type, heads, hp) => {
  const table = facing('Hydra');
  table.say(`/damage 30 ${type} to Hydra`);
  table.until('Hydra');
  expect([bites(table), table.who('Hydra').hp]).toEqual([heads, hp]);
});

test('it dies with its last head, and /undo brings that back', () => {
  const table = facing('Hydra');
  for (let head = 0; head < 4; head++) table.say('/damage 25 fire to Hydra', '/next');
  table.say('/damage 25 fire to Hydra');
  expect(table.who('Hydra').life).toBe('dead');
  table.say('/undo');
  expect(bites(table)).toBe(1);
});
