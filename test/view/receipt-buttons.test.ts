// A receipt has no button for what its own command has settled.
import { expect, test } from 'vitest';
import { GROK, MIRA, panelFight } from '../panel/panel.ts';
import { buttonsOf } from '../support/table.ts';

const labels = ({ posted, reply }) => [...new Set([posted, reply].flatMap(buttonsOf).map(({ label }) => label))];

test.each([
  ['first', [5, 2, 1], []],
  ['second', [1, 5, 2], ['Staggered', 'Pained']],
])('when only the %s of two attacks earns a token, and the dice are %j, the buttons are %j', (_, dice, buttons) => {
  const table = panelFight(GROK);
  table.say('/combat settings tokens:true');
  const said = table.dice(...dice).say('bo: /attack Dummy 1 greataxe x2');
  expect(said.publicText).toMatch(/Staggered/);
  expect(labels(said)).toEqual(buttons);
});

test('an attacker who bleeds to death has no token to choose', () => {
  const table = panelFight('/add name:Tiger hp:1', GROK);
  table.say('/combat settings tokens:true', '/apply bleeding token on Tiger');
  const said = table.dice(15).turnOf('dm', 'Claw', 'Grok');
  expect(said.publicText).toMatch(/Tiger dies[\s\S]*Grok gains Staggered/);
  expect(labels(said)).not.toContain('Staggered');
});

test.each([
  [1, true],
  [20, false],
])('a bleeding caster whose target rolls %s owes a concentration save: %s', (face, owes) => {
  const table = panelFight(MIRA);
  table.say('/edit Dummy 1 saves:will 0', '/apply bleeding token on Mira');
  const said = table.dice(face).say('ann: /cast hold person on Dummy 1');
  expect(said.publicText).toMatch(/Mira takes/);
  expect(/owes a concentration save/.test(said.publicText)).toBe(owes);
  expect(labels(said).includes('Concentration save: Mira')).toBe(owes);
});

test('a readied Metamagic that would be wasted says how to take it back', () => {
  const table = panelFight('ann: /join name:Sol class:sorcerer 5 abilities:8 14 14 10 10 18 spells:Fireball');
  table.turnOf('ann', 'Metamagic', 'Careful Spell');
  expect(table.refused('ann: /cast fireball on Dummy 1')).toMatch(/would be wasted.*\/clear Careful Spell/);
  table.say('ann: /clear Careful Spell', 'ann: /cast fireball on Dummy 1');
});
