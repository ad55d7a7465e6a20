// Ten ordinary turns, tapped and typed.
import { expect, test } from 'vitest';
import { GROK, ILSE, MIRA, panelFight, VEX } from './panel.ts';

const DRAGON = 'dm: /add name:Young Red Dragon';
const FOES = ['/add name:Ogre', '/add name:Mage', '/add name:Goblin count:3'];

/** Who is up; the picks of each action, after Act; the lines; and what must come of either. */
const TURNS: [string, (string | string[])[][], string[], RegExp][] = [
  [VEX, [['Rapier', 'Ogre']], ['/attack ogre sneak'], /Sneak Attack/],
  [GROK, [['Rage'], ['Greataxe ×2', 'Ogre']], ['/use rage', '/attack ogre x2'], /(\+2 Rage[\s\S]*){2}/],
  [MIRA, [['Fireball', 'Every Goblin (3)']], ['/cast fireball goblins'], /Goblin 3: .*💥/],
  [ILSE, [['Bless', ['Ilse', 'Vex', 'Grok']]], ['/cast bless ilse, vex, grok'], /Grok is Blessed/],
  [MIRA, [['Hold Person', 'Mage']], ['/cast hold person mage'], /Mage's Will save/],
  [
    ILSE,
    [
      ['Healing Word', 'Vex'],
      ['Sacred Flame', 'Ogre'],
    ],
    ['/cast healing word vex', '/cast sacred flame ogre'],
    /Healing Word[\s\S]*Ogre takes/,
  ],
  [DRAGON, [['Multiattack: Bite, Claw x2', 'Grok']], ['/attack grok'], /attacks Grok([\s\S]*Claw){2}/],
  [DRAGON, [['Fire Breath', 'All foes (4)']], ['/use breath party'], /Ilse.*💥/],
  [
    'dm: /add name:Kobold count:5',
    [['Dagger', 'Vex, out of the sun']],
    ['/attack vex dagger ally by kobolds'],
    /(Pack Tactics[\s\S]*){5}/,
  ],
  ['dm: /add name:Ghoul', [['Claws', 'Mira']], ['/attack mira claws'], /Mira's Fortitude save/],
];

const fightOf = (first: string) =>
  panelFight(first, ...[VEX, GROK, MIRA, ILSE].filter((one) => one !== first), ...FOES);

test.each(TURNS)('an action takes three steps at most: %#', (first, actions, _, result) => {
  const table = fightOf(first);
  expect(actions.every((picks) => picks.length < 3)).toBe(true);
  expect(actions.map((picks) => table.turnOf(first.split(':')[0], ...picks).publicText).join('\n')).toMatch(result);
});

test.each(TURNS)('typed, it asks nothing: %#', (first, _, lines, result) => {
  const table = fightOf(first);
  table.say('/combat settings sunlight:false');
  expect(lines.map((line) => table.say(`${first.split(':')[0]}: ${line}`).publicText).join('\n')).toMatch(result);
});

test.each(['ogre rapier', 'rapier ogre', 'rapier on ogre', 'ogre rap', 'ogre with rapier'])('/attack %s', (line) => {
  const table = fightOf(`${VEX}; Shortbow`.replace('Vex', 'Wyn').replace('cy', 'di'));
  expect(table.say(`di: /attack ${line} ally`).publicText).toMatch(/Wyn attacks Ogre with Rapier[\s\S]*Sneak Attack/);
});

test('a name is not taken for a weapon or a fact', () => {
  const table = panelFight(VEX, '/add name:Flying Sword', '/add name:Fey Ally hp:9');
  expect(table.say('cy: /attack flying sword').publicText).toMatch(/attacks Flying Sword with Rapier/);
  expect(table.say('cy: /attack fey ally').publicText).toMatch(/attacks Fey Ally/);
  expect(table.refused('cy: /attack dummy 1 banana')).toMatch(/dummy 1 banana/);
});
