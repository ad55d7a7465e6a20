import { expect, test } from 'vitest';
import { fight, TestTable } from '../support/table.ts';

const turns = (table: TestTable, count: number) =>
  Array.from({ length: count }, () => {
    table.next();
    return table.turn;
  });

test('ties go to the higher bonus, then to who was added first', () => {
  const table = new TestTable();
  table.say(
    '/combat start',
    '/add A initiative:10',
    '/add B initiative:10 bonus:2',
    '/add C initiative:10',
    '/add D initiative:−1',
    '/add E initiative:11',
  );
  expect(table.order).toEqual(['E', 'B', 'A', 'C', 'D']);
  table.say('/edit C bonus:5');
  expect([table.turn, table.order[1]]).toEqual(['0 ', 'C']);
});

test('initiative is rolled with its bonus when it is left out', () => {
  const table = new TestTable().dice(11);
  expect(table.say('/combat start', 'ann: /join Bob hp:9 bonus:+3').text).toMatch(
    /initiative 14 \(d20 11, \+3 bonus\)/,
  );
});

test('a newcomer whose place has gone by acts from the next round', () => {
  const table = fight();
  table.next();
  expect(table.say('/add Imp initiative:17').text).toMatch(/acts from next round/);
  table.say('/add Rat initiative:12');
  expect(turns(table, 5)).toEqual(['1 Rat', '1 Cleo', '2 Bob', '2 Imp', '2 Orc']);
});

test('moving a creature that has acted takes effect next round', () => {
  const table = fight();
  table.say('/edit Bob initiative:1');
  expect(table.turn).toBe('1 Bob');
  expect(turns(table, 5)).toEqual(['1 Orc', '1 Cleo', '2 Orc', '2 Cleo', '2 Bob']);
});

test('a creature moved up before it has acted still gets its turn', () => {
  const table = fight();
  table.say('/edit Cleo initiative:30');
  expect(turns(table, 4)).toEqual(['1 Cleo', '1 Orc', '2 Cleo', '2 Bob']);
});

test('the dead get no turn; the dying and the stable do', () => {
  const table = fight();
  table.say(
    '/damage 60 to Orc',
    '/damage 30 to Cleo',
    '/deathsave Cleo roll:15',
    '/deathsave Cleo roll:15',
    '/deathsave Cleo roll:15',
  );
  expect(turns(table, 3)).toEqual(['1 Cleo', '2 Bob', '2 Cleo']);
});

test.each(['/damage 60 to Orc', '/remove Orc'])(
  '%s on its own turn passes the turn on, with a card and a ping',
  (line) => {
    const table = fight();
    table.next();
    expect(table.say(line).posted?.pings).toEqual(['cy']);
    expect(table.turn).toBe('1 Cleo');
  },
);

test('a creature killed as its turn starts is passed over', () => {
  const table = fight();
  table.say('/apply poisoned 60 on Orc');
  expect(table.next().text).toMatch(/Orc dies/);
  expect(table.turn).toBe('1 Cleo');
});

test('when everyone is dead nobody is up, and the fight goes on with whoever comes', () => {
  const table = fight();
  table.say('/damage 999 to everyone');
  expect(table.turn).toBe('1 ');
  expect(table.refused('/next')).toMatch(/Nobody here can take a turn/);
  table.say('/add Crow initiative:5', '/next');
  expect(table.turn).toBe('1 Crow');
});

test('a group shares one turn, each ending its own part, and pings once', () => {
  const table = fight().dice(17);
  table.say('/add Goblin count:3 hp:7');
  expect(table.next().posted?.pings).toEqual(['dm']);
  expect(table.say('/next goblin 2').posted?.pings).toEqual([]);
  table.say('/damage 7 to Goblin 1');
  expect(table.turn).toBe('1 Goblin 3');
  expect(table.refused('/next Goblin 2')).toMatch(/has no turn to end/);
  expect(turns(table, 1)).toEqual(['1 Orc']);
});

test("a turn's members are fixed when it opens", () => {
  const table = fight();
  table.say('/add Goblin count:2 hp:7 initiative:17', '/next', '/add Boss hp:9 group:goblin');
  expect(table.turn).toBe('1 Goblin 1, Goblin 2');
  expect(turns(table, 4).at(-1)).toBe('2 Goblin 1, Goblin 2, Boss');
});

test('a group moves together, and one taken out of it has a turn of its own', () => {
  const table = fight();
  table.say('/add Goblin count:3 hp:7 initiative:1', '/edit Goblin 2 initiative:17', '/edit Goblin 1 group:none');
  expect(turns(table, 3)).toEqual(['1 Goblin 1', '1 Goblin 2, Goblin 3', '1 Orc']);
});

test('a player in a group ends only their own part', () => {
  const table = fight();
  table.say('/edit Cleo group:Riders', '/add Pony hp:9 group:Riders side:party', '/next');
  expect(table.next().posted?.pings).toEqual(['cy', 'dm']);
  table.press('cy', /End turn/);
  expect(table.turn).toBe('1 Pony');
  expect(table.refused('cy: /next')).toMatch(/not your turn/);
});

test('more of a kind are numbered on, and form their own group if given their own initiative', () => {
  const table = fight();
  table.say(
    '/add Rat count:2 initiative:18',
    '/add Rat count:2',
    '/add Rat count:2 initiative:17',
    '/add orc initiative:1',
  );
  expect(turns(table, 2)).toEqual(['1 Rat 1, Rat 2, Rat 3, Rat 4', '1 Rat 5, Rat 6']);
  expect(table.order.at(-1)).toBe('orc 2');
});

test('leaving and joining again earns no second turn', () => {
  const table = fight();
  table.say('ann: /leave', 'ann: /join Bob initiative:1');
  expect(turns(table, 2)).toEqual(['1 Cleo', '2 Orc']);
});

test('leaving and joining again brings a reaction back no sooner than the turn would', () => {
  const table = fight();
  const rejoin = () => table.say('cy: /join Cleo initiative:10');
  table.say('cy: /react use Counterspell', 'cy: /leave');
  rejoin();
  expect(table.refused('cy: /react use Counterspell')).toMatch(/has used their reaction/);
  table.say('cy: /leave');
  table.next(2);
  rejoin();
  expect(table.say('cy: /react use Counterspell').text).toMatch(/Counterspell/);
});

test('a marker takes a turn, and no damage', () => {
  const table = fight();
  table.say('/add Lair initiative:19');
  expect(turns(table, 1)).toEqual(['1 Lair']);
  expect(table.refused('/damage 3 to Lair')).toMatch(/has no hit points/);
});

test("a used reaction shows, and returns as its creature's turn starts", () => {
  const table = fight();
  table.say('/reaction Cleo action:spend');
  expect(table.next().text).toMatch(/Reaction used/);
  expect(table.next().text).not.toMatch(/Reaction used/);
  table.say('/damage 20 to Bob');
  expect(table.refused('/reaction Bob')).toMatch(/can't react while Downed/);
});

test('one more of a kind that is numbered gets the next number', () => {
  const table = fight();
  table.say('/add Rat count:2 initiative:2', '/add Rat initiative:1');
  expect(table.order.slice(3)).toEqual(['Rat 1', 'Rat 2', 'Rat 3']);
});

test('a newcomer to a group cannot bring another initiative', () => {
  const table = fight();
  table.say('/add Rat count:2 initiative:2');
  expect(table.refused('/add Boss group:Rat initiative:9')).toMatch(/acts on initiative 2/);
});

test('a group breaks a tie with the bonus of a visible member', () => {
  const table = fight();
  table.say('/add Spy hp:9 bonus:9 hidden:true group:Band initiative:12', '/add Thug hp:9 group:Band');
  table.say('/add Guard hp:9 bonus:1 initiative:3', '/edit Thug initiative:3');
  expect(table.order.slice(3)).toEqual(['Guard', 'Spy', 'Thug']);
});

test('a turn that is put off, and then left, ends what would have ended with it', () => {
  const table = fight();
  table.say("/apply baned on Cleo until end of Orc's next turn", '/next', '/initiative Orc after:Cleo');
  expect(table.who('Cleo').baned).toBe(1);
  table.say('/remove Orc');
  expect(table.who('Cleo').baned).toBe(0);
});
