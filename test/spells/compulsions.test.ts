// Spells and features that bind what a creature may do, and those that count or add damage.
import { expect, test } from 'vitest';
import { withHero } from '../classes/support.ts';

const WIZARD = 'class:wizard 17 abilities:8 14 14 20 12 10 attacks:Dagger';
const STRIKE = '/attack Hero bonus:5 damage:3 slashing distance:5';
const held = (table, name = 'Dummy') => table.who(name).conditions.map((one) => one.name);
const lost = (table) => 900 - table.who('Dummy').hp;

test.each(['fear', 'command flee', 'command approach', 'eyebite panicked'])(
  '%s leaves no attack on its turn',
  (spell) => {
    const table = withHero(WIZARD);
    table.say(`ann: /cast ${spell} on Dummy`, '/next');
    expect(table.refused(STRIKE)).toMatch(/can't harm anyone/);
  },
);

test('a save out of sight ends Fear, and no other fright', () => {
  const table = withHero(WIZARD);
  table.say('ann: /cast fear on Dummy', '/next', '/apply frightened to Dummy source:Dummy');
  table.say('/use shake off fear total:30', '/next');
  expect(held(table)).toEqual(['Frightened']);
  expect(table.condition('Dummy', 'frightened').source).not.toBe('Hero');
});

test('the turned make no attack', () => {
  const table = withHero('class:cleric 3 abilities:10 10 10 10 18 10');
  table.say('/type undead target:Dummy', 'ann: /use turn undead on Dummy', '/next');
  expect(table.refused(STRIKE)).toMatch(/while Turned/);
});

test('Confusion allows one attack on a 7', () => {
  const table = withHero(WIZARD);
  table.say('ann: /cast confusion on Dummy');
  table.dice(7).say('/next', STRIKE);
  expect(table.refused(STRIKE)).toMatch(/more than one attack/);
});

test('a rage stops a cantrip of words alone', () => {
  const table = withHero('class:barbarian 3, bard 1 abilities:18 14 16 8 10 14');
  table.say('ann: /use rage');
  expect(table.refused('ann: /cast vicious mockery on Dummy')).toMatch(/can't cast a spell/);
});

test.each(['2014', '2024'])('in %s a shove ends Invisibility, and Dodge does not', (edition) => {
  const table = withHero(WIZARD, edition);
  table.say('ann: /cast invisibility on Hero', 'ann: /use dodge');
  expect(table.who('Hero').invisible).toBe(1);
  table.say('ann: /use shove prone on Dummy');
  expect(table.who('Hero').invisible).toBe(0);
});

test.each(['blinded to Hero', 'restrained to Hero', 'invisible to Dummy'])('Dodge does nothing with %s', (applied) => {
  const table = withHero(WIZARD);
  table.say('ann: /use dodge', '/next');
  expect(table.say(STRIKE).text).toMatch(/Dodging/);
  expect(table.say(`/apply ${applied}`, STRIKE).text).not.toMatch(/Dodging/);
});

test('Guardian of Faith vanishes once it has dealt 60 damage', () => {
  const table = withHero(WIZARD);
  const strike = 'ann: /use guardian of faith on Dummy';
  table.say('ann: /cast guardian of faith', strike, strike);
  expect(held(table, 'Hero')).toEqual(['Guardian of Faith']);
  table.say(strike);
  expect([lost(table), held(table, 'Hero')]).toEqual([60, []]);
});

test.each([
  ['sacred flame on Dummy', 10],
  ['fire bolt on Dummy', 10],
  ['sacred flame on Dummy by:Dummy dc:10', 8],
])('Bestow Curse adds its die once to its own caster’s spell: %s', (spell, damage) => {
  const table = withHero(WIZARD);
  table.say('/edit Dummy level:17', 'ann: /cast bestow curse more damage on Dummy', `/cast ${spell}`);
  expect(lost(table)).toBe(damage);
});

test.each([
  ['armor', '', ['Scalded']],
  ['weapon', 'total:1', []],
  ['weapon', 'total:30', ['Scalded']],
])('Heat Metal on %s %s leaves %j', (object, save, conditions) => {
  const table = withHero(WIZARD);
  table.say(`ann: /cast heat metal ${object} on Dummy ${save}`);
  expect([lost(table), held(table)]).toEqual([4, conditions]);
});

test('Branding Smite keeps its target from turning invisible', () => {
  const table = withHero(WIZARD);
  table.say('ann: /cast branding smite', 'ann: /attack Dummy', '/apply invisible to Dummy');
  expect(held(table)).toEqual(['Branded']);
});

test('Aura of Life keeps the HP maximum from a specter', () => {
  const table = withHero(WIZARD, '2024');
  table.say('ann: /cast aura of life on Hero', '/add name:Specter', '/attack Hero by:Specter roll:19');
  expect(table.who('Hero')).toMatchObject({ hp: 101, maxHp: 104 });
});

test.each([
  ['Wisdom save, 1d8 necrotic', 8],
  ['Wisdom save, 1d8 necrotic, +1d4 a level', 8],
  ['Wisdom save, 1d8 necrotic, +0 a level', 2],
  ['Wisdom save, 5 necrotic', 5],
])('a homebrew cantrip of “%s” deals %i at level 17', (effect, damage) => {
  const table = withHero(WIZARD);
  table.say(`ann: /homebrew save name:Knell level:0 effect:${effect}`, 'ann: /cast knell on Dummy');
  expect(lost(table)).toBe(damage);
});

test('a homebrew effect can last for this turn', () => {
  const table = withHero(WIZARD);
  table.say('ann: /homebrew save name:Heave kind:feature effect:free, self, +10 damage until the end of this turn');
  table.say('ann: /homebrew give Heave', 'ann: /use heave', 'ann: /attack Dummy', '/next');
  expect([lost(table), held(table, 'Hero')]).toEqual([14, []]);
});

test.each([
  [4, 'Bestow Curse'],
  [5, 'Blur'],
])('after Bestow Curse with a slot of level %s, the caster concentrates on %s', (level, spell) => {
  const table = withHero(WIZARD);
  table.say('ann: /cast blur', `ann: /cast bestow curse wisdom on Dummy at level ${level}`);
  expect(table.who('Hero').concentratingOn).toBe(spell);
  expect(held(table)).toHaveLength(1);
});

test.each([
  [2014, 5, ['Major Image']],
  [2014, 6, ['Blur']],
  [2024, 3, ['Major Image']],
  [2024, 4, ['Blur']],
])('in %s, Major Image with a slot of level %s leaves its caster with %j', (edition, level, kept) => {
  const table = withHero(`${WIZARD} edition:${edition}`);
  table.say('ann: /cast blur', `ann: /cast major image at level ${level}`);
  expect(held(table, 'Hero')).toEqual(kept);
});

test("Telekinesis is a contest of the caster's own spellcasting ability", () => {
  const table = withHero('class:sorcerer 9 abilities:8 14 14 8 12 20');
  expect(table.say('ann: /cast telekinesis on Dummy').publicText).toMatch(/Hero's Charisma check/);
});

test.each([
  ['on Dummy', 'Poisoned'],
  ['poisoned on Dummy', 'Blinded'],
  ['on Dummy condition:poisoned', 'Blinded'],
])('Lesser Restoration %s leaves %s', (line, left) => {
  const table = withHero(WIZARD);
  table.say('/apply blinded on Dummy', '/apply poisoned on Dummy', `ann: /cast lesser restoration ${line}`);
  expect(held(table)).toEqual([left]);
});
