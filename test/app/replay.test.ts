// A late reaction applies what was decided, under the rules of that time.
import { describe, expect, test } from 'vitest';
import { fight } from '../support/table.ts';

const HIT = '/attack target:Cleo total:15 damage:5';
const DEATHBLOW = '/attack target:Cleo total:15 damage:90';
const SHIELD = 'cy: /react use Shield';

/** Bob, the Orc and Cleo, with the Orc up. */
function orcsTurn(...lines: string[]) {
  const table = fight({ fallback: () => 2 });
  table.say('/combat dm user:admin', 'admin: /bestiary save Bog hag hp:52 ac:15', '/next', ...lines);
  return table;
}

test.each(['admin: /bestiary delete Bog hag', 'admin: /bestiary save Bog hag hp:200'])(
  'a monster added since keeps its numbers after %s',
  (line) => {
    const table = orcsTurn(HIT, 'admin: /add Bog hag', line, SHIELD);
    expect([table.who('Cleo').hp, table.who('Bog hag')]).toMatchObject([30, { hp: 52, ac: 15 }]);
  },
);

test.each([
  ['built in', [], '1d4'],
  ['changed before', ['admin: /condition edit burning damage:2d6'], '2d6'],
])('a condition that was %s keeps the terms that it was given on', (_, earlier, dice) => {
  const table = orcsTurn(...earlier, HIT, '/apply burning on Orc', 'admin: /condition edit burning damage:9d6', SHIELD);
  expect(table.condition('Orc', 'burning')?.dice).toBe(dice);
});

test('a condition that has since been deleted is still there', () => {
  const table = orcsTurn(
    'admin: /condition define Hexed ac:-2',
    HIT,
    '/apply hexed on Orc',
    'admin: /condition delete Hexed',
    SHIELD,
  );
  expect(table.who('Orc').ac).toBe(11);
});

test("a stand-in's attack stands once the owner is back", () => {
  const table = orcsTurn(
    'ann: /away until:3 days proxy:cy',
    HIT,
    'cy: /attack Orc by:Bob total:14 damage:7',
    'ann: /away back:true',
    SHIELD,
  );
  expect([table.who('Cleo').hp, table.who('Orc').hp]).toEqual([30, 53]);
});

test('a name that has since been given to another still means the first', () => {
  const table = orcsTurn(HIT, '/damage 4 to Orc', '/edit Orc name:Chief', '/add Orc hp:9', SHIELD);
  expect([table.who('Chief').hp, table.who('Orc').hp]).toEqual([56, 9]);
});

test('one who stepped out since comes back unhurt', () => {
  const table = orcsTurn(HIT, 'cy: /leave', 'cy: /join Cleo initiative:10', SHIELD);
  expect(table.who('Cleo').hp).toBe(30);
});

test('one who died since of something else is still dead', () => {
  const table = orcsTurn(HIT, '/apply burning 99 on Orc', '/next', '/next', '/heal 1 to Bob', SHIELD);
  expect(table.who('Orc').life).toBe('dead');
});

test('a die that one late reaction had to roll is not rolled again by the next', () => {
  const table = orcsTurn('/apply poisoned on Cleo', '/attack Bob total:13 damage:1', DEATHBLOW, '/next');
  table.dice(3).say(SHIELD);
  table.dice().say('ann: /react use Shield');
  expect([table.who('Cleo').hp, table.rolled]).toEqual([27, []]);
});

describe('a caster whom the hit had killed', () => {
  test('is up at once if their turn has only just been passed over', () => {
    const table = orcsTurn(DEATHBLOW, '/next');
    expect(table.turn).toBe('2 Bob');
    expect(table.say(SHIELD).posted?.pings).toEqual(['cy']);
    expect([table.turn, table.who('Cleo').hp]).toEqual(['1 Cleo', 30]);
    table.next();
    expect(table.turn).toBe('2 Bob');
  });

  test('acts after a turn that is under way, and keeps their own place too', () => {
    const table = orcsTurn(DEATHBLOW, '/next', 'ann: /attack Orc total:14 damage:7');
    expect(table.say(SHIELD).text).toMatch(/they act next/);
    const turns = [1, 2, 3, 4].map(() => [table.turn, table.next()][0]);
    expect([turns, table.who('Orc').hp]).toEqual([['2 Bob', '2 Cleo', '2 Orc', '2 Cleo'], 53]);
  });

  test('acts before a turn in which nothing has been done, and is owed one turn however many went by', () => {
    const table = orcsTurn(DEATHBLOW, '/next', '/next', '/next', '/next', SHIELD);
    expect([1, 2, 3].map(() => [table.turn, table.next()][0])).toEqual(['3 Cleo', '3 Orc', '3 Cleo']);
  });

  test("takes one tick of poison for each turn that they get, and another's late reaction changes none of it", () => {
    const table = orcsTurn('/apply poisoned 1 on Cleo', '/attack Bob total:13 damage:1', DEATHBLOW, '/next');
    table.say('ann: /attack Orc total:14 damage:7', SHIELD, '/next', 'ann: /react use Shield');
    expect([table.turn, table.who('Cleo').hp, table.who('Bob').hp]).toEqual(['2 Cleo', 29, 20]);
  });

  test('and who now outlives the poison that started their turn takes it once', () => {
    const table = orcsTurn('/edit Cleo hp:6', HIT, '/apply poisoned 33 on Cleo', '/next');
    expect([table.who('Cleo').life, table.turn]).toEqual(['dead', '2 Bob']);
    table.say('ann: /attack Orc total:14 damage:7', SHIELD, '/next');
    expect([table.turn, table.who('Cleo')]).toMatchObject(['2 Cleo', { life: 'dying', failures: 0 }]);
  });

  test('is dead again after an undo', () => {
    const table = orcsTurn(DEATHBLOW, '/next', SHIELD, '/undo');
    expect([table.turn, table.who('Cleo').life]).toEqual(['2 Bob', 'dead']);
  });
});

describe('a condition given by hand after a hit that now misses', () => {
  const poisoned = () => orcsTurn(HIT, '/apply poisoned on Cleo, Bob', '/next');

  test('stays, and the DM is asked without the fight waiting', () => {
    const table = poisoned();
    expect(table.say(SHIELD)).toMatchObject({
      text: expect.stringMatching(/Does it go too/),
      posted: { pings: ['dm', 'admin'] },
    });
    table.say('cy: /next');
    expect(table.who('Cleo').poisoned).toBe(1);
  });

  test("goes at the DM's word, with its damage and its pull on the track, from that creature alone", () => {
    const table = poisoned();
    const asked = table.say(SHIELD);
    table.next();
    expect(table.refused(() => table.press('cy', /Remove Poisoned/, asked))).toMatch(/Only the DM/);
    table.press('dm', /Remove Poisoned/, asked);
    expect([table.who('Cleo'), table.who('Bob')]).toMatchObject([
      { poisoned: 0, hp: 30, track: 0 },
      { poisoned: 1, hp: 18 },
    ]);
    expect(table.refused(() => table.press('dm', /Remove Poisoned/, asked))).toMatch(/done already/);
  });

  test('is kept by the other button', () => {
    const table = poisoned();
    table.press('dm', /Keep Poisoned/, table.say(SHIELD));
    expect(table.who('Cleo').poisoned).toBe(1);
  });

  test('is not asked about while the hit still hits', () => {
    const table = orcsTurn('/attack Cleo total:25 damage:5', '/apply poisoned on Cleo');
    expect(table.say(SHIELD).text).not.toMatch(/Does it go/);
  });
});
