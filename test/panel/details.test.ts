// The line under each action in the panel's menu.
import { expect, test } from 'vitest';
import { spellbook } from '../../src/content/spells/index.ts';
import { inChunks } from '../../src/view/fit.ts';
import { labelsOf, menusOf, panelFight } from './panel.ts';

const hero = (spells, more = 'class:wizard 20') =>
  panelFight(`ann: /join name:Mira ${more} abilities:10 14 14 20 20 10 attacks:Dagger spells:${spells}`);
const choicesAt = (table) => menusOf(table.act('ann'))[0].choices;

test.each([
  ['Dodge', /^Attacks on it have disadvantage; advantage on Reflex rolls$/],
  ['Shove', /^Athletics contest · Prone or Push away$/],
  ['Command', /^Will DC 19 · Approach, .* · 60 ft$/],
  ['Levitate', /^Unwilling or Willing/],
  ['Heat Metal', /^2d8 fire, Fortitude DC 19/],
  ['Misty Step', /teleports up to 30 ft/],
  ['Blur', /^The caster is hard to make out/],
  ['Mage Armor', /^AC 13 \+ Dexterity/],
])('%s says %s', (name, words) => {
  const choices = choicesAt(hero('Command, Levitate, Heat Metal, Misty Step, Blur, Mage Armor'));
  expect(choices.find(({ label }) => label === name).detail).toMatch(words);
});

test.each(['2014', '2024'])('every spell of %s says what it does, and its price is never cut off', (edition) => {
  const spells = spellbook(edition).filter(({ action }) => !action.castingTime && action.cost !== 'reaction');
  const details = inChunks(spells, 20).flatMap((some) => {
    const names = some.map(({ name }) => name);
    const choices = choicesAt(hero(names.join(', '), `class:wizard 20 edition:${edition}`));
    return choices.filter(({ label }) => names.includes(label)).map(({ label, detail = '' }) => ({ label, detail }));
  });
  const saysNothing = /^(Bonus action( · )?)?(\d\w\w-level slot.*|\d+ ft.*|concentration)?$|heals 0\b/i;
  expect(details.length).toBeGreaterThan(200);
  expect(details.filter(({ detail }) => detail.length > 100 || saysNothing.test(detail))).toEqual([]);
});

test('healing comes after the attacks until someone needs it', () => {
  const table = hero('Sacred Flame', 'class:cleric 5 life');
  const order = () => labelsOf(table.act('ann')).filter((label) => /Preserve Life|Dagger|Dodge/.test(label));
  expect(order()).toEqual(['Dagger', 'Preserve Life', 'Dodge']);
  table.say('/damage 20 to Mira');
  expect(order()).toEqual(['Preserve Life', 'Dagger', 'Dodge']);
});
