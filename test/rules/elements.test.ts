// Fire, acid, frost, lightning and decay.
import { expect, test } from 'vitest';
import { fight, plainFight } from '../support/table.ts';

test.each([
  ['bleeding', 'slashing'],
  ['corroded', 'acid'],
  ['poisoned', 'poison'],
])('%s deals 1d4 %s as each turn starts', (condition, type) => {
  const table = plainFight(`/apply ${condition} on Orc`).dice(3);
  expect(table.next().text).toContain(`Orc takes 3 ${type}`);
  expect(table.rolled).toEqual([4]);
});

test('a burning grappler passes its amount on, and a burning victim does not', () => {
  const table = plainFight(
    '/apply burning 2d6 on Bob',
    'ann: /apply grappled on Orc',
    '/apply grappled on Bob from Cleo',
  );
  expect([table.condition('Orc', 'burning')?.dice, table.who('Cleo').burning]).toEqual(['2d6', 0]);
});

test.each(['/apply paralyzed on Bob', '/damage 20 to Bob', '/remove Bob'])('a grapple ends with %s', (line) => {
  const table = plainFight('/apply grappled on Orc from Bob');
  expect(table.who('Orc').grappled).toBe(1);
  table.say(line);
  expect(table.who('Orc')).toMatchObject({
    grappled: 0,
    restrained: 0,
    immobilized: 0,
  });
});

test("a monster's grapple ends with the fight, and a dazed one's holds", () => {
  const table = plainFight('/apply grappled on Bob from Orc', '/apply dazed on Orc');
  expect(table.who('Bob').grappled).toBe(1);
  table.say('/endcombat');
  expect(table.who('Bob').grappled).toBe(0);
});

test('acid steps corrosion from d4 to d12 and no further; its own tick and resisted-away acid do not', () => {
  const table = plainFight('/apply corroded on Orc', '/next', '/damage 0 acid to Orc', '/damage 5 fire to Orc');
  const dice = Array.from(
    { length: 6 },
    () => [table.condition('Orc', 'corroded')?.dice, table.say('/damage 1 acid to Orc')][0],
  );
  expect(dice).toEqual(['1d4', '1d6', '1d8', '1d10', '1d12', '1d12']);
});

test('corrosion gained again keeps the die that it has grown to', () => {
  const table = plainFight('/apply corroded on Orc for 1', '/damage 1 acid to Orc', '/apply corroded on Orc for 5');
  table.next(6);
  expect(table.condition('Orc', 'corroded')?.dice).toBe('1d6');
});

test('acid restores the duration that corrosion was given', () => {
  const table = plainFight('/apply corroded 3 on Orc for 2');
  table.next(4);
  table.say('/damage 1 acid to Orc');
  table.next(12);
  expect(table.who('Orc')).toMatchObject({ hp: 60 - 4 * 3 - 1, corroded: 0 });
});

test('frostbite is 2 stacks unless stated, doubled on the wet, and ended by Burning, which it does not put out', () => {
  const table = plainFight(
    '/apply wet on Cleo',
    '/apply burning on Bob',
    '/apply frostbite on everyone',
    '/apply frostbite 3 on Orc',
  );
  expect(['Bob', 'Orc', 'Cleo'].map((name) => table.who(name).frostbite)).toEqual([2, 5, 4]);
  table.say('/apply burning on Orc');
  expect([table.who('Orc').frostbite, table.who('Bob').burning]).toEqual([0, 1]);
});

test.each([
  ['/attack Orc bonus:0', 5],
  ['/attack Orc, Cleo bonus:0', 10],
  ['/attack Orc spell:true somatic:true bonus:0', 5],
  ['/cast Orc somatic:true', 5],
  ['/cast Orc somatic:false', 0],
  ['/do action', 0],
  ['/check arcana', 0],
])('with 3 stacks of frostbite, %s costs %i cold', (line, damage) => {
  expect(plainFight('/apply frostbite 3 on Bob', line).who('Bob').hp).toBe(20 - damage);
});

test.each([
  [[], 4],
  [['move'], 4],
  [['move-over-half'], 3],
  [['move-full'], 3],
  [['warm-up'], 3],
  [['warm-up', 'move-full'], 3],
])('of 5 stacks, after %j, %i are left', (actions, left) => {
  const table = plainFight('/apply frostbite 5 on Bob', ...actions.map((action) => `/do ${action}`), '/next');
  expect(table.who('Bob').frostbite).toBe(left);
  table.next(3);
  expect(table.who('Bob').frostbite).toBe(left - 1);
});

test('ten stacks turn to Frozen, which gains no more', () => {
  const table = fight();
  table.say('/apply frostbite 9 on Orc');
  expect(table.who('Orc').frozen).toBe(0);
  table.say('/apply frostbite 1 on Orc', '/apply frostbite on Orc');
  expect(table.who('Orc')).toMatchObject({ frostbite: 0, frozen: 1, immobilized: 1, defenseless: 1, track: -3 });
});

test.each([
  ['bludgeoning', 50, 0],
  ['thunder', 50, 0],
  ['fire', 50, 0],
  ['slashing', 55, 1],
])('5 %s on the frozen leaves %i HP, and Frozen %i', (type, hp, frozen) => {
  expect(plainFight('/apply frozen on Orc', `/damage 5 ${type} to Orc`).who('Orc')).toMatchObject({ hp, frozen });
});

test('fire that does no damage does not break the ice', () => {
  expect(plainFight('/edit Orc immune:fire', '/apply frozen on Orc', '/damage 5 fire to Orc').who('Orc').frozen).toBe(
    1,
  );
});

test('the ice gives way to Athletics DC 15, or to 15 damage in all, which does not hurt', () => {
  const table = plainFight(
    '/apply frozen on Bob, Cleo',
    '/aid break-ice target:Bob roll:14',
    '/aid break-ice target:Cleo amount:9 fire',
    '/aid break-ice target:Cleo amount:5',
  );
  expect([table.who('Bob').frozen, table.who('Cleo').frozen]).toEqual([1, 1]);
  expect(table.refused('/aid break-ice target:Cleo amount:9 slashing')).toMatch(/bludgeoning or fire/);
  table.say('/aid break-ice target:Bob roll:15', '/aid break-ice target:Cleo amount:1 bludgeoning');
  expect([table.who('Bob').frozen, table.who('Cleo').frozen, table.who('Cleo').hp]).toEqual([0, 0, 30]);
});

test('wet ends Corroded too, and ends after a full move but not a shorter one', () => {
  const table = plainFight('/apply corroded on Bob', '/apply wet on Bob', '/do move-over-half');
  expect(table.who('Bob')).toMatchObject({ corroded: 0, wet: 1 });
  table.press('ann', /full speed/, table.say('ann: /status'));
  expect(table.who('Bob').wet).toBe(0);
});

test.each([
  [1, 'north'],
  [4, 'south-east'],
  [8, 'north-west'],
])('the shocked drop an item: %i is %s', (face, direction) => {
  const table = plainFight().dice(face);
  expect(table.say('/apply shocked on Orc').text).toContain(`5 ft to the ${direction} (1d8: ${face})`);
  expect([table.rolled, table.who('Orc').rattled]).toEqual([[8], 1]);
});

test('Withered adds up, never takes the maximum below 1, halves healing, and gives the maximum back', () => {
  const table = plainFight(
    '/apply withered 4 on Bob',
    '/apply withered 3 on Bob',
    '/damage 10 to Bob',
    '/heal 7 to Bob',
    '/heal 5 temp to Bob',
  );
  expect(table.who('Bob')).toMatchObject({ hp: 6, maxHp: 13, tempHp: 5 });
  table.say('/apply withered 99 on Bob');
  expect(table.who('Bob')).toMatchObject({ hp: 1, maxHp: 1, life: 'up' });
  table.say('/aid greater-restoration target:Bob by:Cleo');
  expect(table.who('Bob')).toMatchObject({ hp: 1, maxHp: 20, withered: 0 });
});

test('the petrified resist all damage, and poison cannot touch them', () => {
  const table = plainFight('/apply petrified on Orc', '/damage 9 force + 9 poison to Orc', '/apply poisoned on Orc');
  expect(table.who('Orc')).toMatchObject({ hp: 56, poisoned: 0, incapacitated: 1 });
});

test.each([
  ['burning', /bright light 5 ft, dim light 10 ft/],
  ['restrained', /If it is flying, it falls/],
  ['grappled', /drag it, at double the movement/],
  ['downed', /drops what they hold/],
])('gaining %s mentions the effects that the bot does not track', (condition, words) => {
  expect(plainFight().say(`/apply ${condition} on Cleo`).text).toMatch(words);
});
