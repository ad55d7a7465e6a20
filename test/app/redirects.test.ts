// What a monk does with an attack that it has wholly deflected.
import { expect, test } from 'vitest';
import { labelsOf, panelFight } from '../panel/panel.ts';
import { buttonsOf } from '../support/table.ts';

function fight(attack: string, edition = '2014') {
  const table = panelFight(
    `/add name:Raider hp:30 ac:10 saves:reflex -5 attacks:${attack}`,
    'ann: /join name:Lyr class:monk 3 abilities:10 16 12 10 14 10',
  );
  table.say(`/combat settings edition:${edition}`);
  return table;
}

test.each([
  ['Longbow', /5 piercing \(1d4\+3/],
  ['Javelin', /5 piercing \(1d6\+3/],
])('a caught %s is thrown back for 1 ki, once', (weapon, damage) => {
  const table = fight(`${weapon} +9 4 piercing`);
  const caught = table.press('ann', /Deflect/, table.say('/attack Lyr distance:20'));
  const asked = table.press('ann', /Throw Back: Lyr/, caught);
  expect(labelsOf(asked)[0]).toBe('Raider');
  const before = table.stored();
  expect(table.tap(asked, 'Raider').publicText).toMatch(damage);
  expect([table.who('Raider').hp, table.left('Lyr', 'ki')]).toEqual([25, 2]);
  table.refused('ann: /react use Throw Back on Dummy 1');
  table.refused(() => table.press('ann', /Throw Back/, caught));
  table.say('/undo');
  expect(table.stored()).toBe(before);
});

test('a missile that still hurts is not caught', () => {
  const table = fight('Longbow +9 12 piercing');
  expect(buttonsOf(table.press('ann', /Deflect/, table.say('/attack Lyr')).posted)).toEqual([]);
  expect(table.refused('ann: /react use Throw Back')).toMatch(/nothing to answer/);
});

test('in 2024 another creature saves against two Martial Arts dice of the same type', () => {
  const table = fight('Club +9 4 bludgeoning', '2024');
  table.say('/attack Lyr', '/next', 'ann: /react use Deflect Attacks');
  expect(table.say('ann: /react use Redirect Attack on Dummy 2').publicText).toMatch(/DC 12[\s\S]*7 bludgeoning/);
  expect([table.who('Dummy 2').hp, table.left('Lyr', 'focus-points')]).toEqual([893, 2]);
});

test('an order throws it at the attacker, who makes no more attacks if that drops it', () => {
  const table = fight('Longbow +9 4 piercing');
  table.say('/damage 25 to Raider', 'ann: /react order Deflect Missiles; Throw Back');
  table.say('/next');
  expect(buttonsOf(table.say('/attack Lyr x2 by:Raider as:free').posted)).toEqual([]);
  expect(table.who('Raider').life).toBe('dead');
  expect(table.who('Lyr').hp).toBe(table.who('Lyr').maxHp);
});

test('thrown back late, it leaves the table as an order would have', () => {
  const [late, timely] = [fight('Longbow +9 4 piercing'), fight('Longbow +9 4 piercing')];
  timely.say('ann: /react order Deflect Missiles; Throw Back');
  for (const table of [late, timely]) table.say('/damage 25 to Raider', '/attack Lyr');
  late.say('/attack Dummy 1', '/next', 'ann: /react use Deflect Missiles', 'ann: /react use Throw Back on Raider');
  const stateOf = (table: typeof late) => table.view().combatants.map(({ hp, up, resources }) => [hp, up, resources]);
  expect(stateOf(late)).toEqual(stateOf(timely));
});

test('what only answers a roll is not among the actions', () => {
  const table = panelFight('ann: /join name:Lyr class:monk 3, fighter 9 abilities:14 16 12 10 14 10');
  expect(labelsOf(table.act('ann')).join()).not.toMatch(/Throw Back|Indomitable/);
});
