// What the model allows, and no built-in spell or trait uses.
import { expect, test } from 'vitest';
import { RULES } from '../../src/content/conditions/index.ts';
import { performAction } from '../../src/engine/actions/perform.ts';
import { fireAtTurnStart } from '../../src/engine/actions/run-triggers.ts';
import { newScene } from '../../src/engine/scene.ts';
import { endPart } from '../../src/engine/turns/turns.ts';
import { SHEET } from '../../src/model/sheet.ts';
import { TRAIT } from '../../src/model/trait.ts';
import { plainFight } from '../support/table.ts';

const damage = (dice, type = 'fire') => ({ type: 'damage', amounts: [{ dice, type }] });

/** Bob has a condition with these triggers. The d20s show `d20s`, and other dice 2. */
function sceneWith(triggers = [], ...d20s: number[]) {
  const table = JSON.parse(plainFight('/combat settings tokens:false').stored());
  const [bob, orc] = table.creatures;
  bob.applications.push({ condition: 'aflame' });
  const rules = new Map(RULES).set('aflame', { id: 'aflame', name: 'Aflame', emoji: '🔥', triggers });
  const scene = newScene(table, rules, { roller: (sides) => (sides === 20 ? d20s.shift() : 2), newId: () => 'id' });
  const act = (effects, ...rolls) =>
    performAction(scene, {
      actor: bob.id,
      action: { kind: 'attack', cost: 'action', effects },
      targets: rolls.map((natural) => ({ id: orc.id, roll: { natural } })),
    });
  return { scene, bob, orc, act };
}

test.each([
  [20, 5, 60 - 4 - 4, ['prone']],
  [15, 12, 60 - 2 - 2, []],
  [5, 5, 60, []],
])('an attack roll of %i that forces a save of %i leaves %i HP and %j', (natural, save, hp, conditions) => {
  const { orc, act } = sceneWith([], save);
  const fail = [damage('2d6', 'poison'), { type: 'apply', condition: 'prone' }];
  act(
    [{ type: 'attack', hit: [damage('1d6'), { type: 'save', save: { kind: 'fortitude' }, dc: 12, half: true, fail }] }],
    natural,
  );
  expect([orc.hp, orc.applications.map(({ condition }) => condition)]).toEqual([hp, conditions]);
});

test('one action can hold different attacks, each with its own roll', () => {
  const { orc, act } = sceneWith();
  const use = (dice, times) => ({ type: 'use', times, effects: [{ type: 'attack', hit: [damage(dice)] }] });
  act([use('10', 1), use('1', 2)], 15, 2, 15);
  expect(orc.hp).toBe(49);
});

test("a trigger's damage on a hit is part of the hit, and its other effects follow", () => {
  const effects = [damage('1d4'), { type: 'apply', condition: 'slowed' }];
  const { orc, act } = sceneWith([
    { at: 'hit', when: { weapon: true }, effects },
    { at: 'hit', when: { weapon: false }, effects: [damage('20')] },
  ]);
  act([{ type: 'attack', hit: [damage('1')] }], 20);
  expect([orc.hp, orc.applications[0]?.condition]).toEqual([55, 'slowed']);
});

test("a condition's trigger fires as its bearer's turn ends", () => {
  const { scene, bob } = sceneWith([{ at: 'turn-end', effects: [damage('3')] }]);
  endPart(scene, scene.table.fight.turn, bob.id);
  expect(bob.hp).toBe(17);
});

test('a trigger that needs what is not there is left to the DM', () => {
  const save = { type: 'save', save: { kind: 'will' }, fail: [damage('3')] };
  const effects = [{ type: 'apply', condition: 'unheard-of' }, { type: 'remove', condition: 'unheard-of' }, save];
  const { scene, bob } = sceneWith([{ at: 'turn-start', effects }]);
  fireAtTurnStart(scene, bob);
  expect(scene.events.map(({ type }) => type)).toEqual(['triggered', 'rider', 'rider']);
});

test('a trigger cannot attack, so two can never set each other off', () => {
  const trait = (effect) =>
    TRAIT.safeParse({ name: 'Thorns', triggers: [{ at: 'hit-by', effects: [effect] }] }).success;
  expect([trait(damage('1')), trait({ type: 'attack', hit: [] })]).toEqual([true, false]);
});

test("a sheet's triggers are limited in all", () => {
  const traits = (count) =>
    Array(count).fill({ name: 'Thorns', triggers: [{ at: 'hit-by', effects: [damage('90d6')] }] });
  expect([2, 3].map((count) => SHEET.safeParse({ traits: traits(count) }).success)).toEqual([true, false]);
});
