// Gaining a condition more than once, and being immune to one.
import { expect, test } from 'vitest';
import { fight, plainFight, TestTable } from '../support/table.ts';

test('a save ends only the application that allowed it', () => {
  const table = plainFight('/apply blinded on Bob', '/apply blinded on Bob save will 10');
  expect(table.dice(20).next().text).toMatch(/success/);
  expect(table.who('Bob').blinded).toBe(1);
});

test.each([
  ['for 3 rounds', 'for 1 round', 3],
  ['until end of next turn', 'until start of next turn', 1],
])('gained %s and then %s, it is still there %i turns later, and no end is announced', (longer, shorter, turns) => {
  const table = plainFight(`/apply blinded on Orc ${longer}`, `/apply blinded on Orc ${shorter}`);
  expect(table.next(turns).text).not.toMatch(/no longer/);
  expect(table.who('Orc').blinded).toBe(1);
});

test('a duration given between turns does not replace one of as many rounds that ends later', () => {
  const table = plainFight('/next', '/apply blinded on Bob for 1', '/apply blinded on Bob until end of round');
  table.next(2);
  expect([table.turn, table.who('Bob').blinded]).toEqual(['2 Bob', 1]);
});

test('a strength that the DM set outlasts gaining the condition again', () => {
  const table = fight();
  table.say('/endcombat', '/apply encumbered on Bob strength:-3', '/apply encumbered on Bob', '/rest short');
  expect(table.who('Bob').track).toBe(-3);
});

test('acid restarts corrosion that was to end with the present turn', () => {
  const table = plainFight('/apply corroded on Orc until end of next turn', '/next', '/damage 1 acid to Orc', '/next');
  expect(table.who('Orc').corroded).toBe(1);
});

test('a character that leaves takes along the ticks that are left', () => {
  const table = plainFight('/apply poisoned 1 on Cleo for 2', '/next', '/next', 'cy: /leave');
  table.channel = 'cave';
  table.say('/combat start', 'cy: /join Cleo');
  expect(table.condition('Cleo', 'poisoned')?.lasts).toBe('1 round');
});

test('a marker takes no ongoing damage', () => {
  const table = new TestTable();
  table.say('/combat start', '/add Lair initiative:20', '/apply poisoned 3 on Lair');
  expect(table.next().text).not.toMatch(/takes/);
  expect(table.who('Lair')).toMatchObject({ poisoned: 1, life: 'up' });
});

test('ten stacks of frostbite stay on a creature that is immune to Frozen', () => {
  const table = plainFight('/edit Orc immune:frozen', '/apply frostbite 10 on Orc');
  expect(table.who('Orc')).toMatchObject({ frostbite: 10, frozen: 0 });
});

test('becoming immune to a condition ends it', () => {
  const table = plainFight('/apply blinded on Orc', '/apply wet on Orc', '/edit Orc immune:blinded');
  expect(table.who('Orc')).toMatchObject({ blinded: 0, wet: 1 });
});

test.each(['wounded', 'prone'])('going down does not make a creature %s if it is immune', (condition) => {
  const table = plainFight(`/edit Bob immune:${condition}`, '/damage 20 to Bob');
  expect(table.who('Bob')).toMatchObject({ life: 'dying', wounded: 1, prone: 1, [condition]: 0 });
});
