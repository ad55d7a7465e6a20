import { expect, test } from 'vitest';
import { DICE_LIMITS } from '../../src/dice/limits.ts';
import { heldBy } from '../../src/engine/conditions/held.ts';
import { grantedActions } from '../../src/engine/conditions/lasting.ts';
import { acOf, maxHpOf } from '../../src/engine/creatures/stats.ts';
import { rest } from '../../src/engine/health/rest.ts';
import { endFight } from '../../src/engine/turns/fight.ts';
import { apply, arena, damage, lasting, save } from '../support/actions.ts';
import { plainFight } from '../support/table.ts';

const WARD = { name: 'Ward', ac: 2 };

test('the same name counts once, whoever gives it', () => {
  const { act, scene, orc, cleo } = arena();
  act([lasting(WARD)]);
  act([lasting(WARD)]);
  act([lasting(WARD)], [orc], cleo);
  expect([orc.applications.length, acOf(orc, heldBy(scene.rules, orc))]).toEqual([2, 15]);
});

test.each([
  ['this-turn', 1],
  [{ edge: 'end' }, 2],
  [{ edge: 'start', whose: 'actor' }, 3],
  [{ edge: 'end', whose: 'actor' }, 4],
])('a duration of %j lasts %i turns', (duration, turns) => {
  const { act, has, next, orc } = arena();
  act([lasting(WARD, { duration })]);
  next(turns - 1);
  expect(has(orc)).toEqual(['Ward']);
  next();
  expect(has(orc)).toEqual([]);
});

test('all that a spell and its granted actions give hangs on one concentration', () => {
  const { act, has, bob, orc, cleo } = arena();
  const actions = [{ name: 'Again', kind: 'other', effects: [apply('slowed')] }];
  const effects = [apply('blinded'), apply('prone'), lasting({ name: 'Beam', actions }, undefined, { self: true })];
  act({ kind: 'spell', concentration: true, effects });
  act(grantedActions(bob)[0], [cleo]);
  expect([bob, orc, cleo].map(has)).toEqual([['Beam'], ['Blinded', 'Prone'], ['Slowed']]);
  act({ kind: 'spell', concentration: true, effects: [] });
  expect([bob, orc, cleo].map(has)).toEqual([[], ['Prone'], []]);
});

test('a mark moves, and an effect can end it by name', () => {
  const { act, has, orc, cleo } = arena();
  const mark = [lasting({ name: "Hunter's Mark" }, undefined, { moves: true })];
  act(mark);
  act(mark, [cleo]);
  expect([orc, cleo].map(has)).toEqual([[], ["Hunter's Mark"]]);
  act([{ type: 'end', name: "Hunter's Mark" }], [cleo]);
  expect(has(cleo)).toEqual([]);
});

test('one that ends on an attack counts for that attack, and a hit can give it anew', () => {
  const { act, has, bob, orc } = arena(1, 15, 1, 1);
  const glow = lasting({ name: 'Glow', exposed: [{ effect: 'advantage' }] }, { endsOn: ['attacked'] });
  act([glow, lasting(WARD, { endsOn: ['attack'] }, { self: true })]);
  act([{ type: 'attack', hit: [glow] }]);
  expect([bob, orc].map(has)).toEqual([[], ['Glow']]);
  act([{ type: 'attack', hit: [glow] }]);
  expect(has(orc)).toEqual([]);
});

test.each([
  ['incapacitated', [apply('paralyzed')]],
  ['no-temporary-hp', [damage('5')]],
  ['spell', { kind: 'spell', cost: 'action', spell: { level: 1 }, effects: [] }],
])('one can end on %s', (cause, action) => {
  const { act, has, bob } = arena();
  act([{ type: 'temporary-hp', dice: '5' }, lasting(WARD, { endsOn: [cause] })], [bob]);
  expect(has(bob)).toContain('Ward');
  act(action, [bob]);
  expect(has(bob)).not.toContain('Ward');
});

test("the swallowed take damage as the swallower's turn starts, until it dies", () => {
  const { act, has, next, bob, orc } = arena();
  const swallowed = { name: 'Swallowed', ongoing: { amount: '3', when: 'source-turn-start' } };
  act([lasting(swallowed, { endsOn: ['source-dead'] })], [bob], orc);
  next(3);
  expect(bob.hp).toBe(17);
  act([{ type: 'kill' }]);
  expect(has(bob)).toEqual([]);
});

test('a raised maximum brings HP with it, once, and takes only the excess away', () => {
  const { act, bob } = arena();
  const aid = [{ type: 'raise-max-hp', dice: '5' }];
  bob.hp = 18;
  act(aid, [bob]);
  act(aid, [bob]);
  expect([bob.hp, maxHpOf(bob)]).toEqual([23, 25]);
  act([{ type: 'end', name: 'Deed' }], [bob]);
  expect([bob.hp, maxHpOf(bob)]).toEqual([20, 20]);
});

test('hours outlast a fight and a short rest, but not a long one', () => {
  const { act, has, scene, bob, orc } = arena(20);
  act([lasting(WARD, { duration: { rounds: 4800 } }), lasting({ name: 'Hour' }, { duration: { rounds: 600 } })], [bob]);
  act([save([], { immunity: true })], [bob], orc);
  endFight(scene, scene.table.fight);
  expect(has(bob)).toEqual(['Ward', 'Hour']);
  rest(scene, bob, 'short');
  expect(has(bob)).toEqual(['Ward']);
  rest(scene, bob, 'long');
  expect(has(bob)).toEqual([]);
});

test('it is on the card and the sheet, travels in a file, and /clear knows its name', () => {
  const table = plainFight();
  expect(table.say('ann: /use name:Dodge').publicText).toMatch(/Bob has Dodg/);
  expect(table.say('/status').text).toMatch(/Dodg/);
  expect(table.say('/status target:Bob').text).toMatch(/Dodg[^\n]*\n[^\n]*disadvantage/);
  expect(table.complete('dm', 'clear', 'condition', 'dod')[0]).toMatch(/^Dodg/);
  const file = table.say('/combat export').reply.file.text;
  table.channel = 'other';
  table.upload('dm', 'combat import', file);
  expect(table.say('/clear condition:dodg from Bob').publicText).toMatch(/Bob no longer has Dodg/);
  table.say('/undo');
  expect(table.who('Bob').conditions).toHaveLength(1);
});

test('a grappled creature is offered its escape', () => {
  const table = plainFight('/apply condition:grappled target:Cleo source:Orc');
  table.next(2);
  table.dice(20, 1);
  expect(table.press('cy', /^Escape/).publicText).toMatch(/no longer Grappled \(escaped\)/);
});

test('past the limit on sources the oldest gives way, and heavy triggers are refused', () => {
  const { act, orc, cleo } = arena();
  for (let count = 0; count < 31; count++) {
    cleo.id = `cleo-${count}`;
    act([lasting(WARD)], [orc], cleo);
  }
  expect([orc.applications.length, orc.applications.some(({ source }) => source === 'cleo-0')]).toEqual([30, false]);
  const triggers = [{ at: 'turn-start', effects: [damage(`${DICE_LIMITS.dice / 2}d6`)] }];
  act([lasting({ name: 'One', triggers })]);
  expect(() => act([lasting({ name: 'Two', triggers })])).toThrow(/triggers of \*\*Orc/);
});

test("concentration has the spell's name, and more of its condition joins it", () => {
  const table = plainFight(
    'ann: /cast name:bless on Bob',
    '/apply condition:blessed target:Cleo source:Bob concentration:true',
  );
  expect([table.who('Bob').concentratingOn, table.who('Bob').blessed, table.who('Cleo').blessed]).toEqual([
    'Bless',
    1,
    1,
  ]);
});

test('one can break concentration', () => {
  const { act, bob } = arena();
  act({ kind: 'spell', concentration: true, effects: [apply('blinded')] });
  act([lasting({ name: 'Rage', breaksConcentration: true })], [bob]);
  expect(bob.concentration).toBeUndefined();
});
