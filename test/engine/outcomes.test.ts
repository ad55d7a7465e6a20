// What saves, attacks and checks can lead to.
import { expect, test } from 'vitest';
import { scaled, withChoice, withNumbers } from '../../src/engine/actions/scaling.ts';
import { apply, arena, damage, lasting, save } from '../support/actions.ts';

test('a success has effects of its own, and a bad failure more', () => {
  const { act, has, bob, orc, cleo } = arena(12, 8, 7);
  const fail = [apply('blinded'), apply('prone', undefined, { when: { failedBy: 5 } })];
  act([save(fail, { success: [apply('slowed')] })], [bob, orc, cleo]);
  expect([bob, orc, cleo].map(has)).toEqual([['Slowed'], ['Blinded'], ['Blinded', 'Prone']]);
});

test('one repeated save ends all that the failure gave, except Prone', () => {
  const { act, has, next, orc } = arena(1, 20);
  act([save([apply('prone'), apply('blinded'), apply('deafened')], { repeat: true })]);
  next(2);
  expect(has(orc)).toEqual(['Prone']);
});

test('a save can be repeated as the turn starts', () => {
  const { act, has, next, orc } = arena(1, 20);
  act([save([apply('blinded')], { repeatAt: 'turn-start' })]);
  next();
  expect(has(orc)).toEqual([]);
});

test('damage can bring a save with advantage', () => {
  const { act, has, orc } = arena(1, 1, 20);
  act([save([apply('blinded')], { repeat: true, repeatOnDamage: 'advantage' })]);
  act([damage('1')]);
  expect(has(orc)).toEqual([]);
});

test('a second failure deals its damage, worsens the condition and ends the saves', () => {
  const { act, has, next, orc } = arena(1, 1);
  act([save([apply('restrained')], { worsens: { condition: 'petrified' }, repeatDamage: { dice: '7' } })]);
  next(6);
  expect([has(orc), orc.hp]).toEqual([['Petrified'], 53]);
});

test('a success, first or repeated, makes the target immune to that actor alone', () => {
  const { act, has, next, told, orc, cleo } = arena(1, 20, 20, 1);
  const fear = [save([apply('blinded')], { repeat: true, immunity: true })];
  act(fear, [orc, cleo]);
  next(2);
  act(fear, [orc, cleo]);
  expect(told('unaffected')).toHaveLength(2);
  act(fear, [orc], cleo);
  expect(has(orc)).toContain('Blinded');
});

test('the target makes the better of two saves, with the edge that fits it', () => {
  const { act, told, orc } = arena(20, 1);
  Object.assign(orc.sheet, { type: 'plant', saves: { reflex: 3 } });
  act([save([damage('5')], { or: { kind: 'reflex' }, edge: { effect: 'disadvantage', when: { type: ['plant'] } } })]);
  expect(told('save')).toMatchObject([{ kind: 'reflex', success: false, roll: { disadvantage: ['Deed'] } }]);
});

test('with no first save, only the repeat is rolled', () => {
  const { act, has, next, orc } = arena(20);
  act([save([apply('blinded')], { noFirstSave: true, repeat: true })]);
  expect(has(orc)).toEqual(['Blinded']);
  next(2);
  expect(has(orc)).toEqual([]);
});

test('a miss can deal half, and has effects of its own', () => {
  const { act, has, orc } = arena(2);
  act([{ type: 'attack', half: true, hit: [damage('9'), apply('blinded')], miss: [apply('slowed')] }]);
  expect([orc.hp, has(orc)]).toEqual([56, ['Slowed']]);
});

test('a hit can drain life and lower the maximum, which adds up and kills at 0', () => {
  const { act, bob, orc } = arena(15, 15, 15);
  bob.hp = 1;
  const hit = [damage('4', 'piercing'), damage('10', 'necrotic'), { type: 'drain', half: true, of: 'necrotic' }];
  const bite = [{ type: 'attack', hit: [...hit, { type: 'lower-max-hp', of: 'necrotic' }] }];
  act(bite);
  act(bite);
  expect([bob.hp, orc.hp, orc.applications.map(({ lostHp }) => lostHp)]).toEqual([11, 32, [20]]);
  act([{ type: 'lower-max-hp', dice: '40' }]);
  expect(orc.life).toBe('dead');
});

test('an effect on the actor comes once, however many targets there are', () => {
  const { act, bob, orc, cleo } = arena();
  act([damage('3'), damage('1', 'fire', { self: true })], [orc, cleo]);
  expect([bob.hp, orc.hp, cleo.hp]).toEqual([19, 57, 27]);
});

test('damage effects that stand together are one blow, doubled after a critical hit', () => {
  const { act, told, bob, orc } = arena();
  orc.sheet.type = 'undead';
  const more = (type) => damage('1d8', 'radiant', { when: { type: [type] } });
  act([damage('2d8', 'radiant'), more('undead'), more('fiend')], [orc], bob, { critical: true });
  expect([orc.hp, told('damaged').length]).toEqual([48, 1]);
});

test('a type or size that is not set is assumed, and the DM is told', () => {
  const { act, has, told, orc, cleo } = arena();
  act([apply('prone', undefined, { when: { type: ['humanoid'], maxSize: 'medium' } })], [orc, cleo]);
  expect([has(orc), has(cleo)]).toEqual([['Prone'], ['Prone']]);
  expect(told('rider').map(({ text }) => text)).toEqual([
    expect.stringMatching(/creature type of Orc/),
    expect.stringMatching(/size of Orc/),
  ]);
});

test('a threshold kills outright, and the dead can be revived', () => {
  const { act, told, orc, cleo } = arena();
  act([{ type: 'kill', when: { hpAtMost: 30 } }], [orc, cleo]);
  expect([orc.life, cleo.life, told('unaffected').length]).toEqual(['up', 'dead', 1]);
  expect(() => act({ cost: 'action', effects: [{ type: 'revive' }] })).toThrow(/not dead/);
  act([{ type: 'revive' }], [cleo]);
  expect([cleo.life, cleo.hp]).toEqual(['up', 1]);
});

test('a pool takes the weakest first, passes over the immune, and damage wakes them', () => {
  const { act, has, bob, orc, cleo } = arena();
  Object.assign(orc, { hp: 5, sheet: { ...orc.sheet, immune: ['charmed'] } });
  const effects = [apply('blinded', { endsOn: ['damage'] })];
  act([{ type: 'hp-pool', dice: '49', when: { notImmune: 'charmed' }, effects }], [cleo, orc, bob]);
  expect([bob, orc, cleo].map(has)).toEqual([['Blinded'], [], []]);
  act([damage('1')], [bob]);
  expect(has(bob)).toEqual([]);
});

test('a contest is lost on a tie, and so is an escape', () => {
  const { act, has, orc } = arena(10, 10, 11, 10, 9, 9, 10, 9);
  const check = { ability: 'str', skill: 'athletics' };
  const grapple = [{ type: 'contest', check, against: [check], win: [apply('grappled')] }];
  const seen = [grapple, grapple, [{ type: 'escape' }], [{ type: 'escape' }]].map((effects) => {
    act(effects, [orc], effects === grapple ? undefined : orc);
    return has(orc).length;
  });
  expect(seen).toEqual([0, 1, 1, 0]);
});

test('an escape DC ends the grapple and what hangs on it', () => {
  const { act, has, orc } = arena(12, 13);
  act([apply('grappled', { escape: { dc: 13 } }), apply('blinded', { while: 'grappled' })]);
  act([{ type: 'escape' }], [orc], orc);
  expect(has(orc)).toEqual(['Grappled', 'Blinded']);
  act([{ type: 'escape' }], [orc], orc);
  expect(has(orc)).toEqual([]);
});

test('what hangs on a condition is not given to one who is immune to that', () => {
  const { act, has, orc } = arena();
  orc.sheet.immune = ['poisoned'];
  act([apply('poisoned'), apply('paralyzed', { while: 'poisoned' })]);
  expect(has(orc)).toEqual([]);
});

test('only the first of several conditions is removed', () => {
  const { act, has, orc } = arena();
  act([apply('deafened'), apply('slowed'), { type: 'remove', condition: 'blinded', or: ['slowed', 'deafened'] }]);
  expect(has(orc)).toEqual(['Deafened']);
});

test('dispelling ends spells up to its slot, and a higher one on a check', () => {
  const { act, has, orc } = arena(14, 15);
  const cast = (level, effects) => act({ kind: 'spell', spell: { level }, effects });
  cast(3, [apply('slowed')]);
  cast(5, [apply('blinded')]);
  act([apply('deafened')]);
  cast(3, [{ type: 'dispel' }]);
  expect(has(orc)).toEqual(['Blinded', 'Deafened']);
  cast(3, [{ type: 'dispel' }]);
  expect(has(orc)).toEqual(['Deafened']);
});

test('an action spends its amount, is refused without, and can regain it', () => {
  const { act, bob } = arena();
  bob.sheet.resources = [{ id: 'ki', name: 'Ki', max: 3, returns: 'short-rest' }];
  expect(() => act([{ type: 'regain', resource: 'ki', amount: 1, self: true }])).toThrow(/spent no Ki/);
  const strike = { spends: 'ki', amount: 2, effects: [] };
  act(strike);
  expect(() => act(strike)).toThrow(/only 1 of Ki left, and that takes 2/);
  act([{ type: 'regain', resource: 'ki', amount: 1, self: true }]);
  expect(bob.used).toEqual({ ki: 1 });
});

test('a long casting time is refused while turns run', () => {
  expect(() => arena().act({ cost: 'action', castingTime: '10 minutes', effects: [] })).toThrow(/needs 10 minutes/);
});

test('scaling and the caster reach into choices, lasting effects and granted actions', () => {
  const hit = [
    {
      type: 'damage',
      amounts: [
        { dice: '1d8', plusModifier: true },
        { dice: '1d6', more: '2d6' },
      ],
    },
  ];
  const actions = [{ name: 'Again', kind: 'other', effects: [{ type: 'attack', hit }, save([], { dc: undefined })] }];
  const choices = [{ name: 'A', effects: [lasting({ name: 'Blade', actions }, { duration: { rounds: 10 } })] }];
  const spell = { spell: { level: 2 }, scaling: { dice: '1d8', every: 2, rounds: [100] }, choices, effects: [] };
  const numbers = { dc: () => 15, attack: () => 7, modifier: () => 4, level: () => 9 };
  const cast = withChoice(withNumbers(scaled(spell, 3), numbers), 'A');
  const filled = [{ bonus: 7, hit: [{ amounts: [{ dice: '2d8+4' }, { dice: '3d6' }] }] }, { dc: 15 }];
  expect(cast).toMatchObject({
    spell: { slot: 5 },
    effects: [{ terms: { duration: { rounds: 100 } }, effect: { actions: [{ effects: filled }] } }],
  });
});

test.each([
  [[20, 1, 20, 1, 20], []],
  [[20, 1, 20, 1, 1], ['Petrified']],
])('repeats of %j, where three are needed, leave %j', (repeats, left) => {
  const { act, has, next, orc } = arena(1, ...repeats);
  act([save([apply('blinded')], { repeatsNeeded: 3, worsens: { condition: 'petrified' } })]);
  next(12);
  expect(has(orc)).toEqual(['Blinded']);
  next(3);
  expect(has(orc)).toEqual(left);
});

test('scaling can stop', () => {
  const smite = { scaling: { dice: '1d8', most: 3 }, effects: [damage('2d8')] };
  expect(scaled(smite, 4).effects).toEqual([damage('5d8')]);
});

test('a caster who drops to an area still blesses the others against it', () => {
  const { act, bob, orc, cleo } = arena(10, 1);
  act({ kind: 'spell', concentration: true, effects: [apply('blessed')] }, [cleo]);
  act([save([damage('20')])], [bob, cleo], orc);
  expect([bob.life, cleo.hp]).toEqual(['dying', 30]);
});
