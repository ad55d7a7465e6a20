import { expect, test } from 'vitest';
import { MIRA, panelFight } from '../panel/panel.ts';

const DRUID = 'cy: /join name:Fen class:druid 5 abilities:10 14 14 10 18 10';

test('a companion that stays is listed after its summoner', () => {
  const table = panelFight(MIRA, DRUID);
  table.say('ann: /summon owl stays:true', '/endcombat');
  expect(table.order).toEqual(['Mira', 'Owl', 'Fen']);
});

test('a Wild Shape lasts from fight to fight, until it is given up', () => {
  const table = panelFight(DRUID);
  table.say('cy: /use wild shape wolf', '/damage 3 to Fen', '/endcombat', '/combat start', '/endcombat');
  expect(table.who('Fen')).toMatchObject({ hp: 8, maxHp: 11 });
  table.say('cy: /use revert');
  expect([table.who('Fen').hp, table.left('Fen', 'wild-shape')]).toEqual([38, 1]);
});

test('a character goes to another channel in its form, and can leave that there', () => {
  const table = panelFight(DRUID);
  table.say('cy: /use wild shape wolf', '/endcombat');
  table.channel = 'cave';
  table.say('/combat start', 'cy: /join Fen');
  expect(table.who('Fen').maxHp).toBe(11);
  table.say('cy: /use revert');
  expect(table.who('Fen')).toMatchObject({ hp: 38, maxHp: 38, conditions: [] });
});

test.each([
  ['a character', 'ann: /cast polymorph on Fen into frog', 1],
  ['a monster', '/cast polymorph on Fen into frog by:Mage dc:30 as:free force:true', 38],
])("%s's Polymorph outlasts the fight if its caster does", (_, line, maxHp) => {
  const table = panelFight(`${MIRA}, Polymorph`, DRUID, '/add name:Mage');
  table.say(line);
  expect(table.who('Fen').maxHp).toBe(1);
  table.say('/endcombat');
  expect(table.who('Fen').maxHp).toBe(maxHp);
});
