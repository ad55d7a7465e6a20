import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

/** Bob is hurt and the fight is over; another has begun in the cave, where the test stands. */
function travelling() {
  const table = fight({ fallback: () => 10 });
  table.say('/damage 5 to Bob', '/apply wounded 3 on Bob', '/endcombat');
  table.channel = 'cave';
  table.say('/combat start');
  return table;
}

test('the party comes along to the next fight, and a player can give their own initiative before round 1', () => {
  const table = fight().dice(4, 17);
  table.say('/damage 5 to Bob', '/endcombat', '/combat start');
  expect(table.order).toEqual(['Cleo', 'Bob']);
  table.say('ann: /join bob hp:20 initiative:19', '/next');
  expect([table.turn, table.who('Bob').hp]).toEqual(['1 Bob', 15]);
  expect(table.refused('ann: /join Bob')).toMatch(/already in this fight/);
});

test('a known name brings the character, wounds and all, out of its old channel', () => {
  const table = travelling();
  expect(table.complete('ann', 'join', 'name')).toEqual(['Bob']);
  table.say('ann: /join bo');
  expect(table.who('Bob')).toMatchObject({ hp: 15, maxHp: 20, ac: 12, wounded: 1, fatigue: 1 });
  table.channel = 'table';
  expect(table.order).toEqual(['Cleo']);
});

test('a character is in one fight at a time, until it leaves', () => {
  const table = fight({ fallback: () => 10 });
  table.channel = 'cave';
  table.say('/combat start');
  expect(table.refused('ann: /join Bob')).toMatch(/in a fight in #table/);
  table.channel = 'table';
  table.say('/damage 3 to Bob', 'ann: /leave');
  table.channel = 'cave';
  table.say('ann: /join Bob');
  expect(table.who('Bob').hp).toBe(17);
});

test('only its owner brings it, and only within its server', () => {
  const table = travelling();
  expect(table.refused('cy: /join Bob')).toMatch(/new to me/);
  Object.assign(table, { guild: 'elsewhere', channel: 'far' });
  table.say('/combat start');
  expect(table.refused('ann: /join Bob')).toMatch(/new to me/);
});

test('the DM can make a character for a player', () => {
  const table = fight();
  expect(table.say('/add Eve hp:9 initiative:19 player:eve').publicText).toMatch(/Eve joins/);
  expect(table.next().posted?.pings).toEqual(['eve']);
});

test('undo leaves out, by name, a character that has moved on', () => {
  const table = travelling();
  table.say('ann: /join Bob');
  table.channel = 'table';
  expect(table.say('/undo').text).toMatch(/Bob has since changed, or moved/);
  expect(table.order).not.toContain('Bob');
});

test('undoing the move puts the character back, and frees the old history', () => {
  const table = travelling();
  table.say('ann: /join Bob hp:40', '/undo');
  table.channel = 'table';
  expect(table.who('Bob').maxHp).toBe(20);
  table.say('/undo');
  expect(table.turn).toBe('1 Bob');
  table.channel = 'cave';
  expect(table.refused('/redo')).toMatch(/Bob has since changed/);
});

test('a character is never dropped into a fight that began while it was away', () => {
  const table = travelling();
  table.say('ann: /join Bob');
  table.channel = 'table';
  table.say('/combat start');
  table.channel = 'cave';
  table.say('/undo');
  table.channel = 'table';
  expect(table.order).toEqual(['Cleo']);
  table.say('ann: /join Bob');
  expect(table.who('Bob').hp).toBe(15);
});

test("the DM's undo takes back all but a name that another character has taken since", () => {
  const table = travelling();
  table.say('eve: /join Eve hp:9', '/damage 4 to Eve', 'eve: /edit Eve name:Thief');
  table.channel = 'table';
  table.say('/combat start', 'eve: /join Eve hp:30');
  table.channel = 'cave';
  expect(table.refused('eve: /undo')).toMatch(/Eve has since become the name of another character, so only the DM/);
  expect(table.say('/undo').text).toMatch(/Eve has since become the name of another character, so Thief keeps/);
  table.say('/undo');
  expect(table.who('Thief').hp).toBe(9);
  table.say('/undo');
  expect(table.order).toEqual([]);
  table.say('/redo', '/redo', '/redo');
  expect(table.who('Thief').hp).toBe(5);
  table.channel = 'table';
  expect(table.who('Eve').hp).toBe(30);
});

test('redo does not make a second character of one name', () => {
  const table = travelling();
  table.say('eve: /join Eve hp:9', '/undo');
  table.channel = 'table';
  table.say('/combat start', 'eve: /join Eve hp:30');
  table.channel = 'cave';
  expect(table.refused('/redo')).toMatch(/Eve has since become the name of another/);
});
