// What traits do at each moment. Unchosen dice show 2, so Bob's weapons deal 5.
import { expect, test } from 'vitest';
import { expectDeclared } from '../support/declared.ts';
import { damage, give, withLasting, withTrait } from '../support/traits.ts';

const withTrigger = (name, trigger, fields?) => withTrait(name, { triggers: [{ effects: [], ...trigger }] }, fields);
const uses = (max) => ({ resources: [{ id: 'knack', name: 'Knack', max, returns: 'short-rest' }] });
const note = { type: 'note', text: 'It bursts.', dmOnly: true };

const SNEAK = {
  at: 'hit',
  oncePerTurn: true,
  when: { disadvantage: false, property: ['finesse'], any: [{ advantage: true }, { allyNear: true }] },
  effects: [damage('3d6')],
};

test("damage once a turn takes the weapon's type, is doubled by a critical hit, and returns in another's turn", () => {
  const table = withTrigger('Bob', SNEAK);
  const { text } = table.say('ann: /attack Orc, Orc, Orc with:Rapier roll:2, 20, 15 ally:true');
  expect(text).toMatch(/19 piercing.*with \+6d6 Knack/);
  expect(table.who('Orc').hp).toBe(60 - 19 - 5);
  expectDeclared(table.app.services.store, table.channel);
  expect(table.say('ann: /attack Orc with:Rapier roll:15').asks).toBe(false);
  expect(table.say('/next', 'ann: /attack Orc with:Rapier roll:15 ally:true').text).toMatch(/\+3d6 Knack/);
});

test.each([
  ['Rapier roll:15', true],
  ['Rapier roll:1', false],
  ['Rapier advantage:advantage', false],
  ['Rapier advantage:disadvantage', false],
  ['Mace', false],
])('an ally is asked about for %s: %s', (attack, asks) => {
  expect(withTrigger('Bob', SNEAK).say(`ann: /attack Orc with:${attack}`).asks).toBe(asks);
});

test('a charge adds its damage and its save to one hit', () => {
  const save = { type: 'save', save: { kind: 'fortitude' }, dc: 13, fail: [{ type: 'apply', condition: 'prone' }] };
  const table = withTrigger('Bob', { at: 'hit', when: { charged: true }, effects: [damage('2d6'), save] });
  table.say('ann: /attack Orc, Orc with:Mace roll:15, 15 charge:true');
  expect(table.who('Orc')).toMatchObject({ hp: 60 - 9 - 5, prone: 1 });
});

const TROLL = {
  at: 'turn-start',
  revives: true,
  when: { hurt: true, notTaken: ['fire'] },
  effects: [{ type: 'heal', dice: '10' }],
};

test('fire stops regeneration for one turn', () => {
  const table = withTrigger('Orc', TROLL);
  const hp = (...lines) => table.say(...lines) && table.who('Orc').hp;
  expect([hp('/damage 30 fire to Orc', '/next'), hp('/next', '/next', '/next')]).toEqual([30, 40]);
});

test.each([
  [['/damage 500 to Orc'], { life: 'up', hp: 10, prone: 1 }],
  [['/damage 60 to Orc', '/damage 90 to Orc', '/damage 1 to Orc', '/damage 1 to Orc'], { life: 'up', hp: 10 }],
  [['/damage 60 fire to Orc'], { life: 'dead' }],
  [['/damage 60 to Orc', '/damage 1 fire to Orc'], { life: 'dead' }],
])('after %j a troll starts its turn %j', (lines, state) => {
  const table = withTrigger('Orc', TROLL);
  table.say(...lines);
  expect(table.who('Orc').life).toBe('stable');
  expectDeclared(table.app.services.store, table.channel);
  table.next();
  expect(table.who('Orc')).toMatchObject(state);
  expect(table.turn).toBe(state.life === 'up' ? '1 Orc' : '1 Cleo');
});

test.each([
  ['7', 12, 1],
  ['7', 11, 0],
  ['7 radiant', 20, 0],
  ['7 crit', 20, 0],
])('Undead Fortitude against %s with a %i leaves %i HP', (blow, face, hp) => {
  const survives = { save: { kind: 'fortitude', dc: 5, plusDamage: true } };
  const table = withTrigger('Orc', { at: 'dropped', when: { critical: false, notDamage: ['radiant'] }, survives });
  table.say('/edit Orc hp:5');
  table.dice(face).say(`/damage ${blow} to Orc`);
  expect(table.who('Orc')).toMatchObject({ hp, life: hp ? 'up' : 'dead' });
});

test.each([
  [[7], 'up'],
  [[8], 'dead'],
  [[7, 1], 'dead'],
])('blows of %j leave a relentless creature %s', (blows, life) => {
  const table = withTrigger('Orc', { at: 'dropped', spends: 'knack', survives: { upTo: 7 } }, uses(1));
  const { publicText } = table.say('/edit Orc hp:5', ...blows.map((blow) => `/damage ${blow} to Orc`));
  expect([table.who('Orc').life, /left|HP/.test(publicText)]).toEqual([life, false]);
});

test('the DC to stay up rises with each use', () => {
  const survives = { unlessMassive: true, save: { kind: 'fortitude', dc: 10, rises: 5 } };
  const table = withTrigger('Bob', { at: 'dropped', spends: 'knack', survives }, uses(9));
  expect(table.dice(12).say('/damage 20 to Bob').text).toMatch(/DC 10[\s\S]*stays up, by Knack → 1\/20/);
  expect(table.dice(12).say('/damage 2 to Bob').text).toMatch(/DC 15[\s\S]*is down/);
  expect(table.say('/undo', '/damage 21 to Bob').text).toMatch(/dies/);
});

test('a ward against dropping is used up', () => {
  const table = withLasting({ triggers: [{ at: 'dropped', usedUp: true, survives: {}, effects: [] }] });
  const life = (...lines) => table.say(...lines) && table.who('Cleo').life;
  expect([life('ann: /use Hex target:Cleo', '/damage 99 to Cleo'), life('/damage 1 to Cleo')]).toEqual(['up', 'dying']);
});

test('absorbed lightning heals, and other damage does not', () => {
  const table = withTrigger(
    'Orc',
    { at: 'damaged', when: { damage: ['lightning'] }, absorbs: true },
    { immune: ['lightning'] },
  );
  table.say('/damage 30 fire to Orc', '/damage 8 lightning + 1 fire to Orc');
  expect(table.who('Orc').hp).toBe(37);
});

test('damage from a trigger sets off no other', () => {
  const table = withTrigger('Orc', { at: 'damaged', effects: [damage('1')] });
  table.say('/damage 10 to Orc');
  expect(table.who('Orc').hp).toBe(49);
});

test('a note at a death is for the DM alone', () => {
  const { text, publicText } = withTrigger('Orc', { at: 'death', effects: [note] }).say('/damage 60 to Orc');
  expect([/It bursts/.test(text), /It bursts|Knack/.test(publicText)]).toEqual([true, false]);
});

test('a kill rewards the killer', () => {
  const table = withTrigger('Bob', { at: 'kill', effects: [{ type: 'temporary-hp', dice: '4' }] });
  const temporary = () => table.say('ann: /attack Orc with:Mace roll:15') && table.who('Bob').tempHp;
  table.say('/edit Orc hp:10');
  expect([temporary(), temporary()]).toEqual([0, 4]);
});

test('rolling initiative is a moment', () => {
  const table = withTrigger('Bob', { at: 'initiative', effects: [{ type: 'temporary-hp', dice: '4' }] });
  table.say('/endcombat confirm:true', '/combat start');
  expect(table.who('Bob').tempHp).toBe(4);
});

test('a failed save is told of only while a use is left', () => {
  const trigger = { at: 'failed-save', when: { hasUse: 'knack' }, effects: [note] };
  const told = (table, dc) => /It bursts/.test(table.say(`/save will by:Orc dc:${dc}`).text);
  const table = withTrigger('Orc', trigger, uses(1));
  expect([told(table, 15), told(table, 1), told(withTrigger('Orc', trigger), 15)]).toEqual([true, false, false]);
});

test("an aura is told to the DM as a foe's turn starts", () => {
  const table = withTrigger('Orc', { at: 'foe-turn-start', effects: [note] });
  expect(table.next().text).not.toMatch(/It bursts/);
  const { text, publicText } = table.next();
  expect([/Orc: It bursts/.test(text), /It bursts/.test(publicText)]).toEqual([true, false]);
});

test('a troll that cannot be healed dies as its turn starts', () => {
  const table = withLasting({ modifiers: [{ changes: 'healing', effect: 'none' }] });
  give(table, 'Orc', { traits: [{ name: 'Knack', triggers: [TROLL] }] });
  table.say('ann: /use Hex target:Orc', '/damage 60 to Orc', '/next');
  expect(table.who('Orc').life).toBe('dead');
});
