import { expect, test } from 'vitest';
import { buttonsOf, fight, type TestTable } from '../support/table.ts';

/** It is the Orc's turn, and Bob (AC 12) is next but one. */
function underAttack(...lines: string[]) {
  const table = fight();
  table.say('/next', ...lines);
  return table;
}

const state = (table: TestTable) =>
  JSON.stringify(table.view(), (field, value) => (field === 'id' && value.length === 12 ? undefined : value));

test("the DM's button offers a reaction; its player takes or passes it, and nothing waits", () => {
  const table = underAttack();
  const offer = table.pick(table.press('dm', /Reaction/), 'Cleo');
  expect(offer.posted).toMatchObject({ pings: ['cy'], content: expect.stringMatching(/^<@cy>/) });
  expect(table.refused(() => table.press('ann', /React/, { ...offer, reply: undefined }))).toMatch(
    /not your character/,
  );
  table.press('cy', /Pass/, { ...offer, reply: undefined });
  expect(table.refused(() => table.press('cy', /React/, { ...offer, reply: undefined }))).toMatch(
    /answered, or has lapsed/,
  );
  table.press('cy', /React/, table.say('/reaction Cleo trigger:It runs past'));
  expect(table.who('Cleo').reactionSpent).toBe(true);
  expect(table.refused('cy: /react use')).toMatch(/has used their reaction/);
});

test("an offer lapses as its creature's turn starts, and the rattled get none", () => {
  const table = underAttack('/apply rattled on Bob');
  const offer = table.say('/reaction Cleo');
  table.next();
  expect(table.refused(() => table.press('cy', /React/, offer))).toMatch(/lapsed/);
  expect(table.refused('/reaction Bob')).toMatch(/can't react while Rattled/);
});

test('a standing order is shown to the DM alone, when its creature is attacked, with a button for it', () => {
  const table = underAttack();
  expect(table.say('ann: /react order Shield if hit hard').posted).toBeUndefined();
  const hit = table.dice(14).say('/attack Bob damage:5');
  expect([hit.kind, hit.text]).toEqual(['private', expect.stringMatching(/standing order: “Shield if hit hard”/)]);
  expect(
    JSON.stringify([hit.posted, table.say('cy: /status Bob').reply, table.say('cy: /combat log').reply]),
  ).not.toMatch(/Shield/);
  table.press('dm', /\+5 AC/, hit);
  expect(table.who('Bob')).toMatchObject({ hp: 20, ac: 17, reactionSpent: true });
  expect(buttonsOf(table.dice(2).say('/attack Bob bonus:0').reply)).toEqual([]);
});

test('a late Shield leaves the fight as a timely one would have, with the same dice', () => {
  const play = (timely: boolean) => {
    const table = underAttack(
      '/apply poisoned on Cleo',
      'ann: /apply blessed on Cleo concentration:true',
      '/apply bleeding-token on Bob',
    );
    if (timely) table.dice(3).say('ann: /react use ac:5');
    table.dice(16, 8, 8, 8).say('/attack Bob damage:3d8 slashing');
    table.dice(17, 6).say('/attack Cleo damage:1d6 token:pained');
    table.dice(2).next();
    table.dice(4).say('cy: /heal 1d4 to Bob magical:false');
    table.next();
    if (!timely) table.dice(3).say('ann: /react use ac:5');
    return table;
  };
  const late = play(false);
  expect(state(late)).toBe(state(play(true)));
  expect(late.who('Bob')).toMatchObject({ hp: 20, wounded: 0, prone: 0, concentratingOn: 'Blessed' });
});

test('it takes back going down, the death save since, and even death; and is itself one undo', () => {
  const table = underAttack('/attack Bob roll:15 damage:20', '/next', '/next', 'ann: /deathsave roll:1');
  const before = table.stored();
  const { text } = table.say('ann: /react use ac:5 name:Shield');
  expect(text).toMatch(
    /against AC 17.*a miss[\s\S]*No longer needed: \/deathsave[\s\S]*Bob → 20\/20 HP · no longer Downed, Wounded ×3 and Prone/,
  );
  expect([table.turn, table.who('Bob').failures]).toEqual(['2 Bob', 0]);
  table.say('ann: /undo');
  expect(table.stored()).toBe(before);
  const slain = underAttack('/attack Bob roll:15 damage:40', 'ann: /react use ac:5');
  expect(slain.who('Bob').life).toBe('up');
});

test('a hit that still lands keeps its damage, and loses the tokens that its margin no longer earns', () => {
  const table = underAttack('/attack Bob total:22 damage:5 token:pained', 'ann: /react use ac:5');
  expect(table.who('Bob')).toMatchObject({ hp: 15, pained: 1, 'bleeding-token': 0 });
});

test.each([
  ['', 11],
  ['once:true', 7],
])('it answers the first hit that it turns; with "%s", Bob is left at %i', (once, hp) => {
  const table = underAttack(
    '/combat settings tokens:false',
    '/attack Bob roll:19 damage:9',
    '/attack Bob roll:13 damage:2',
    '/attack Bob roll:14 damage:4',
    `ann: /react use ac:5 ${once}`,
  );
  expect(table.who('Bob').hp).toBe(hp);
});

test('two late reactions, in either order, both stand', () => {
  for (const users of [
    ['ann', 'cy'],
    ['cy', 'ann'],
  ]) {
    const table = underAttack();
    table.dice(14, 3, 15, 6).say('/attack Bob, Cleo damage:1d6', '/damage 1 to Orc', `${users[0]}: /react use ac:5`);
    expect(table.who('Bob').hp + table.who('Cleo').hp).toBe(users[0] === 'ann' ? 44 : 47);
    table.say(`${users[1]}: /react use ac:5`);
    expect(['Bob', 'Cleo', 'Orc'].map((name) => table.who(name).hp)).toEqual([20, 30, 59]);
  }
});

test('it is refused if the creature could not have reacted then', () => {
  expect(
    underAttack('/apply rattled on Bob', '/attack Bob roll:13', '/clear rattled').refused('ann: /react use ac:5'),
  ).toMatch(/while Rattled/);
});

test('a hit from before the last turn is too old, and the reaction only guards from now on', () => {
  const table = underAttack('/attack Bob roll:13 damage:4');
  table.next(5);
  table.say('ann: /react use ac:5');
  expect(table.who('Bob')).toMatchObject({ hp: 16, ac: 17 });
});

const HIT = '/attack target:Bob total:14 damage:8';

test.each([
  ['an offer', ['/reaction target:Bob trigger:hit']],
  ['a bare offer', ['/reaction target:Bob']],
  ['an offer to several', ['/reaction target:Bob, Cleo, Orc']],
  ['an offer that was taken', ['/reaction target:Bob', 'ann: /react use']],
  ['an offer that was passed', ['/reaction target:Bob', 'ann: /react pass']],
  ['the DM marking it as used', ['/reaction target:Bob action:spend']],
  ['a new character joining', ['dan: /join name:Dan hp:10 initiative:3']],
  ['a character added for a player', ['/add name:Dan hp:5 initiative:3 player:@dan']],
])('Shield turns the hit and costs the reaction after %s', (_, lines) => {
  const table = underAttack(HIT, ...lines);
  const names = table.order;
  table.say('ann: /react use Shield');
  expect(table.who('Bob')).toMatchObject({ hp: 20, reactionSpent: true });
  expect(table.order).toEqual(names);
});

test('a character who came back since the hit is there as they were', () => {
  const table = underAttack(
    'dan: /join name:Dan hp:7/10 initiative:3',
    'dan: /leave',
    HIT,
    'dan: /join name:Dan initiative:3',
    '/damage 2 to Dan',
  );
  table.say('ann: /react use Shield');
  expect([table.who('Bob').hp, table.who('Dan').hp]).toEqual([20, 5]);
});

test('a typed concentration save lapses with the hit that called for it', () => {
  const table = fight();
  table.say(
    'ann: /cast target:Cleo condition:blessed concentration:true',
    '/next',
    HIT,
    'ann: /save kind:concentration roll:2',
  );
  expect(table.who('Cleo').blessed).toBe(0);
  expect(table.say('ann: /react use ac:5').text).toMatch(/No longer needed: \/save/);
  expect(table.who('Cleo').blessed).toBe(1);
});

test.each(['ann: /attack target:Orc total:15 damage:4', 'ann: /react use Counterspell'])(
  'no Shield after %s',
  (line) => {
    expect(underAttack(HIT, line).refused('ann: /react use Shield')).toMatch(/That reaction went on/);
  },
);

test.each([
  ['a natural 20', 'roll:20 bonus:-6'],
  ['a total that equals the new AC', 'total:17'],
])('%s still hits, so the reaction answers the next attack', (_, first) => {
  const table = underAttack(
    '/combat settings tokens:false',
    `/attack Bob ${first} damage:3`,
    '/attack Bob total:13 damage:5',
  );
  table.say('ann: /react use ac:5 once:true');
  expect(table.who('Bob').hp).toBe(17);
});

test('a condition that has been cleared since is not asked about', () => {
  const table = underAttack(HIT, '/apply blinded on Bob', '/apply deafened on Bob', '/clear blinded');
  expect(buttonsOf(table.say('ann: /react use Shield').posted).map(({ label }) => label)).toEqual([
    'Remove Deafened',
    'Keep Deafened',
  ]);
});

test('a player cannot undo a late reaction that had to roll a die', () => {
  const table = underAttack('/apply poisoned on Cleo', '/attack Cleo total:15 damage:90', '/next');
  table.dice(3).say('cy: /react use Shield');
  expect(table.refused('cy: /undo')).toMatch(/rolled dice/);
});

test('a character that has left and been played elsewhere is not put back as it was', () => {
  const table = underAttack(HIT, 'cy: /leave');
  table.channel = 'cave';
  table.say('/combat start', 'cy: /join Cleo initiative:1', '/damage 9 to Cleo', 'cy: /leave');
  table.channel = 'table';
  table.say('ann: /react use Shield');
  expect(table.say('cy: /character list').text).toMatch(/Cleo 21\/30/);
});

test('a turn that is given back does not count a second round off a duration', () => {
  const table = underAttack('/next', '/apply blinded on Orc for 3', '/next', '/next');
  table.say('/attack Cleo total:15 damage:90', '/next', 'ann: /attack Orc total:14 damage:7');
  table.say('cy: /react use Shield', '/next');
  expect([table.turn, table.condition('Orc', 'blinded')?.lasts]).toEqual(['3 Cleo', '2 rounds']);
});
