import { expect, test } from 'vitest';
import { plainFight } from '../support/table.ts';

test("damage is rolled once, and each target's save halves it before resistance", () => {
  const table = plainFight('/edit Orc resist:fire');
  table.dice(6, 5).say('/cast Orc, Cleo save:dex dc:12 damage:2d6 fire roll:12, 11');
  expect([table.who('Orc').hp, table.who('Cleo').hp]).toEqual([58, 19]);
});

test.each([
  ['cantrip:true', 60],
  ['cantrip:true half:true', 56],
  ['half:false', 60],
])('on a successful save, %s leaves %i', (option, hp) => {
  expect(plainFight(`/cast Orc save:will 10 damage:9 roll:10 ${option}`).who('Orc').hp).toBe(hp);
});

test.each([
  [11, 'damage:1', 0, 0],
  [10, 'damage:1', 1, 0],
  [6, 'damage:1', 1, 0],
  [5, 'damage:1', 1, 1],
  [1, 'condition:slowed', 0, 0],
])('against DC 15, a %i with %s earns %i pained and %i bleeding', (roll, effect, pained, bleeding) => {
  expect(plainFight(`/cast Orc save:reflex dc:15 roll:${roll} ${effect}`).who('Orc')).toMatchObject({
    pained,
    'bleeding-token': bleeding,
  });
});

test('only those who fail gain the condition, tied to the caster', () => {
  const table = plainFight('/cast Orc, Cleo save:will 12 roll:3,12 condition:slowed concentration:true');
  expect([table.who('Orc').slowed, table.who('Cleo').slowed]).toEqual([1, 0]);
  table.say('/cast Cleo condition:slowed concentration:true');
  expect([table.who('Orc').slowed, table.who('Cleo').slowed]).toEqual([0, 1]);
  table.say('ann: /clear concentration');
  expect(table.who('Cleo').slowed).toBe(0);
});

test('a spell with no condition can be concentrated on too', () => {
  const table = plainFight('/cast name:Frost Nova concentration:true', '/next', '/damage 2 to Bob');
  expect(table.say('ann: /save concentration roll:9').text).toMatch(/stops concentrating on Frost Nova/);
});

test('a repeated save can be rolled by its player, in place of the one at the end of the turn', () => {
  const table = plainFight(
    '/cast Cleo save:wis 12 roll:3 condition:slowed repeat:true',
    '/next',
    '/next',
    'cy: /save will against:slowed roll:11',
  );
  expect(table.refused('cy: /save will against:slowed roll:20')).toMatch(/has rolled that save/);
  expect(table.next().text).not.toMatch(/save to end/);
  table.say('/next', '/next', 'cy: /save will against:slowed roll:12');
  expect(table.who('Cleo').slowed).toBe(0);
});

test('the DM adds a hidden target afterwards, to the same dice', () => {
  const table = plainFight('/add Lurker hp:40 hidden:true');
  table.dice(6, 5).say('ann: /cast Orc save:reflex 12 damage:2d6 roll:11', '/heal 1 to Bob');
  expect(table.say('/cast Lurker late:true roll:15').posted).toBeUndefined();
  expect(table.who('Lurker').hp).toBe(35);
  expect(table.refused('ann: /cast Orc late:true')).toMatch(/Only the DM/);
});

test('Stupefied lowers spell DCs by 5, and allows only cantrips', () => {
  const table = plainFight('/apply stupefied on Bob', '/edit Bob spelldc:15');
  for (const line of ['/cast Orc damage:1', '/attack Orc spell:true', '/aid lesser-restoration target:Bob']) {
    table.say('/apply poisoned on Bob');
    expect(table.refused(line)).toMatch(/cantrip.*Stupefied/);
  }
  expect(table.say('/cast Orc save:will roll:10 cantrip:true').text).toMatch(/DC 10 \(−5 Stupefied\)[\s\S]*success/);
});

test.each(['restrained', 'grappled'])('%s forbids somatic spells, unless the DM insists', (condition) => {
  const table = plainFight(`/apply ${condition} on Bob`);
  expect(table.refused('ann: /cast Orc damage:1 somatic:true')).toMatch(
    new RegExp(`somatic components while ${condition}`, 'i'),
  );
  expect(table.refused('ann: /cast Orc damage:1 force:true')).toMatch(/Only the DM/);
  table.say('ann: /cast Orc damage:1 somatic:false', '/cast Orc damage:1 force:true');
  expect(table.who('Orc').hp).toBe(58);
});

test('Withered takes the necrotic damage that came with it', () => {
  const table = plainFight('/edit Orc resist:necrotic', '/cast Orc damage:12 necrotic + 3 cold condition:withered');
  expect(table.who('Orc')).toMatchObject({ hp: 51, maxHp: 54 });
});

test.each([
  ['/cast Orc dc:12 damage:3', /Give save too/],
  ['/cast Orc, Cleo save:will 12 roll:4', /1 roll for 2 targets/],
  ['/cast Orc duration:3', /for a condition/],
  ['/cast Orc late:true', /no recent/],
])('%s is refused', (line, cause) => {
  expect(plainFight().refused(line)).toMatch(cause);
});
