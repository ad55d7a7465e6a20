import { expect, test } from 'vitest';
import { buttonsOf } from '../support/table.ts';
import { left, sheetOf, withHero } from './support.ts';

const STRONG = 'abilities:18 14 16 10 10 16';
const NIMBLE = 'abilities:10 18 14 10 16 10';
const dealt = (table: ReturnType<typeof withHero>, name = 'Dummy') => 900 - (table.who(name).hp ?? 0);

test('Rage is counted, adds to Strength attacks, and halves weapon damage', () => {
  const table = withHero(`class:barbarian 5 ${STRONG} attacks:Greataxe; Longbow`);
  expect(table.who('Hero')).toMatchObject({ ac: 15, speed: 40, left: { attacks: 2 } });
  expect(table.say('ann: /use rage', 'ann: /attack Dummy with:Greataxe roll:10').text).toContain('Rage');
  table.say('ann: /attack Dummy with:Longbow roll:10', '/damage 10 slashing to Hero');
  expect([dealt(table), table.who('Hero').hp, left(table).rage]).toEqual([8 + 4, 50, 2]);
});

test('Reckless Attack gives advantage both ways, and Brutal Critical one more die', () => {
  const table = withHero(`class:barbarian 9 ${STRONG} attacks:Greataxe`);
  table.say('ann: /use reckless attack');
  table.dice(3, 20).say('ann: /attack Dummy');
  expect(table.rolled).toEqual([20, 20, 12, 12, 12]);
  expect(table.say('/next', '/attack Hero bonus:0 damage:1').text).toContain("advantage (target's Reckless)");
});

test('Relentless Rage keeps a raging barbarian up', () => {
  const table = withHero(`class:barbarian 11 ${STRONG} hp:20`);
  table.say('ann: /use rage');
  table.dice(10).say('/damage 25 fire to Hero');
  expect(table.who('Hero')).toMatchObject({ hp: 1, life: 'up' });
});

test('Sneak Attack comes once a turn, with a fitting weapon', () => {
  const table = withHero(`class:rogue 5 ${NIMBLE} attacks:Rapier; Mace`);
  table.say('ann: /attack Dummy with:Mace roll:15 ally:true');
  expect(table.say('ann: /attack Dummy with:Rapier roll:15 ally:true').text).toContain('Sneak Attack');
  table.say('ann: /attack Dummy with:Rapier roll:15 ally:true');
  expect(dealt(table)).toBe(2 + 12 + 6);
});

test('Cunning Action takes the bonus action, and Evasion halves a failed save', () => {
  const table = withHero(`class:rogue 7 ${NIMBLE} hp:50`);
  table.say('ann: /use cunning action dash');
  expect(table.who('Hero').left).toMatchObject({ action: 1, bonusAction: 0 });
  table.say('/next', '/cast fireball on Hero dc:25');
  expect(table.who('Hero').hp).toBe(42);
});

test('Divine Smite is offered after a hit, takes a slot, and stops at 5d8', () => {
  const table = withHero(`class:paladin 2, sorcerer 9 ${STRONG} attacks:Longsword`);
  const hit = table.say('ann: /attack Dummy roll:15');
  expect(buttonsOf(hit.posted).some(({ label }) => /Smite/.test(label))).toBe(true);
  table.dice().say('ann: /use divine smite level:5');
  expect([dealt(table), left(table)['slot-5']]).toEqual([6 + 10, 1]);
  table.say('/undo');
  expect(left(table)['slot-5']).toBe(2);
});

test('Lay on Hands spends what it heals, and the aura adds to saves', () => {
  const table = withHero(`class:paladin 6 ${STRONG} hp:50`);
  table.say('/damage 20 to Hero', 'ann: /use lay on hands 12 on Hero');
  expect([table.who('Hero').hp, left(table)['lay-on-hands']]).toEqual([42, 18]);
  expect(table.refused('ann: /use lay on hands 19 on Hero')).toContain('Lay on Hands');
  expect(table.say('ann: /save will').text).toContain('+3 Aura of Protection');
});

test('Sacred Weapon spends Channel Divinity, and adds Charisma to attacks', () => {
  const table = withHero(`class:paladin 3 devotion ${STRONG} attacks:Longsword`);
  expect(table.say('ann: /use sacred weapon', 'ann: /attack Dummy roll:10').text).toContain('+3 Sacred Weapon');
  expect(left(table)['channel-divinity']).toBe(0);
});

test('Second Wind heals, and Action Surge gives a second Attack action', () => {
  const table = withHero(`class:fighter 5 champion ${STRONG} hp:50 attacks:Maul`);
  table.say('/damage 20 to Hero', 'ann: /use second wind', 'ann: /attack Dummy x2 roll:10, 10');
  expect(table.who('Hero')).toMatchObject({ hp: 37, left: { attacks: 0 } });
  expect(table.say('ann: /use action surge', 'ann: /attack Dummy roll:19').text).toMatch(/critical/i);
  expect(table.who('Hero').left).toMatchObject({ attacks: 1, action: 0 });
  expect(table.refused('ann: /use action surge')).toContain('Action Surge');
});

test.each([
  ['2014', 'ki', 6],
  ['2024', 'focus-points', 8],
])('a monk of %s strikes, stuns and flurries', (edition, ki, die) => {
  const table = withHero(`class:monk 5 ${NIMBLE}`, edition);
  expect(table.who('Hero')).toMatchObject({ ac: 17, speed: 40 });
  table.press('ann', /Stunning/, table.say('ann: /attack Dummy roll:15'));
  table.dice().say('ann: /use flurry of blows on Dummy roll:15, 15');
  expect([table.rolled, table.who('Dummy').dazed, left(table)[ki]]).toEqual([[die, die], 1, 3]);
});

test('Bardic Inspiration adds its die to one failed roll', () => {
  const table = withHero(`class:bard 5 ${STRONG}`);
  table.say('cy: /join name:Pal hp:10', 'ann: /use bardic inspiration on Pal');
  table.dice().say('cy: /save will dc:1', 'cy: /save will dc:30', 'cy: /save will dc:30');
  expect([table.rolled, left(table)['bardic-inspiration']]).toEqual([[20, 20, 8, 20], 2]);
});

test('Turn Undead turns only the undead, until they are hurt', () => {
  const table = withHero(`class:cleric 2 ${NIMBLE}`);
  table.pick(table.say('/add Zombie', 'ann: /use turn undead on Zombie, Dummy'), 'Construct');
  const held = () => ['Zombie', 'Dummy'].map((name) => table.who(name).conditions.map((one) => one.name));
  expect(held()).toEqual([['Turned'], []]);
  table.say('/damage 1 to Zombie');
  expect(held()).toEqual([[], []]);
});

test.each([
  ['cleric 3 life', 'cure wounds on Hero level:2', 'Disciple of Life adds 4', 'Hero', 30 + 4 + 3 + 4],
  ['warlock 5 agonizing blast', 'eldritch blast on Dummy roll:15, 15', 'Agonizing Blast', 'Dummy', 900 - 2 * 6],
  ['wizard 10 evocation', 'fireball on Dummy', 'Empowered Evocation adds 5', 'Dummy', 900 - 21],
])('a %s adds to %s', (classes, line, cause, name, hp) => {
  const table = withHero(`class:${classes} abilities:10 10 10 20 16 18 hp:30/60`);
  expect(table.say(`ann: /cast ${line}`).text).toContain(cause);
  expect(table.who(name).hp).toBe(hp);
});

test('Arcane Recovery and Font of Magic give slots back', () => {
  const table = withHero('class:wizard 5, sorcerer 3 hp:30');
  table.say('ann: /resource slot 1 left:0', 'ann: /resource slot 2 left:0', 'ann: /use create 2nd level slot');
  expect(left(table)).toMatchObject({ 'slot-2': 1, 'sorcery-points': 0 });
  table.pick(table.say('/endcombat', 'ann: /use arcane recovery'), '2nd + 1st');
  expect(left(table)).toMatchObject({ 'slot-1': 1, 'slot-2': 2, 'arcane-recovery': 0 });
});

test('Wild Shape is counted, and returns by its edition', () => {
  const table = withHero('class:druid 2 hp:30', '2024');
  table.say('ann: /use wild shape wolf', 'ann: /use wild shape rat');
  table.say('/endcombat', '/rest short');
  expect(left(table)['wild-shape']).toBe(1);
});

test('resources show on the turn of a character, and never of a monster', () => {
  const table = withHero(`class:barbarian 5 ${STRONG}`);
  table.say('/class wizard 5 target:Dummy');
  expect(table.next().publicText).not.toContain('Slots');
  expect(table.next().publicText).toContain('Rage 3/3');
});

test('a lower level takes its features off again', () => {
  const table = withHero(`class:rogue 7 ${NIMBLE}`);
  table.say('ann: /edit Hero level:2');
  expect(sheetOf(table).traits.map(({ name }: { name: string }) => name)).toEqual(['Sneak Attack']);
});

test("Favored Enemy casts Hunter's Mark with no slot", () => {
  const table = withHero(`class:ranger 1 ${NIMBLE} attacks:Longbow`, '2024');
  table.say('ann: /use favored enemy on Dummy', 'ann: /attack Dummy roll:15');
  expect([dealt(table), left(table)]).toMatchObject([8, { 'favored-enemy': 1, 'slot-1': 2 }]);
});

test('a smite of 2024 takes the bonus action, and doubles with a critical hit', () => {
  const table = withHero(`class:paladin 2 ${STRONG} attacks:Longsword`, '2024');
  table.press('ann', /Paladin's Smite/, table.say('ann: /attack Dummy roll:20'));
  expect([dealt(table), table.who('Hero').left?.bonusAction, left(table)['slot-1']]).toEqual([8 + 8, 0, 2]);
});

test('a bonus is named only for a spell that it changes', () => {
  const table = withHero(`class:cleric 5 life ${NIMBLE}`);
  expect(table.say('ann: /cast spirit guardians').text).not.toContain('Disciple');
});

test('Channel Divinity by its own name offers its uses', () => {
  const table = withHero(`class:cleric 6 ${NIMBLE}`);
  table.say('/add Wight', 'ann: /use channel divinity turn undead on Wight roll:1');
  table.pick(table.say('ann: /use channel divinity'), 'Another use');
  expect([table.who('Wight').conditions[0]?.name, left(table)['channel-divinity']]).toEqual(['Turned', 0]);
});

test('Rage ends concentration', () => {
  const table = withHero(`class:barbarian 1, cleric 1 ${STRONG}`);
  table.say('ann: /cast bless on Hero', 'ann: /use rage');
  expect(table.who('Hero').blessed).toBe(0);
});
