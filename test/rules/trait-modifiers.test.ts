// What traits and lasting effects change. Unchosen dice show 2, so Bob's weapons deal 5.
import { expect, test } from 'vitest';
import { SHEET } from '../../src/model/sheet.ts';
import { armedFight, damage, give, withLasting, withTrait } from '../support/traits.ts';

const HIT = 'ann: /attack Orc with:Mace roll:15';
const CRITICAL = 'ann: /attack Orc with:Mace roll:20';
const dealt = (table, ...lines) => table.say(...lines) && 60 - table.who('Orc').hp;

test.each([
  [{ weapon: true, melee: true, ability: ['str'] }, 'Mace', true],
  [{ melee: true }, 'Longbow', false],
  [{ melee: false }, 'Longbow', true],
  [{ weapon: false }, 'Mace', false],
  [{ property: ['finesse'] }, 'Rapier', true],
  [{ property: ['finesse'] }, 'Mace', false],
  [{ named: ['mace'] }, 'Mace', true],
  [{ named: ['mace'] }, 'Rapier', false],
  [{ critical: true }, 'Mace', false],
  [{ advantage: true }, 'Mace advantage:advantage', true],
  [{ disadvantage: false }, 'Mace advantage:disadvantage', false],
  [{ hurt: true }, 'Mace', false],
  [{ bloodied: false, incapacitated: false, lacks: ['prone'] }, 'Mace', true],
  [{ has: ['prone'] }, 'Mace', false],
  [{ other: { hurt: true } }, 'Mace', false],
  [{ other: { hasActed: false, maxSize: 'medium', notType: ['undead'] } }, 'Mace', true],
  [{ other: { type: ['undead'] } }, 'Mace', false],
  [{ other: { maxSize: 'small' } }, 'Mace', false],
  [{ any: [{ hurt: true }, { melee: true }] }, 'Mace', true],
  [{ any: [{ hurt: true }, { melee: false }] }, 'Mace', false],
  [{ charged: true }, 'Mace', false],
  [{ charged: true }, 'Mace charge:true', true],
])('a bonus when %j counts with %s: %s', (when, weapon, counts) => {
  const table = withTrait('Bob', { modifiers: [{ changes: 'damage', dice: '2', when }] });
  give(table, 'Orc', { type: 'humanoid' });
  const { text } = table.say(`ann: /attack Orc roll:15 with:${weapon}`);
  expect([table.who('Orc').hp, /with \+2 Knack/.test(text)]).toEqual([counts ? 53 : 55, counts]);
});

test('a bonus is part of the blow that resistance halves', () => {
  const table = withTrait('Bob', { modifiers: [{ changes: 'damage', dice: '1' }] });
  expect(dealt(table, '/edit Orc resist:bludgeoning', HIT)).toBe(3);
});

test('a wider critical range hits whatever the AC, and extra dice are not doubled', () => {
  const table = withTrait('Bob', { modifiers: [{ changes: 'critical', from: 19, extraDice: 1 }] });
  expect(dealt(table, 'ann: /attack Orc with:Mace roll:18')).toBe(5);
  table.say('/undo', '/edit Orc ac:40');
  expect(table.say('ann: /attack Orc with:Mace roll:19').text).toMatch(/critical hit \(Knack\)[\s\S]*\+1d8 Knack/);
  expect(table.who('Orc').hp).toBe(60 - 9);
});

test.each([
  [{ reroll: 2 }, [2, 7], 10],
  [{ reroll: 2 }, [1, 1], 4],
  [{ reroll: 2 }, [3], 6],
  [{ least: 3 }, [1], 6],
  [{ halved: true }, [6], 4],
])('with %j, faces of %j deal %i', (change, faces, total) => {
  const table = withTrait('Bob', { modifiers: [{ changes: 'damage-dice', ...change }] });
  expect(table.dice(...faces).say(HIT).text).toMatch(/Knack/);
  expect(60 - table.who('Orc').hp).toBe(total);
});

test.each([
  [{ by: 2 }, 14],
  [{ base: 13 }, 16],
  [{ base: 8 }, 12],
  [{ least: 16 }, 16],
  [{ least: 11 }, 12],
])('%j makes an AC of 12 with +3 Dexterity %i', (change, ac) => {
  const table = withTrait('Bob', { modifiers: [{ changes: 'ac', ...change }] }, { abilities: { dex: 16 } });
  expect(table.who('Bob').ac).toBe(ac);
  expect(table.say('/attack Bob by:Orc bonus:0 damage:1').text).toMatch(
    ac === 12 ? /AC 12,/ : `AC ${ac} (+${ac - 12} Knack)`,
  );
});

test('speed is added to, and then doubled', () => {
  expect(withTrait('Bob', { modifiers: [{ changes: 'speed', feet: 10, factor: 2 }] }).who('Bob').speed).toBe(80);
});

test('a die that is used up counts for one roll of its kind', () => {
  const table = withLasting({ modifiers: [{ on: [['save']], effect: { dice: '1d6' }, usedUp: true }] });
  expect(table.say('ann: /use Hex target:Cleo', 'cy: /check str').text).not.toMatch(/Hex/);
  expect(table.say('cy: /save will').text).toMatch(/\+2 Hex 1d6/);
  expect(table.say('cy: /save will').text).not.toMatch(/Hex/);
});

test('advantage against a creature is used up by the first of two attacks', () => {
  const table = withLasting({ modifiers: [{ changes: 'attacks-against', effect: 'advantage', usedUp: true }] });
  table.say('ann: /use Hex target:Orc');
  expect(table.dice().say('ann: /attack Orc, Orc with:Mace').text).toMatch(/advantage \(target's Hex\)/);
  expect(table.rolled).toEqual([20, 20, 20]);
});

test('an elusive creature is never attacked with advantage', () => {
  const table = withTrait('Orc', { modifiers: [{ changes: 'attacks-against', effect: 'no-advantage' }] });
  expect(table.dice().say('ann: /attack Orc with:Mace advantage:advantage').text).toMatch(
    /no advantage \(target's Knack\)/,
  );
  expect(table.rolled).toEqual([20]);
});

test('a mark adds to the hits of the one who gave it, and of nobody else', () => {
  const table = withLasting({
    modifiers: [{ changes: 'damage-taken', dice: '1d6', when: { other: { isSource: true } } }],
  });
  expect(dealt(table, 'ann: /use Hex target:Orc', CRITICAL)).toBe(7 + 4);
  expect(dealt(table, '/undo', 'cy: /attack Orc roll:15 damage:1')).toBe(1);
});

test("a trait can go by its bearer's own mark", () => {
  const marked = { changes: 'damage', dice: '2', when: { other: { marked: 'Hex' } } };
  const table = give(withLasting({}), 'Bob', { traits: [{ name: 'Knack', modifiers: [marked] }] });
  expect([dealt(table, HIT), dealt(table, '/undo', 'ann: /use Hex target:Orc', HIT)]).toEqual([5, 7]);
});

test('a lasting effect resists damage and keeps a condition off', () => {
  const table = withLasting({ modifiers: [{ changes: 'defences', resist: ['fire'], conditions: ['prone'] }] });
  expect(table.say('ann: /use Hex target:Orc', '/damage 10 fire to Orc').text).toMatch(/5 fire.*halved: Hex/);
  expect(table.say('/apply prone on Orc').text).toMatch(/Hex/);
  expect(table.who('Orc').prone).toBe(0);
});

test.each([
  ['none', 40],
  ['maximum', 56],
])('healing of 2d8 that is %s takes 40 HP to %i', (effect, hp) => {
  const table = withTrait('Orc', { modifiers: [{ changes: 'healing', effect }] });
  expect(table.say('/damage 20 to Orc', '/heal 2d8 to Orc').text).toMatch(/Knack/);
  expect(table.who('Orc').hp).toBe(hp);
});

test.each([
  ['reflex', 19, 0],
  ['reflex', 2, 5],
  ['will', 19, 5],
  ['will', 2, 10],
])('with Evasion, a %s save of %i against 10 damage takes %i', (kind, roll, total) => {
  const table = withTrait('Orc', { modifiers: [{ changes: 'evasion' }] });
  expect(dealt(table.dice(roll), `ann: /cast Orc save:${kind} 12 damage:10 half:true`)).toBe(total);
});

test('advantage on saves against a condition counts against no other', () => {
  const table = withTrait('Orc', { modifiers: [{ on: [['save', 'charmed']], effect: 'advantage' }] });
  expect(table.say('ann: /cast Orc save:will 12 condition:blinded').text).not.toMatch(/Knack/);
  expect(table.say('ann: /cast Orc save:will 12 condition:charmed').text).toMatch(/advantage \(Knack\)/);
});

const PACK = { modifiers: [{ on: [['attack']], effect: 'advantage', when: { allyNear: true } }] };

test('Pack Tactics asks once for a command, and counts as it is told', () => {
  const table = withTrait('Bob', PACK);
  const question = table.say('ann: /attack Orc, Orc with:Mace');
  expect(question.text).toMatch(/Is an ally of Bob within 5 ft of Orc/);
  expect(table.pick(question, 'Yes').publicText.match(/advantage \(Knack\)/g)).toHaveLength(2);
  expect(table.pick(table.say('ann: /attack Orc with:Mace'), 'No').publicText).not.toMatch(/Knack|ally/);
});

test.each([
  [['ann: /attack Orc with:Mace roll:9']],
  [['ann: /attack Orc with:Mace ally:false']],
  [['/apply prone on Orc', 'ann: /attack Orc with:Mace']],
  [['/damage 30 to Cleo', 'ann: /attack Orc with:Mace']],
  [['/apply paralyzed on Cleo', 'ann: /attack Orc with:Mace']],
])('Pack Tactics asks nothing after %j', (lines) => {
  expect(withTrait('Bob', PACK).say(...lines).text).toMatch(/Bob attacks Orc/);
});

test('a typed attack is asked what a trait goes by', () => {
  const when = { ability: ['dex'], property: ['finesse'] };
  const table = withTrait('Bob', { modifiers: [{ changes: 'damage', dice: '2', when: { ability: when.ability } }] });
  table.pick(table.say('ann: /attack Orc roll:15 bonus:0 damage:1'), 'Dexterity');
  expect(table.who('Orc').hp).toBe(57);
  give(table, 'Bob', { traits: [{ name: 'Knack', modifiers: [{ changes: 'damage', dice: '2', when }] }] });
  const first = table.say('ann: /attack Orc roll:15 bonus:0 damage:1');
  expect(first.asks).toBe(true);
  table.pick(table.pick(first, 'Dexterity'), 'Yes');
  expect(table.who('Orc').hp).toBe(54);
});

const AURA = { modifiers: [{ on: [['save']], effect: { dice: '3' }, aura: 10 }] };
const BLAST = '/cast Bob, Cleo by:Orc save:will 5 damage:4 half:false';

test.each([
  ['Yes', 30],
  ['No', 26],
])('an aura counts for its bearer, and with the answer %s leaves an ally %i HP', (answer, hp) => {
  const table = withTrait('Bob', AURA);
  const question = table.say(BLAST);
  expect(question.text).toMatch(/Is Cleo within 10 ft of Bob/);
  table.pick(question, answer);
  expect([table.who('Bob').hp, table.who('Cleo').hp]).toEqual([20, hp]);
});

test.each([
  ['cy: /save will dc:5', []],
  ['cy: /save concentration dc:5', []],
  ['/deathsave Cleo', ['/damage 30 to Cleo']],
])('%s asks about an aura', (line, before) => {
  const table = withTrait('Bob', AURA);
  expect(table.pick(table.say(...before, line), 'Yes').publicText).toMatch(/\+3 Knack/);
});

test.each([
  [7, true],
  [6, false],
])('a death save of %i that the bot rolls names the aura that could have turned it: %s', (face, named) => {
  const table = withTrait('Bob', AURA);
  table.say('/damage 30 to Cleo', '/next', '/next');
  expect(/not counting \+3 for Knack if within 10 ft of Bob/.test(table.dice(face).next().text)).toBe(named);
});

test('a save that comes with a hit is asked about too', () => {
  const hit = [{ type: 'save', save: { kind: 'will' }, dc: 5, fail: [damage('4')] }];
  const claws = { name: 'Claws', kind: 'attack', range: { reach: 5 }, effects: [{ type: 'attack', bonus: 20, hit }] };
  const table = give(withTrait('Bob', AURA), 'Orc', { actions: [claws] });
  expect(table.pick(table.say('/attack Cleo by:Orc with:Claws'), 'Yes').publicText).toMatch(/\+3 Knack.*success/);
});

test('the aura of someone who is down asks nothing', () => {
  expect(withTrait('Bob', AURA).say('/damage 20 to Bob', BLAST).text).not.toMatch(/Knack|aura/);
});

const PROVISO = {
  defences: [{ level: 'immune', types: ['bludgeoning', 'piercing', 'slashing'], unless: ['magical', 'silvered'] }],
};
const werewolf = (...lines) => give(armedFight(...lines), 'Orc', PROVISO);

test.each([
  ['Mace', 0],
  ['+1 Mace', 5],
  ['Silvered mace', 5],
  ['Adamantine mace', 0],
])('a %s deals %i past a proviso', (name, total) => {
  const table = werewolf(`/edit Bob attacks:${name} +5 1d8+3 bludgeoning`);
  const { asks } = table.say('ann: /attack Orc roll:15');
  expect([asks, 60 - table.who('Orc').hp]).toEqual([false, total]);
});

test.each([
  ['/damage 9 magical slashing to Orc', 9],
  ['/damage 9 silvered slashing to Orc', 9],
  ['/damage 9 nonmagical slashing to Orc', 0],
  ['/damage 9 non-magical slashing to Orc', 0],
  ['/damage 9 slashing to Orc weapon:none', 9],
  ['/damage 9 fire to Orc', 9],
  ['ann: /attack Orc roll:15 bonus:0 damage:8+1 magical slashing', 9],
  ['ann: /attack Orc roll:15 bonus:0 damage:9 slashing spell:true', 9],
  ['ann: /cast Orc damage:9 slashing', 9],
])('%s asks nothing, and deals %i', (line, total) => {
  const table = werewolf();
  expect([table.say(line).asks, 60 - table.who('Orc').hp]).toEqual([false, total]);
});

test.each([
  ['/damage 9 slashing to Orc', 'A plain weapon', 0],
  ['/damage 9 slashing to Orc', 'A spell', 9],
  ['ann: /attack Orc roll:15 bonus:0 damage:8+1 slashing', 'A plain weapon', 0],
  ['ann: /attack Orc roll:15 bonus:0 damage:9 slashing', 'A silvered weapon', 9],
  ['ann: /attack Orc roll:15 with:Dawnbringer', 'A magical weapon', 9],
])('%s asks, and as %s deals %i', (line, answer, total) => {
  const table = werewolf('/edit Bob attacks:Dawnbringer +5 9 slashing');
  table.pick(table.say(line), answer);
  expect(60 - table.who('Orc').hp).toBe(total);
});

test('a trait makes attacks magical', () => {
  const table = give(werewolf(), 'Bob', {
    traits: [{ name: 'Knack', modifiers: [{ changes: 'attacks', countAs: ['magical'] }] }],
  });
  expect(dealt(table, 'ann: /attack Orc roll:15 bonus:0 damage:9 slashing')).toBe(9);
});

test('a resistance to spells stops no weapon', () => {
  const table = give(armedFight(), 'Orc', { defences: [{ level: 'resist', types: ['bludgeoning'], only: ['spell'] }] });
  expect([dealt(table, HIT), dealt(table, 'ann: /cast Orc damage:10 bludgeoning')]).toEqual([5, 10]);
});

test("a hidden attacker's traits are not named", () => {
  const table = withTrait('Orc', { triggers: [{ at: 'hit', effects: [damage('1d6')] }] });
  const { text, publicText } = table.say('/edit Orc hidden:true', '/attack Bob by:Orc roll:19 bonus:0 damage:1');
  expect([/Knack/.test(text), /Knack|Orc/.test(publicText)]).toEqual([true, false]);
});

test("a type's tags count", () => {
  const table = withTrait('Bob', { modifiers: [{ changes: 'damage', dice: '2', when: { other: { type: ['orc'] } } }] });
  const told = () => table.say('/attack Orc by:Bob with:Mace roll:15').text;
  expect(told()).not.toMatch(/Knack/);
  give(table, 'Orc', { type: 'humanoid (orc)' });
  expect(told()).toMatch(/^[^📝]*\+2 Knack[^📝]*$/u);
});

test('an ally that comes to matter in the midst of a command is told of', () => {
  const table = withLasting({ modifiers: [{ changes: 'attacks-against', effect: 'advantage', usedUp: true }] });
  give(table, 'Bob', { traits: [{ name: 'Knack', ...PACK }] }).say('ann: /use Hex target:Orc');
  expect(table.say('ann: /attack Orc, Orc with:Mace').text).toMatch(/Hex[\s\S]*ally:true/);
});

test.each([
  ['/attack Orc with:Mace roll:7', true],
  ['/attack Orc with:Mace roll:8', false],
  ['/attack Orc with:Mace roll:1', false],
  ['/check str dc:10', true],
  ['/check str', false],
])('a die that is kept for a failure is spent on %s: %s', (line, spent) => {
  const kept = { on: [['attack'], ['check']], effect: { dice: '1d6' }, usedUp: true, onFailure: true };
  const table = withLasting({ modifiers: [kept] });
  const { text } = table.say('ann: /use Hex target:Bob', `ann: ${line}`);
  expect([/\+2 Hex/.test(text), table.who('Bob').conditions.length]).toEqual([spent, spent ? 0 : 1]);
});

test.each([[{ on: [['save']], effect: { dice: '150d6' } }], [{ changes: 'damage', dice: '150d6' }]])(
  "the dice of a sheet's modifiers are limited in all: %j",
  (modifier) => {
    const fits = (...modifiers) => SHEET.safeParse({ traits: [{ name: 'Knack', modifiers }] }).success;
    expect([fits(modifier), fits(modifier, modifier)]).toEqual([true, false]);
  },
);

test('an aura counts against the blast that drops its bearer', () => {
  const table = withTrait('Bob', AURA);
  const { publicText } = table.pick(table.say('/cast Bob, Cleo by:Orc save:will 6 damage:20 half:false'), 'Yes');
  expect([table.who('Bob').life, /Cleo's Will save.*\+3 Knack/.test(publicText)]).toEqual(['dying', true]);
});
