import { expect, test } from 'vitest';
import { rollOf } from '../support/rolls.ts';
import { buttonsOf, plainFight, type TestTable } from '../support/table.ts';

const tokensOn = (table: TestTable, name = 'Orc') =>
  table
    .who(name)
    .conditions.map(({ id, stacks }) => `${id} ${stacks}`)
    .sort()
    .join(', ');

test.each([
  ['roll:12', 60],
  ['roll:13', 57],
  ['roll:1 bonus:30', 60],
  ['roll:20 bonus:-20', 55],
  ['total:13', 57],
  ['total:5 critical:true', 55],
])('against AC 13, %s leaves %i HP', (roll, hp) => {
  expect(plainFight(`/attack Orc damage:1d6+1 ${roll}`).who('Orc').hp).toBe(hp);
});

test.each([
  ['corroded', 11, 30],
  ['slowed', 11, 15],
  ['hastened', 15, 60],
  ['disarmed 3', 7, 30],
  ['hobbled 2', 13, 10],
  ['hobbled 4', 13, 0],
  ['encumbered', 13, 20],
  ['heavily encumbered', 13, 10],
  ['immobilized', 13, 0],
  ['restrained', 13, 0],
  ['grappled', 13, 0],
  ['frozen', 13, 0],
])('%s makes AC %i and speed %i', (condition, ac, speed) => {
  expect(plainFight(`/apply ${condition} on Orc`).who('Orc')).toMatchObject({ ac, speed });
});

test('AC changes add; speed loses flat amounts first, and no bonus helps the immobilized', () => {
  const table = plainFight(
    '/apply slowed on Orc',
    '/apply corroded on Orc',
    '/apply hobbled on Orc',
    '/apply haste on Bob',
    '/apply immobilized on Bob',
  );
  expect(table.who('Orc')).toMatchObject({ ac: 9, speed: 10 });
  expect(table.who('Bob').speed).toBe(0);
});

test('a hit on the helpless is critical from within 5 ft, and a miss is still a miss', () => {
  const table = plainFight('/combat settings tokens:false', '/apply helpless on Orc');
  const lost = ['roll:13 distance:5', 'roll:13 distance:10', 'roll:12 distance:5'].map(
    (roll) => table.say(`/attack Orc damage:1d6 ${roll}`) && table.who('Orc').hp,
  );
  expect(lost).toEqual([56, 54, 54]);
});

test('Weakened halves attacks before resistance, and not spells that make no attack', () => {
  const table = plainFight('/apply weakened on Bob', '/edit Orc resist:fire', '/attack Orc roll:13 damage:11 fire');
  expect(table.who('Orc').hp).toBe(58);
  table.say('/attack Orc roll:13 damage:9 spell:true', '/cast Orc damage:9');
  expect(table.who('Orc').hp).toBe(45);
});

test("Sneak Attack takes the weapon's type, and is doubled with it", () => {
  expect(plainFight().say('/attack Orc roll:20 damage:1d8+3 piercing extra:2d6').text).toMatch(/takes 15 piercing/);
});

test('the grappled have disadvantage against all but the grappler, unless also restrained', () => {
  const table = plainFight('/apply grappled on Bob from Orc');
  expect([rollOf(table, '/attack Orc bonus:0'), rollOf(table, '/attack Cleo bonus:0')]).toEqual([
    'plain',
    'disadvantage',
  ]);
  table.say('/apply restrained on Bob');
  expect(rollOf(table, '/attack Orc bonus:0')).toBe('disadvantage');
});

test.each([
  ['roll:17 token:pained', ''],
  ['roll:18 token:pained', 'pained 1'],
  ['roll:18 ability:con token:staggered', 'staggered 1'],
  ['roll:18 ability:dex token:hobbled', 'hobbled 1'],
  ['roll:18 ability:cha token:disarmed', 'disarmed 1'],
  ['roll:18 spell:true', 'pained 1'],
  ['total:22 token:pained', 'pained 1'],
  ['total:23 token:pained', 'bleeding-token 1, pained 1'],
  ['total:23 spell:true', 'bleeding-token 1, pained 1'],
  ['roll:20 token:staggered', 'bleeding-token 1, staggered 1'],
  ['roll:20 bonus:-3', 'bleeding-token 1'],
  ['roll:1 bonus:30', ''],
])('against AC 13, %s earns: %s', (roll, tokens) => {
  expect(tokensOn(plainFight(`/attack Orc ${roll}`))).toBe(tokens);
});

test('a hit or a spell that the target is wholly immune to earns none', () => {
  expect(
    tokensOn(
      plainFight(
        '/edit Orc immune:fire',
        '/attack Orc roll:20 damage:5 fire',
        '/cast Orc save:dex 15 roll:1 damage:5 fire',
        '/next',
      ),
    ),
  ).toBe('');
});

test('it is the whole of an attack that Weakened halves', () => {
  expect(plainFight('/apply weakened on Bob', '/attack Orc roll:13 damage:3 slashing + 3 fire').who('Orc').hp).toBe(57);
});

test('a token that the ability does not allow is refused before the roll', () => {
  expect(plainFight().refused('/attack Orc bonus:0 ability:str token:hobbled')).toMatch(
    /staggered or pained, not hobbled/,
  );
});

test('buttons ask the attacker for their choice, once', () => {
  const table = plainFight();
  const hit = table.say('ann: /attack Orc roll:18 ability:dex');
  expect(buttonsOf(hit.reply).map(({ label }) => label)).toEqual(['Disarmed', 'Hobbled']);
  expect(table.refused(() => table.press('cy', /Hobbled/, hit))).toMatch(/attacker's/);
  table.press('ann', /Hobbled/, hit);
  expect(table.refused(() => table.press('ann', /Disarmed/, hit))).toMatch(/has been made/);
  expect(tokensOn(table)).toBe('hobbled 1');
});

test.each([
  ['ann: /attack Orc roll:18', 'ann: /check arcana', 'staggered 1'],
  ['ann: /attack Orc roll:18 ability:dex', '/next', 'disarmed 1'],
  ['cy: /attack Orc roll:18', '/next', 'staggered 1'],
  ['ann: /attack Orc roll:18 ability:dex', 'ann: /attack Orc roll:16 token:pained', 'disarmed 1, pained 1'],
])('unanswered after %s, it is settled by %s', (attack, then, tokens) => {
  expect(tokensOn(plainFight(attack, then))).toBe(tokens);
});

test("the CR shortcut spares monsters below the attacker's level, when it is on", () => {
  const table = plainFight(
    '/edit Bob level:3',
    '/edit Orc cr:2',
    '/add Ogre hp:60 ac:13 cr:3',
    '/attack Orc roll:18 token:pained',
    '/combat settings crshortcut:true',
  );
  table.say('/attack Orc, Ogre roll:18, 18 token:pained');
  expect([tokensOn(table), tokensOn(table, 'Ogre')]).toEqual(['pained 1', 'pained 1']);
});

test("each token ends with its own end of the target's next turn", () => {
  const table = plainFight('/apply disarmed 2 on Orc', '/next', '/apply disarmed on Orc', '/next');
  expect(table.who('Orc')).toMatchObject({ disarmed: 1, ac: 11 });
  table.next(3);
  expect(table.who('Orc').disarmed).toBe(0);
});

test("a player learns of a hit, and not of the monster's AC; nor of a monster's bonus", () => {
  const table = plainFight('/edit Orc ac:17', '/apply slowed on Orc');
  expect(table.say('ann: /attack Orc total:16').text.split('\n')[0]).toBe('⚔️ Bob attacks Orc: 16 (16 entered), a hit.');
  const back = table.say('/attack Bob by:Orc bonus:11 damage:1');
  expect(back.kind).toBe('private');
  expect(back.publicText).toMatch(/^⚔️ Orc attacks Bob: 13 against AC 12, a hit/);
});

test('a hidden attacker is "something", and gives nothing else away', () => {
  const table = plainFight('/add Lurker hp:9 hidden:true attacks:Sting +17 3 poison', '/apply invisible on Lurker');
  const { posted, publicText } = table.say('/attack Bob by:Lurker with:Sting');
  expect(publicText).toMatch(/^⚔️ Something attacks Bob: 19 against AC 12, a hit/);
  expect(JSON.stringify(posted)).not.toMatch(/Lurker|Sting|Invisible|Staggered/);
});
