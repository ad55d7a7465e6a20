// Weapon Mastery, Metamagic and the features of higher levels.
import { expect, test } from 'vitest';
import { buttonsOf } from '../support/table.ts';
import { left, withHero } from './support.ts';

const STRONG = 'abilities:18 14 16 10 10 16';
const dealt = (table, name = 'Dummy') => 900 - table.who(name).hp;
const held = (table, name = 'Dummy') => table.who(name).conditions.map((one) => one.name);
const master = (attacks) => withHero(`class:fighter 1 ${STRONG} attacks:${attacks}`, '2024');
const sorcerer = (edition) => withHero(`class:sorcerer 9 ${STRONG}`, edition);
const SECOND = '/add name:Other hp:900 ac:5 initiative:0 saves:fort -20, reflex -20, will -20';
const FRIEND = 'cy: /join name:Pal hp:900 initiative:0';

test.each([
  ['Longsword', ['Sapped']],
  ['Longbow', ['Hampered']],
  ['Maul', ['Prone']],
  ['Rapier', ['Vexed']],
])('a hit with a mastered %s gives %j', (weapon, effects) => {
  const table = master(weapon);
  table.say('ann: /attack Dummy roll:10');
  expect(held(table)).toEqual(effects);
});

test('only the first weapons are mastered, and none in 2014', () => {
  const [table, old] = [master('Club; Dagger; Mace; Rapier'), withHero(`class:fighter 1 ${STRONG} attacks:Rapier`)];
  for (const one of [table, old]) one.say('ann: /attack Dummy with:Rapier roll:10');
  expect([held(table), held(old)]).toEqual([[], []]);
});

test('Graze deals the modifier on a miss, unless the weapon cannot hurt', () => {
  const table = master('Greatsword');
  table.say('/add Werewolf', 'ann: /attack Dummy, Werewolf roll:1, 1');
  expect([dealt(table), table.who('Werewolf').hp]).toEqual([4, 58]);
});

test('Cleave is offered even after a kill, once a turn, and adds no modifier', () => {
  const table = master('Greataxe');
  const hit = table.say('/add Gnat hp:1 ac:1', 'ann: /attack Gnat roll:10');
  table.pick(table.press('ann', /Cleave/, hit), 'Dummy');
  expect(dealt(table)).toBe(2);
  table.say(SECOND);
  expect(buttonsOf(table.say('ann: /attack Dummy roll:10').reply).filter(({ label }) => /Cleave/.test(label))).toEqual(
    [],
  );
});

test('Nick leaves the bonus action', () => {
  const table = master('Scimitar; Dagger off-hand');
  table.say('ann: /attack Dummy with:Dagger roll:10');
  expect(table.who('Hero').left.bonusAction).toBe(1);
});

test.each([
  ['2014', 'quickened fireball on Dummy', 7, /Quickened/],
  ['2014', 'twinned haste on Dummy, Hero', 6, /^(?![\s\S]*Whether it may)/],
  ['2014', 'fireball on Dummy with heightened spell', 6, /disadvantage \(Heightened Spell\)/],
  ['2024', 'fireball heightened on Dummy', 7, /disadvantage \(Heightened Spell\)/],
  ['2014', 'extended bless on Hero', 8, /20 rounds|2 minutes/],
  ['2014', 'empowered fireball on Dummy', 8, /8d6rol3/],
  ['2024', 'transmuted fireball on Dummy type:cold', 8, /16 cold/],
  ['2024', 'seeking fire bolt on Dummy roll:15', 9, /a hit/],
  ['2024', 'seeking fire bolt on Dummy roll:1', 8, /a hit/],
])('in %s, %s leaves %i points', (edition, line, points, told) => {
  const table = sorcerer(edition);
  expect(table.say(`ann: /cast ${line}`).text).toMatch(told);
  expect(left(table)['sorcery-points']).toBe(points);
});

test('Metamagic that does not fit, or cannot be paid for, spends nothing', () => {
  const table = sorcerer('2014');
  expect(table.refused('ann: /cast twinned fireball on Dummy')).toMatch(/one other creature/);
  expect(table.refused('ann: /cast twinned fire bolt on Dummy, Dummy')).toMatch(/second target/);
  expect(table.refused('ann: /cast careful fireball on Dummy')).toMatch(/no ally/);
  table.say('ann: /resource sorcery points left:1');
  expect(table.refused('ann: /cast quickened fireball on Dummy')).toMatch(/has 1 of Sorcery Points left/);
});

test('Metamagic can be readied, and is paid for with the next spell alone', () => {
  const table = sorcerer('2014');
  table.say('ann: /use metamagic quickened', 'ann: /cast fireball on Dummy');
  expect(table.who('Hero').left).toMatchObject({ action: 1, bonusAction: 0 });
  table.say('ann: /cast fire bolt on Dummy');
  expect(left(table)['sorcery-points']).toBe(7);
});

test.each([
  ['sorcerer 5', '2014', 'careful ', 8],
  ['sorcerer 5', '2024', 'careful ', 0],
  ['wizard 6 evocation', '2014', '', 0],
  ['wizard 6', '2014', '', 16],
])("a %s's %s %sfireball deals an ally %i", (classes, edition, word, damage) => {
  const table = withHero(`class:${classes} ${STRONG}`, edition);
  table.say(FRIEND, `ann: /cast ${word}fireball on Dummy, Pal`);
  expect([dealt(table), dealt(table, 'Pal')]).toEqual([16, damage]);
});

test('Overchannel deals the most, and hurts from its second use', () => {
  const table = withHero(`class:wizard 14 evocation ${STRONG} hp:100`);
  table.say('ann: /cast overchannel fireball on Dummy', 'ann: /cast overchannel fireball on Dummy');
  expect([dealt(table), table.who('Hero').hp]).toEqual([96, 100 - 6 * 2]);
});

test('Elemental Affinity adds to one ray, and Innate Sorcery to the DC', () => {
  const table = withHero(`class:sorcerer 6 draconic fire ${STRONG}`, '2024');
  table.say('ann: /cast scorching ray on Dummy roll:15, 15, 15', 'ann: /use innate sorcery');
  expect(dealt(table)).toBe(3 * 4 + 3);
  expect(table.say('ann: /cast shatter on Dummy').text).toContain('DC 15');
});

test('Cunning Strike trades a die of the one Sneak Attack of the turn', () => {
  const table = withHero('class:rogue 5 abilities:10 18 14 10 16 10 attacks:Dagger', '2024');
  const attack = 'ann: /attack Dummy roll:15 ally:true distance:5';
  table.say('ann: /use cunning strike trip', attack, attack);
  expect([dealt(table), held(table)]).toEqual([6 + 4 + 6, ['Prone']]);
});

test('Brutal Strike gives up the advantage of one attack', () => {
  const table = withHero(`class:barbarian 9 ${STRONG} attacks:Greataxe`, '2024');
  table.say('ann: /use brutal strike hamstring');
  table.dice().say('ann: /attack Dummy x2');
  expect([table.rolled, held(table)]).toEqual([[20, 12, 10, 20, 20, 12], ['Hamstrung']]);
});

test('Frenzy of 2014 exhausts as the rage ends', () => {
  const table = withHero(`class:barbarian 3 berserker ${STRONG}`);
  table.say('ann: /use rage', 'ann: /use frenzy', 'ann: /clear rage');
  expect(table.who('Hero')).toMatchObject({ fatigue: 1, strife: 1 });
});

test('Destroy Undead goes by CR', () => {
  const table = withHero(`class:cleric 5 ${STRONG}`);
  table.say('/add Zombie', '/add Ghoul', 'ann: /use turn undead on Zombie, Ghoul');
  expect([table.who('Zombie').life, held(table, 'Ghoul')]).toEqual(['dead', ['Turned']]);
});

test('Preserve Life heals to half, and Blessed Healer only when another is healed', () => {
  const table = withHero(`class:cleric 6 life ${STRONG} hp:10/40`);
  table.say(FRIEND, '/damage 800 to Pal', 'ann: /use preserve life on Hero, Pal');
  expect([table.who('Hero').hp, table.who('Pal').hp]).toEqual([20, 120]);
  table.say('ann: /cast cure wounds on Pal', 'ann: /cast cure wounds on Hero');
  expect(table.who('Hero').hp).toBe(20 + 3 + 5);
});

test.each([
  ['Yes', 0],
  ['No', 1],
])('Aura of Courage, for an ally within it: %s', (answer, frightened) => {
  const table = withHero(`class:paladin 10 ${STRONG}`);
  table.pick(table.say(FRIEND, '/cast fear on Pal by:Dummy dc:20 as:free'), answer);
  expect(table.who('Pal').frightened).toBe(frightened);
});

test("a ranger's mark gives advantage and a d10, and outlasts damage", () => {
  const table = withHero(`class:ranger 20 ${STRONG} attacks:Dagger`, '2024');
  table.say('ann: /use favored enemy on Dummy');
  expect(table.say('/damage 30 to Hero').text).not.toMatch(/concentrat/i);
  table.dice().say('ann: /attack Dummy');
  expect(table.rolled).toEqual([20, 20, 4, 10]);
});

test.each([
  ['rogue 11 skills:stealth +6', 'stealth', 16],
  ['rogue 11 skills:stealth +6', 'arcana', 2],
  ['bard 5 skills:stealth +5', 'stealth', 7],
  ['bard 5 skills:stealth +5', 'arcana', 3],
  ['barbarian 18', 'athletics', 18],
])("a %s's %s check on a 2 is %i", (options, skill, total) => {
  const table = withHero(`${STRONG} class:${options}`);
  expect(table.say(`ann: /check ${skill}`).text).toContain(`check: ${total} (`);
});

test('Perfect Focus returns points with initiative', () => {
  const table = withHero(`class:monk 15 ${STRONG}`, '2024');
  table.say('ann: /resource focus points left:1', '/initiative target:Hero');
  expect(left(table)['focus-points']).toBe(4);
});

test('Hurl Through Hell of 2014 hurts as its target returns', () => {
  const table = withHero(`class:warlock 14 fiend ${STRONG}`);
  table.say('ann: /use hurl through hell on Dummy');
  expect([table.next(2) && dealt(table), table.next() && dealt(table)]).toEqual([0, 20]);
});

test('Song of Rest adds one die for whoever spends hit dice', () => {
  const table = withHero(`class:bard 9 ${STRONG} hp:10/90`);
  table.dice().say('/endcombat', '/rest short dice:2');
  expect(table.rolled).toEqual([8, 8, 8]);
  expect(table.who('Hero').hp).toBe(10 + 5 + 5 + 2);
});

test('nobody is asked about an aura for an ally whom the spell spares', () => {
  const table = withHero(`class:wizard 6 evocation, paladin 6 ${STRONG}`);
  expect(table.say(FRIEND, 'ann: /cast fireball on Dummy, Pal dc:15').asks).toBe(false);
});

test('losing a turn to Command ends no rage, and being knocked out ends its frenzy too', () => {
  const table = withHero(`class:barbarian 3 berserker ${STRONG}`);
  expect(table.refused('ann: /use frenzy')).toMatch(/Rage/);
  table.say('ann: /use rage', 'ann: /use frenzy', '/next', '/cast command halt on Hero dc:20', '/next');
  expect(held(table, 'Hero')).toEqual(['Rage', 'Frenzy', 'Obeying']);
  table.say('/apply unconscious on Hero');
  expect(table.who('Hero').fatigue).toBe(1);
});

test('Horde Breaker is one free attack a turn', () => {
  const table = withHero(`class:ranger 3 horde breaker ${STRONG} attacks:Longbow`);
  table.say('ann: /use horde breaker on Dummy roll:10');
  expect([dealt(table), table.who('Hero').left.action]).toEqual([4, 1]);
  expect(table.refused('ann: /use horde breaker on Dummy')).toMatch(/no use/);
});

test('Multiattack Defense hinders whoever has hit, for the rest of the turn', () => {
  const table = withHero(`class:ranger 7 hunter multiattack defense ${STRONG} ac:12`);
  table.say('/next', '/attack Hero, Hero bonus:0 damage:1 roll:15, 15');
  expect(table.who('Hero').maxHp - table.who('Hero').hp).toBe(1);
});

test.each([
  ['wizard', false],
  ['cleric', true],
])('a %s with no AC given has 10 plus Dexterity, and is told of armor: %s', (name, isTold) => {
  const table = withHero('hp:5');
  const { text } = table.say(`cy: /join Mira class:${name} 5 ${STRONG}`);
  expect([table.who('Mira').ac, /no armor/.test(text)]).toEqual([12, isTold]);
});
