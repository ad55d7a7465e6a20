// Which attacks are spells, and which Counterspells the DM is offered.
import { expect, test } from 'vitest';
import { labelsOf, MIRA, panelFight } from '../panel/panel.ts';
import { buttonsOf, type Said } from '../support/table.ts';

const COUNTERER = `${MIRA}, Counterspell`;
const offers = ({ posted }: Said) => buttonsOf(posted).map(({ label }) => label);

test('a saved spell attack can be countered, late or by an order', () => {
  const table = panelFight('/add name:Hag hp:50 attacks:Guiding Bolt +9 4d6 radiant', COUNTERER);
  const { hp } = table.who('Mira');
  const hit = table.say('/attack Mira');
  expect(hit.publicText).toMatch(/^⚔️ Hag attacks/);
  expect(table.press('ann', /^Counterspell/, hit).publicText).toMatch(/Guiding Bolt is countered/);
  expect(table.who('Mira').hp).toBe(hp);
  table.say('/undo', '/undo', 'ann: /react order Counterspell');
  expect(table.say('/attack Mira').publicText).not.toMatch(/attacks/);
  expect([table.who('Mira').hp, table.left('Mira', 'slot-3')]).toEqual([hp, 2]);
});

test('the level of a typed spell attack is asked for, and a private one is not given away', () => {
  const table = panelFight('/add name:Hag hp:50', COUNTERER);
  const { hp } = table.who('Mira');
  const line = '/attack Mira bonus:9 damage:7 fire spell:true';
  expect(offers(table.say(`${line} private:true`))).toEqual([]);
  expect(table.refused('ann: /react use Counterspell')).toMatch(/nothing to answer/);
  table.say('/undo', line);
  expect(table.pick(table.say('ann: /react use Counterspell'), '2').publicText).toMatch(/countered/);
  expect(table.who('Mira').hp).toBe(hp);
});

test("a stat block's spell attack is no spell", () => {
  const table = panelFight('/add name:Specter', COUNTERER);
  expect(offers(table.say('/attack Mira with:Life Drain total:13'))).toEqual(['Shield: Mira']);
});

test("a hidden creature's Counterspell that fails is told to nobody", () => {
  const table = panelFight(MIRA, '/add name:Mage hidden:true');
  table.say('ann: /cast fireball on Dummy 1 at level 4');
  const menu = table.say('/reaction');
  const failed = table.dice(1).tap(menu, 'Counterspell: Mage');
  expect(failed.text).toMatch(/goes on/);
  expect(failed.posted).toBeUndefined();
});

const lateOnes = (table: ReturnType<typeof panelFight>) =>
  labelsOf(table.say('/reaction')).filter((label) => label.includes(':'));

test('the menu leaves out what the monster could not have done then', () => {
  const table = panelFight(MIRA, '/add name:Mage');
  table.say('/apply paralyzed to Mage', 'ann: /cast fireball on Dummy 1', '/clear paralyzed target:Mage');
  expect(lateOnes(table)).toEqual([]);
});

test.each([
  ['before', ['/reaction Mage', 'ann: /cast fireball on Dummy 1']],
  ['since', ['ann: /cast fireball on Dummy 1', '/attack Mira with:Dagger by:Mage distance:5']],
])('the menu leaves out a reaction that was spent %s, though it is back', (_, lines) => {
  const table = panelFight(MIRA, '/add name:Mage');
  table.say(...lines, '/next');
  expect(lateOnes(table)).toEqual([]);
});

test('the menu leaves out a reaction that has gone, late, on something else', () => {
  const table = panelFight(MIRA, '/add name:Mage');
  table.say('ann: /cast fireball on Dummy 1', 'ann: /cast magic missile on Mage', '/next', '/react use Shield by:Mage');
  // Not the Fireball. Countering the Magic Missile takes the Shield with it.
  expect(lateOnes(table)).toEqual(['Counterspell: Mage']);
  expect(table.tap(table.say('/reaction'), 'Counterspell: Mage').text).toContain('Magic Missile is countered');
});

test('the menu has the slot that spares the check, and rolls nothing to tell', () => {
  const table = panelFight(MIRA, '/add name:Mage');
  table.say('ann: /cast fireball on Dummy 1 at level 4', '/next');
  const menu = table.dice().say('/reaction');
  expect(table.rolled).toEqual([]);
  table.tap(menu, 'Counterspell, level 4: Mage');
  expect([table.who('Dummy 1').hp, table.left('Mage', 'slot-4'), table.rolled]).toEqual([900, 2, []]);
});
