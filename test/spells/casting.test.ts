import { describe, expect, test } from 'vitest';
import { spellbook } from '../../src/content/spells/index.ts';
import { EDITIONS } from '../../src/model/classes.ts';
import { menuOf, plainFight } from '../support/table.ts';

/** Bob (20 HP) casts at DC 15, with +7 to hit and a modifier of +4, at the Orc (60) or Cleo (30). Every die shows 2. */
const caster = (edition, ...lines) =>
  plainFight(`/combat settings tokens:false edition:${edition}`, '/edit Bob spelldc:15 level:5', ...lines);
const hp = (table, name = 'Orc') => table.who(name).hp;

describe.each(EDITIONS)('in %s', (edition) => {
  // Those that bring a stat block need the built-in monsters, and are tested with companions.
  test.each(spellbook(edition).filter(({ action }) => !/"(summon|transform)"/.test(JSON.stringify(action))))(
    '$name can be cast with the highest slot, and a round played',
    ({ name, level, action }) => {
      const table = caster(edition);
      if (action.effects.some(({ type }) => type === 'revive')) table.say('/damage 60 to Orc');
      if (name === 'Spare the Dying') table.say('/damage 30 to Cleo');
      if (name === 'True Strike') table.say('/edit Bob attacks:Mace +2 1d6 bludgeoning');
      const target = action.targets === 'self' ? 'Bob' : name === 'Spare the Dying' ? 'Cleo' : 'Orc';
      let said = table.say(`/cast name:${name} target:${target} by:Bob force:true ${level ? 'level:9' : ''}`);
      if (said.asks) said = table.pick(said, menuOf(said).choices[0].label);
      expect(said.publicText).toContain(`casts ${name}`);
      expect(said.publicText).not.toMatch(/undefined|NaN|\{name\}/);
      table.next(3);
    },
  );
});

test('Sleep takes the weakest first, until its pool runs out, and damage wakes', () => {
  const table = caster(2014, '/add Rat hp:4', '/add Cat hp:6', '/add Dog hp:7', 'ann: /cast sleep on Dog, Cat, Rat');
  expect(['Rat', 'Cat', 'Dog'].map((name) => table.who(name).unconscious)).toEqual([1, 1, 0]);
  table.say('/damage 1 to Cat');
  expect(table.who('Cat')).toMatchObject({ unconscious: 0, prone: 1 });
});

test('Sleep of 2024 takes two failed saves', () => {
  const table = caster(2024, 'ann: /cast sleep on Orc');
  expect(table.who('Orc')).toMatchObject({ incapacitated: 1, unconscious: 0 });
  table.next(2);
  expect(table.who('Orc').unconscious).toBe(1);
  table.say('/damage 1 to Orc');
  expect(table.who('Orc').unconscious).toBe(0);
});

test('Revivify brings the dead back with 1 HP', () => {
  const table = caster(2014, '/damage 99 to Cleo', 'ann: /cast revivify on Cleo');
  expect(table.who('Cleo')).toMatchObject({ life: 'up', hp: 1 });
});

test.each([
  [2014, 3, 6],
  [2014, 4, 8],
  [2024, 4, 10],
])('Spiritual Weapon of %i at level %i deals %i each time', (edition, level, damage) => {
  const table = caster(edition, `ann: /cast spiritual weapon on Orc level:${level} roll:15`);
  table.next(3);
  table.say('ann: /use spiritual weapon on Orc roll:15');
  expect(hp(table)).toBe(60 - 2 * damage);
  expect(table.who('Bob').left).toMatchObject({ action: 1, bonusAction: 0 });
});

test('Spirit Guardians of 2014 strike as a turn starts, and again when used, until concentration ends', () => {
  const table = caster(2014, 'ann: /cast spirit guardians on Orc level:4');
  expect(hp(table)).toBe(60);
  table.next();
  expect(hp(table)).toBe(52);
  table.next(3);
  expect(hp(table)).toBe(52);
  table.say('ann: /use spirit guardians on Orc by:Bob');
  expect(hp(table)).toBe(44);
  table.say('/apply dazed on Bob');
  table.refused('/use spirit guardians on Orc by:Bob');
});

test('Moonbeam of 2024 strikes as it appears', () => {
  expect(hp(caster(2024, 'ann: /cast moonbeam on Orc'))).toBe(56);
});

test("Hunter's Mark adds to weapon hits on the quarry alone, doubles on a critical hit, and moves", () => {
  const table = caster(2014, '/add Rat hp:60 ac:5', "ann: /cast hunter's mark on Orc");
  const strike = (target, roll = 15) => table.say(`ann: /attack ${target} bonus:5 damage:10 slashing roll:${roll}`);
  expect(strike('Orc').text).toMatch(/Hunter's Mark/);
  strike('Orc', 20);
  strike('Rat');
  expect([hp(table), hp(table, 'Rat')]).toEqual([34, 50]);
  table.say("ann: /use hunter's mark on Rat");
  strike('Orc');
  strike('Rat');
  expect([hp(table), hp(table, 'Rat')]).toEqual([24, 38]);
});

test('Acid Arrow burns once more after a hit, and splashes on a miss', () => {
  const table = caster(2014, 'ann: /cast acid arrow on Orc level:3 roll:15');
  expect(hp(table)).toBe(50);
  table.next(5);
  expect(hp(table)).toBe(44);
  expect(hp(caster(2014, 'ann: /cast acid arrow on Orc roll:1', '/next', '/next'))).toBe(56);
});

test('Vampiric Touch heals the caster by half', () => {
  const table = caster(2014, '/damage 10 to Bob', 'ann: /cast vampiric touch on Orc roll:15');
  expect([hp(table), hp(table, 'Bob')]).toEqual([54, 13]);
});

test('Guiding Bolt gives advantage to one attack', () => {
  const table = caster(2014, 'ann: /cast guiding bolt on Orc roll:15');
  const strike = () => table.say('ann: /attack Orc bonus:5 damage:1').text;
  expect(strike()).toMatch(/advantage/);
  expect(strike()).not.toMatch(/advantage/);
});

test('Invisibility outlasts its own casting, and ends with an attack', () => {
  const table = caster(2014, 'ann: /cast invisibility on Bob');
  expect(table.who('Bob').invisible).toBe(1);
  table.say('ann: /attack Orc bonus:5 damage:1');
  expect(table.who('Bob').invisible).toBe(0);
});

test('Heroism gives the modifier as temporary HP each turn, and Aid raises the maximum', () => {
  const table = caster(2014, 'ann: /cast heroism on Cleo', 'ann: /cast aid on Cleo level:3', '/next', '/next');
  expect(table.who('Cleo')).toMatchObject({ tempHp: 4, hp: 40, maxHp: 40 });
});

test('Death Ward leaves 1 HP once', () => {
  const table = caster(2014, 'ann: /cast death ward on Cleo', '/damage 35 to Cleo');
  expect(hp(table, 'Cleo')).toBe(1);
  table.say('/damage 1 to Cleo');
  expect(table.who('Cleo').life).toBe('dying');
});

test.each([
  [2014, 100, { life: 'dead' }],
  [2014, 101, { hp: 101 }],
  [2024, 101, { hp: 77 }],
])('Power Word Kill of %i on %i HP', (edition, max, result) => {
  expect(caster(edition, `/add Giant hp:${max}`, 'ann: /cast power word kill on Giant').who('Giant')).toMatchObject(
    result,
  );
});

test('Power Word Stun dazes with no save, until a later one is made', () => {
  const table = caster(2014, 'ann: /cast power word stun on Orc', '/next');
  expect(table.who('Orc').dazed).toBe(1);
  table.dice(20).next();
  expect(table.who('Orc').dazed).toBe(0);
});

test.each([
  [60, { deafened: 0, blinded: 0, dazed: 0 }],
  [50, { deafened: 1, blinded: 0, dazed: 0 }],
  [40, { deafened: 1, blinded: 1, dazed: 0 }],
  [30, { deafened: 1, blinded: 1, dazed: 1 }],
  [20, { life: 'dead' }],
])('Divine Word on %i HP', (max, result) => {
  expect(caster(2014, `/add Giant hp:${max}`, 'ann: /cast divine word on Giant').who('Giant')).toMatchObject(result);
});

test.each([
  [2014, 'ice storm level:5', 14],
  [2014, 'flame strike level:6', 18],
  [2024, 'flame strike level:6', 24],
  [2024, 'ice knife level:2 roll:15', 8],
  [2024, 'chromatic orb type:cold roll:15', 6],
  [2024, 'inflict wounds', 4],
])('in %i, %s deals %i', (edition, spell, damage) => {
  expect(hp(caster(edition, `ann: /cast target:Orc name:${spell}`))).toBe(60 - damage);
});

test('Disintegrate kills a character whom it drops', () => {
  const table = caster(2014, '/edit Cleo maxhp:55 hp:55', 'ann: /cast disintegrate on Cleo');
  expect(table.who('Cleo').life).toBe('dead');
});

test('Lesser Restoration ends Dazed and one ailment', () => {
  const table = caster(2014, ...['poisoned', 'blinded', 'dazed'].map((id) => `/apply ${id} on Cleo`));
  table.say('ann: /cast lesser restoration on Cleo');
  expect(table.who('Cleo')).toMatchObject({ dazed: 0, blinded: 0, poisoned: 1 });
});

test('Hypnotic Pattern holds until damage, and Slow until a save', () => {
  const table = caster(2014, 'ann: /cast hypnotic pattern on Orc');
  expect(table.who('Orc')).toMatchObject({ charmed: 1, incapacitated: 1 });
  table.say('/damage 1 to Orc', 'ann: /cast slow on Orc', '/next');
  expect(table.who('Orc')).toMatchObject({ charmed: 0, incapacitated: 0, slowed: 1 });
  table.dice(20).next();
  expect(table.who('Orc').conditions).toEqual([]);
});

test('a spell with no mechanics takes the action and concentration, and is left to the DM', () => {
  const table = caster(2014, 'ann: /cast bless on Cleo');
  expect(table.say('ann: /cast fog cloud').publicText).toMatch(/Left to the DM: Fog/);
  expect(table.who('Cleo').blessed).toBe(0);
  expect(table.who('Bob')).toMatchObject({ concentratingOn: 'Fog Cloud', left: { action: 0 } });
});

test('Shield stops Magic Missile, and the receipt says so', () => {
  const table = caster(2014, 'ann: /cast shield');
  expect(table.say('/cast magic missile on Bob by:Orc').publicText).toMatch(/Shield stops a dart/);
  expect(hp(table, 'Bob')).toBe(20);
});

test('a caster under Sanctuary can cast it on another', () => {
  const table = caster(2014, 'ann: /cast sanctuary on Bob');
  expect(table.say('ann: /cast sanctuary on Cleo').text).toMatch(/Cleo has Sanctuary/);
});

test('Flesh to Stone petrifies at the third failed save after the first', () => {
  const table = caster(2014, 'ann: /cast flesh to stone on Orc');
  table.next(5);
  expect(table.who('Orc')).toMatchObject({ restrained: 1, petrified: 0 });
  table.next(3);
  expect(table.who('Orc')).toMatchObject({ restrained: 0, petrified: 1 });
});

test('a fall in the Sleet Storm of 2024 breaks concentration', () => {
  const table = caster(2024, 'ann: /cast sleet storm', '/next', '/cast fog cloud by:Orc');
  table.say('ann: /use sleet storm on Orc by:Bob');
  expect([table.who('Orc').prone, table.who('Orc').concentratingOn]).toEqual([1, undefined]);
});
