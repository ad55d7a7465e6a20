import { expect, test } from 'vitest';
import { fight, TestTable } from '../support/table.ts';

/** Passes turns until the condition is gone, and says whose turn it then is. */
function goneAt(table: TestTable, name: string, condition: string) {
  for (let turns = 0; turns < 200 && table.who(name)[condition]; turns++) table.next();
  return table.turn;
}

test('N rounds end as the order comes back to where they began', () => {
  const table = fight();
  table.say('/next', '/apply blessed on Bob for 2 rounds');
  expect(goneAt(table, 'Bob', 'blessed')).toBe('3 Orc');
});

test.each(['/remove Orc', '/damage 60 to Orc'])('they end at the same place after %s', (line) => {
  const table = fight();
  table.say('/next', '/apply blessed on Bob for 2', line);
  expect(goneAt(table, 'Bob', 'blessed')).toBe('3 Cleo');
});

test.each([
  ['/edit Bob initiative:1', '2 Orc'],
  ['/initiative Bob after:Cleo', '2 Orc'],
  ['/edit Cleo initiative:30', '2 Bob'],
])('they stay at that place after %s', (line, turn) => {
  const table = fight();
  table.say('/apply slowed on Orc for 1', line);
  expect(goneAt(table, 'Orc', 'slowed')).toBe(turn);
});

test.each([['/remove Bob'], ['/remove Bob', 'ann: /join Bob initiative:1']])(
  'a turn that was put off has counted its round already: %s',
  (...lines) => {
    const table = fight();
    table.say('/apply slowed on Orc for 1', '/initiative Bob after:Orc', ...lines);
    expect(goneAt(table, 'Orc', 'slowed')).toBe('2 Orc');
  },
);

test('applied before round 1, they cover rounds 1 to N', () => {
  const table = new TestTable();
  table.say(
    '/combat start',
    '/add A hp:50 initiative:9',
    '/add B hp:50 initiative:3',
    '/apply burning 1 on A for 2',
    '/apply poisoned 1 on B for 2',
    '/apply baned on B for 2',
  );
  expect(goneAt(table, 'B', 'baned')).toBe('3 A');
  table.next(6);
  expect([table.who('A').hp, table.who('B').hp]).toEqual([48, 48]);
});

test.each([
  ['Cleo', '/edit Cleo initiative:30'],
  ['Bob', '/edit Bob initiative:1'],
  ['Bob', '/edit Orc initiative:30'],
  ['Cleo', '/edit Orc initiative:1'],
  ['Bob', '/remove Orc'],
])('poison and fire on %s tick exactly N times despite %s', (name, change) => {
  const table = fight();
  const { hp } = table.who(name);
  table.say('/next', `/apply poisoned 1 on ${name} for 2`, `/apply burning 5 on ${name} for 2`, change);
  table.next(15);
  expect(table.who(name)).toMatchObject({ hp: hp - 12, poisoned: 0, burning: 0 });
});

test.each([
  ['Bob', 'end of next turn', '2 Orc'],
  ['Bob', 'start of next turn', '2 Bob'],
  ['Orc', 'until the end of its next turn', '1 Cleo'],
  ['Orc', 'start of next turn', '1 Orc'],
  ['Orc', "start of source's next turn", '2 Bob'],
  ['Orc', 'end of source’s next turn', '2 Orc'],
  ['Orc', "end of Cleo's next turn", '2 Bob'],
  ['Orc', '1 minute', '11 Bob'],
  ['Orc', 'two rounds', '3 Bob'],
  ['Orc', '12 seconds', '3 Bob'],
])('on %s, "%s" is gone by %s', (name, duration, turn) => {
  const table = fight();
  table.say(`/apply baned target:${name} duration:${duration}`);
  expect(goneAt(table, name, 'baned')).toBe(turn);
});

test("a duration on a dead source's turn ends where that turn would be", () => {
  const table = fight();
  table.say("/apply baned on Bob from Orc until end of source's next turn", '/damage 60 to Orc');
  expect(goneAt(table, 'Bob', 'baned')).toBe('1 Cleo');
});

test('a duration can be rolled', () => {
  const table = fight().dice(3);
  table.say('/apply baned on Orc for 1d4 rounds');
  expect(table.condition('Orc', 'baned')?.lasts).toBe('3 rounds');
});

test('a condition lasts while any application does, and the lower damage goes on after the higher', () => {
  const table = fight();
  table.say('/apply burning 5 on Orc for 1', '/apply burning 2 on Orc for 3');
  expect(table.condition('Orc', 'burning')).toMatchObject({ dice: '5', lasts: '3 rounds' });
  expect(goneAt(table, 'Orc', 'burning')).toBe('4 Bob');
  expect(table.who('Orc').hp).toBe(51);
});

test('wet lasts ten rounds from each time that it is gained', () => {
  const table = fight();
  table.say('/apply wet on Orc');
  table.next(6);
  table.say('/apply wet on Orc');
  expect(goneAt(table, 'Orc', 'wet')).toBe('13 Bob');
});

test('burning falls after the last turn of the round, in initiative order', () => {
  const table = fight();
  table.say('/apply burning 2 on Cleo, Bob');
  expect(table.next(2).text).not.toMatch(/takes/);
  expect(table.next().text).toMatch(/End of round 1\n.*Bob takes 2 fire.*\n.*Cleo takes 2 fire/);
});

test('bleeding ticks before poison, whichever came first', () => {
  const table = fight().dice(3, 4);
  expect(table.say('/apply poisoned on Orc', '/apply bleeding on Orc', '/next').text).toMatch(
    /3 slashing.*\n.*4 poison/,
  );
});

test("a save is repeated as each of the bearer's turns ends", () => {
  const table = fight();
  table.say('/edit Orc saves:wis +2', '/apply poisoned 1 on Orc save will 14', '/next');
  table.dice(11).next();
  expect(table.who('Orc').poisoned).toBe(1);
  table.dice(12).next(3);
  expect(table.who('Orc').poisoned).toBe(0);
});

test('bleeding gives disadvantage on a Fortitude save', () => {
  const table = fight().dice(18, 3);
  expect(table.say('/apply bleeding on Bob save con 10', '/next').text).toMatch(
    /3 \(d20 3 \[18\], disadvantage \(Bleeding\)\) against DC 10, a failure/,
  );
});

test('with the fight, ten rounds or fewer end; the rest stays, and counts on in the next', () => {
  const table = fight();
  table.say(
    '/apply wet on Bob',
    '/apply baned on Bob until end of next turn',
    '/apply blessed on Bob for 11',
    '/apply poisoned 1 on Cleo',
  );
  expect(table.say('/endcombat').text).toMatch(/Bob 20\/20 HP.*keeps Blessed.*\nCleo.*keeps Poisoned/);
  expect(table.who('Bob')).toMatchObject({ wet: 0, baned: 0, blessed: 1 });
  table.say('/remove Cleo');
  table.dice(9, 1).say('/combat start');
  expect(goneAt(table, 'Bob', 'blessed')).toBe('12 Bob');
});

test('a day is 24 hours', () => {
  expect(fight().say('/apply wet on Bob for 1 day').text).toBe(fight().say('/apply wet on Bob for 24 hours').text);
});
