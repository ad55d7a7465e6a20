// What the panel puts first, and what it says of the rest.
import { expect, test } from 'vitest';
import { GROK, labelsOf, MIRA, panelFight } from './panel.ts';

test('between turns, legendary actions come before opportunity attacks', () => {
  const table = panelFight(GROK, '/add name:Adult Red Dragon');
  expect(labelsOf(table.act('dm')).slice(0, 4)).toEqual(['Wing Attack', 'Tail Attack', 'Detect', 'Bite']);
});

test('damage that only some targets take does not put a spell first', () => {
  expect(labelsOf(panelFight('/add name:Lich').act('dm')).slice(0, 3)).not.toContain('Blight');
});

test("Lay on Hands comes before the pool's other uses", () => {
  const table = panelFight('ann: /join name:Pal class:paladin 1 abilities:18 10 14 10 12 16 attacks:Longsword');
  expect(labelsOf(table.act('ann')).slice(0, 2)).toEqual(['Longsword', 'Lay on Hands']);
});

test('after an action, what is left and what is forbidden are both named', () => {
  const { text } = panelFight(MIRA).turnOf('ann', 'Fireball', 'Dummy 1');
  expect(text).toMatch(/Left: bonus action[\s\S]*⛔ Misty Step: /);
});

test('an attack that is left is named beside the action of an Action Surge', () => {
  const table = panelFight('ann: /join name:Tam class:fighter 5 abilities:16 16 14 10 14 10 attacks:Longsword');
  table.say('ann: /attack Dummy 1');
  expect(table.turnOf('ann', 'Action Surge').text).toMatch(/Left: 1 attack, action, bonus action/);
});

test('a beast is told of no spells that its druid never had, and of no attack to save', () => {
  const table = panelFight('cy: /join name:Fen class:druid 5 abilities:10 14 14 10 18 10 spells:Moonbeam', MIRA);
  expect(table.turnOf('cy', 'Wild Shape', 'Wolf').text).not.toMatch(/⛔/);
  table.say('/next', '/cast polymorph on Dummy 1 into frog by:Mira', '/next');
  expect(table.act('dm').text).not.toMatch(/No attack is saved/);
});

test('a spell that foes must save against comes before a higher one that only helps', () => {
  const labels = labelsOf(panelFight('/add name:Rakshasa').act('dm'));
  expect(labels.filter((label) => /Dominate|True Seeing/.test(label))).toEqual(['Dominate Person', 'True Seeing']);
});

test('two hits say once what may be added to them', () => {
  const table = panelFight('ann: /join name:Lio class:monk 5 abilities:10 18 14 10 16 8');
  table.say('ann: /attack Dummy 1');
  const { text } = table.dice(15, 2, 15, 2).say('ann: /use flurry of blows on Dummy 1');
  expect(text.match(/a hit/g)).toHaveLength(2);
  expect(text.match(/may add Stunning Strike/g)).toHaveLength(1);
});
