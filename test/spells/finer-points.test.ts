// What spells and features do to a turn, to a size, to other spells, and on a map.
import { expect, test } from 'vitest';
import { areasOf, lost, onMap } from '../areas/support.ts';
import { GROK, labelsOf, MIRA, panelFight } from '../panel/panel.ts';

const held = (table, name) => table.who(name).conditions.map((one) => one.name);
const of2024 = (places, ...lines) => onMap(places, '/combat settings edition:2024', ...lines);
const NEAR = { Grog: 'B3', 'Dummy 1': 'C2' };
const SLOWED = '/cast slow on Mira by:Dummy 1 dc:40 as:free force:true';
const FIREBALL = 'ann: /cast fireball on Dummy 3';

test('Act offers one attack, and no spell, with the action that Haste gives, once in each turn', () => {
  const table = panelFight(MIRA.replace('spells:', 'spells:Haste, '), GROK);
  table.say('ann: /cast haste on Grok', '/next');
  table.turnOf('bo', 'Greataxe ×2', 'Dummy 1');
  expect(labelsOf(table.act('bo'))).toEqual(expect.arrayContaining(['Greataxe', 'Dash']));
  expect(labelsOf(table.act('bo'))).not.toContain('Dodge');
  table.turnOf('bo', 'Greataxe', 'Dummy 1');
  expect(lost(table)[0]).toBe(3 * 6);
  expect(labelsOf(table.act('bo'))).not.toContain('Greataxe');
  table.say('/next', '/next', '/next', 'bo: /use dash');
  expect(labelsOf(table.act('bo'))).toContain('Greataxe ×2');
});

test.each([
  [2014, 'misty step', ['Fire Bolt'], ['Fireball']],
  [2014, 'fireball on Dummy 1', [], ['Misty Step']],
  [2014, 'fire bolt on Dummy 1', ['Misty Step'], []],
  [2024, 'misty step', ['Fire Bolt'], ['Fireball']],
  [2024, 'fireball on Dummy 1', [], ['Misty Step']],
])('in %s, after %s, Act offers %j and not %j, which can still be typed', (edition, first, offered, barred) => {
  const table = panelFight(`${MIRA} edition:${edition}`);
  table.say(`ann: /cast ${first}`);
  const labels = labelsOf(table.act('ann'));
  expect([...offered, ...barred].filter((one) => labels.includes(one))).toEqual(offered);
  expect(table.say('ann: /cast magic missile on Dummy 2').publicText).toMatch(/Magic Missile/);
});

test('Slow of 2014 holds a spell back for a turn on an 11, for one slot whether or not it is finished', () => {
  const table = onMap({ 'Dummy 3': 'T2' }, SLOWED);
  table.dice(...Array(8).fill(2), 10).say(FIREBALL);
  expect([lost(table)[2], table.left('Mira', 'slot-3')]).toEqual([16, 2]);
  table.dice(...Array(8).fill(2), 11).say(FIREBALL);
  expect(lost(table)[2]).toBe(16);
  table.dice().say('/next', '/next', '/next');
  table.dice(...Array(8).fill(2), 11).say(FIREBALL);
  expect([lost(table)[2], table.left('Mira', 'slot-3')]).toEqual([32, 1]);
  table.dice(...Array(8).fill(2), 11).say(FIREBALL);
  table.dice().say('/next', '/next', '/next', '/next');
  expect([lost(table)[2], table.left('Mira', 'slot-3')]).toEqual([32, 0]);
});

test.each([
  [25, 0],
  [26, 16],
])('under Slow of 2024, a d100 of %s leaves a Fireball %s damage, and costs its slot', (face, damage) => {
  const table = of2024({ 'Dummy 3': 'T2' }, SLOWED);
  table.dice(...Array(8).fill(2), face).say(FIREBALL);
  expect([lost(table)[2], table.left('Mira', 'slot-3')]).toEqual([damage, 2]);
});

test('Enlarge lets a Medium creature grapple a Huge one, and widens its space', () => {
  const table = onMap({ Grog: 'E5', 'Dummy 1': 'G5' }, '/edit Dummy 1 size:huge');
  expect(table.refused('cy: /use grapple on Dummy 1 as:free')).toMatch(/10 ft/);
  table.say('ann: /cast enlarge on Grog');
  table.dice(20, 1).say('cy: /use grapple on Dummy 1 as:free');
  expect(held(table, 'Dummy 1')).toContain('Grappled');
});

test("Raise Dead's penalty eases with each long rest", () => {
  const table = onMap(NEAR, '/damage 900 target:Grog', '/cast raise dead on Grog by:Mira force:true');
  table.say('/endcombat');
  const totals = [1, 2, 3, 4, 5].map(() => {
    const { publicText } = table.say('cy: /save will');
    table.say('cy: /rest long');
    return /[−-](\d)\D{0,3}Back from|Back from the dead\D{0,3}(\d)/.exec(publicText)?.slice(1).join('');
  });
  expect(totals).toEqual(['4', '3', '2', '1', undefined]);
});

test("Delayed Blast Fireball grows as each of its caster's turns ends", () => {
  const table = onMap({ 'Dummy 1': 'M10' });
  table.say('ann: /cast delayed blast fireball', ...Array(6).fill('/next'));
  table.say('ann: /use delayed blast fireball on Dummy 1');
  expect(lost(table)[0]).toBe(14 * 2);
});

test.each([
  ['hideous laughter on Dummy 1', '/do stand by:Dummy 1 force:false', /can't/],
  ['silence at C2', 'ann: /cast fire bolt on Dummy 1', /verbal/],
  ['gaseous form on Grog', 'cy: /attack Dummy 1 with:Greataxe as:free', /can't attack/],
  ['gaseous form on Mira', 'ann: /cast fire bolt on Dummy 1 somatic:false', /Gaseous Form/],
  ['resilient sphere unwilling on Dummy 1', 'ann: /cast hold person on Dummy 1', /sealed in/],
  ['resilient sphere unwilling on Dummy 1', '/attack Mira by:Dummy 1 as:free', /seals them in/],
])('after %s, %s is refused', (spell, line, why) => {
  const table = onMap(NEAR);
  table.say(`ann: /cast ${spell}`);
  expect(table.refused(line)).toMatch(why);
});

test('Silence allows a spell with no words, and Hideous Laughter of 2014 needs a mind', () => {
  const table = onMap(NEAR, '/add Wolf');
  table.dice(1).say('ann: /cast hideous laughter on Wolf');
  expect(held(table, 'Wolf')).toEqual([]);
  table.dice().say('ann: /cast silence at C2');
  expect(table.say('ann: /cast minor illusion').publicText).toMatch(/casts/);
});

test('Polymorph of 2014 leaves a shapechanger as it is', () => {
  const table = onMap({}, '/add Mimic');
  expect(table.dice(1).say('ann: /cast polymorph on Mimic into frog').publicText).toMatch(/unaffected|not affected/);
});

test('Ice Knife bursts over whoever stands beside its target', () => {
  const table = of2024({ 'Dummy 1': 'H2', 'Dummy 2': 'I3', 'Dummy 3': 'J2' });
  expect(table.say('ann: /cast ice knife on Dummy 1').publicText).not.toMatch(/Ice Burst/);
  expect(lost(table)).toEqual([6, 4, 0]);
});

test('Dissonant Whispers spends the reaction of its target on a move, once', () => {
  const table = of2024(NEAR);
  table.say('ann: /cast dissonant whispers on Dummy 1', '/move H2 by:Dummy 1');
  expect(table.say('ann: /cast dissonant whispers on Dummy 1').publicText).toMatch(/no reaction/);
});

test('Thunderwave pushes, and Misty Step and Dimension Door move with the next /move', () => {
  const table = onMap(NEAR);
  expect(table.say('ann: /cast thunderwave at D2').publicText).toMatch(/E2/);
  table.say('ann: /cast misty step');
  expect(table.refused('ann: /move B9')).toMatch(/30 ft/);
  table.say('ann: /move B8', '/map place Grog at:B9', 'ann: /cast dimension door', 'ann: /use bring along on Grog');
  table.say('ann: /move AZ8');
  expect(table.say('cy: /move AZ9').publicText).toMatch(/AZ9/);
});

test('Warding Bond ends beyond 60 ft', () => {
  const table = onMap(NEAR);
  table.say('ann: /cast warding bond on Grog', '/map place Grog at:N2');
  expect(held(table, 'Grog')).toEqual(['Warding Bond']);
  table.say('/map place Grog at:O2');
  expect(held(table, 'Grog')).toEqual([]);
});

test('an attack through a Fog Cloud is made blind on both sides, and one beside it is not', () => {
  const table = onMap({ 'Dummy 1': 'T2', 'Dummy 2': 'B15' });
  table.say('ann: /cast fog cloud at K2');
  expect(table.say('ann: /cast fire bolt on Dummy 1').publicText).toMatch(/unseen in Fog Cloud/);
  expect(table.say('ann: /cast fire bolt on Dummy 2').publicText).not.toMatch(/Fog Cloud/);
});

test('Conjure Minor Elementals of 2024 adds to hits within 15 ft only', () => {
  const table = of2024({ 'Dummy 1': 'E2', 'Dummy 2': 'B6' });
  table.say('ann: /cast conjure minor elementals fire');
  table.say('ann: /cast fire bolt on Dummy 1', 'ann: /cast fire bolt on Dummy 2');
  expect(lost(table)).toEqual([12, 8, 0]);
});

test('Mind Spike shows an invisible target to its caster', () => {
  const table = of2024({ 'Dummy 1': 'E2' });
  table.say('ann: /cast mind spike on Dummy 1', '/apply invisible on Dummy 1');
  expect(table.say('ann: /cast fire bolt on Dummy 1').publicText).not.toMatch(/disadvantage/);
});

test('Arcane Vigor spends the hit dice that it rolls', () => {
  const table = of2024({}, '/damage 50 target:Mira');
  table.say('ann: /cast arcane vigor at level 3');
  expect([table.who('Mira').hp, table.left('Mira', 'hit-dice')]).toEqual([150 + 3 * 2 + 4, 14]);
});

test('Goodberry runs out after ten', () => {
  const table = onMap(NEAR, '/damage 50 target:Grog');
  table.say('ann: /cast goodberry', ...Array(10).fill('ann: /use goodberry on Grog'));
  expect([table.who('Grog').hp, held(table, 'Mira')]).toEqual([160, []]);
});

test("Harm's lost maximum is back after an hour", () => {
  const table = onMap(NEAR);
  table.dice(...Array(14).fill(2), 1).say('ann: /cast harm on Grog');
  expect(held(table, 'Grog')).toHaveLength(1);
  table.dice().say('/endcombat', 'cy: /rest short');
  expect(held(table, 'Grog')).toEqual([]);
});

test("Cleansing Touch ends a foe's spell of any level, and leaves an ally's", () => {
  const table = panelFight('eve: /join name:Pax class:paladin 14 abilities:18 10 14 10 10 16', MIRA);
  table.say('/cast true seeing on Mira by:Dummy 1 as:free', 'eve: /cast shield of faith on Mira');
  table.say('eve: /use cleansing touch on Mira');
  expect(held(table, 'Mira')).toEqual(['Shield of Faith']);
});

test("Tactical Master takes the place of a weapon's mastery for one hit", () => {
  const table = panelFight(
    'eve: /join name:Fen class:fighter 9 edition:2024 abilities:18 10 14 10 10 10 attacks:Longsword',
  );
  table.say('eve: /use tactical master slow', 'eve: /attack Dummy 1', 'eve: /attack Dummy 2');
  expect([held(table, 'Dummy 1'), held(table, 'Dummy 2')]).toEqual([['Hampered'], ['Sapped']]);
});

test.each([
  [2014, 2 + 4],
  [2024, 4 + 4],
])('Stroke of Luck of %s turns a natural 1 into %s damage', (edition, damage) => {
  const table = panelFight(
    `cy: /join name:Vex class:rogue 20 edition:${edition} abilities:10 18 14 10 12 10 attacks:Rapier`,
  );
  table.say('cy: /attack Dummy 1 roll:1', 'cy: /use stroke of luck');
  expect([lost(table)[0], table.left('Vex', 'stroke-of-luck')]).toEqual([damage, 0]);
});

test('a Spiritual Weapon has a square, from which it moves 20 ft to strike', () => {
  const table = onMap({ 'Dummy 1': 'H2', 'Dummy 2': 'L2', 'Dummy 3': 'T2' });
  table.say('ann: /cast spiritual weapon on Dummy 1');
  expect(areasOf(table)['Spiritual Weapon']).toHaveLength(1);
  expect(table.refused('ann: /use spiritual weapon on Dummy 3')).toMatch(/one move/);
  table.say('/next', '/next', '/next');
  table.turnOf(
    'ann',
    'Spiritual Weapon',
    labelsOf(table.turnOf('ann', 'Spiritual Weapon')).find((one) => one.includes('Dummy 2')),
  );
  table.say('ann: /use spiritual weapon at O2', 'ann: /cast spiritual weapon on Dummy 3');
  expect(lost(table)).toEqual([6, 6, 6]);
});

test('Gaseous Form ends at 0 HP', () => {
  const table = onMap(NEAR);
  table.say('ann: /cast gaseous form on Grog', '/damage 200 target:Grog');
  expect(held(table, 'Grog')).not.toContain('Gaseous Form');
});

test('Black Tentacles of 2014 are escaped with the better of Strength and Dexterity', () => {
  const table = onMap({});
  table.say('/cast black tentacles at A1 by:Dummy 1 dc:40 as:free force:true', '/next', '/next', '/next');
  expect(table.say('ann: /use escape').publicText).toMatch(/Dexterity check/);
});

test('Spare the Dying of 2024 reaches twice as far at each tier', () => {
  const down = (square) => {
    const table = of2024({ Grog: square });
    table.say('/damage 200 to Grog');
    return table;
  };
  const SPARE = 'ann: /cast spare the dying on Grog';
  expect(down('AA2').refused(SPARE)).toMatch(/125 ft/);
  const table = down('Z2');
  table.say(SPARE);
  expect(table.who('Grog').life).toBe('stable');
});
