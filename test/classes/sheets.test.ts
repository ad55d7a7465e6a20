import { expect, test } from 'vitest';
import { parseClasses } from '../../src/input/classes.ts';
import { TestTable } from '../support/table.ts';
import { left, sheetOf, withHero } from './support.ts';

const MIRA = 'class:wizard 5 abilities:8 14 14 18 12 10';
const slots = (table: TestTable) =>
  Object.entries(left(table))
    .flatMap(([id, count]) => (id.startsWith('slot-') ? `${id.slice(5)}:${count}` : []))
    .join(' ');

test.each([
  ['wizard 5', [{ name: 'wizard', level: 5 }]],
  ['lvl 3 rogue', [{ name: 'rogue', level: 3 }]],
  ['5th-level Barb', [{ name: 'barbarian', level: 5 }]],
  ['wizard5', [{ name: 'wizard', level: 5 }]],
  ['Life Domain cleric 2', [{ name: 'cleric', level: 2, subclass: 'Life' }]],
  ['monk 6 way of the open hand', [{ name: 'monk', level: 6, subclass: 'Open Hand' }]],
  [
    'fighter 3 battle master, defence',
    [{ name: 'fighter', level: 3, subclass: 'Battle Master', choices: ['Defense'] }],
  ],
  ...['Fighter 5 / Warlock 2', 'fighter 5 warlock 2', '5 fighter 2 warlock', 'fighter 5, warlock 2'].map((text) => [
    text,
    [
      { name: 'fighter', level: 5 },
      { name: 'warlock', level: 2 },
    ],
  ]),
  [
    'Fighter 5 (Champion, Two-Weapon Fighting) / Wizard 2 (evoker)',
    [
      { name: 'fighter', level: 5, subclass: 'Champion', choices: ['Two-Weapon Fighting'] },
      { name: 'wizard', level: 2, subclass: 'Evocation' },
    ],
  ],
] as [string, object][])('%s is read as classes', (text, classes) => expect(parseClasses(text)).toEqual(classes));

test.each([
  ['class:wizzard 5', 'Did you mean wizard'],
  ['class:artificer 5', 'twelve of the SRD'],
  ['class:fighter 2, artificer 5', 'twelve of the SRD'],
  ['class:fighter 5 archry', 'Did you mean Archery'],
  ['class:wizard', "wizard's level"],
  ['class:wizard 21', '1 to 20'],
  ['class:wizard 15, cleric 15', 'these make 30'],
  ['class:wizard 2, wizard 3', 'twice'],
  ['class:wizard 2 level:4', 'Leave level out'],
  ['class:wizard 5 abilities:int 18', 'Constitution'],
])('/join %s is refused', (options, cause) => {
  const table = new TestTable({ fallback: () => 2 });
  table.say('/combat start');
  expect(table.refused(`ann: /join name:Hero ${options}`)).toContain(cause);
});

test('a class with no numbers is offered its usual scores, and joins only once they are taken', () => {
  const table = new TestTable({ fallback: () => 2 });
  table.say('/combat start');
  const asked = table.say('ann: /join name:Hero class:wizard 5');
  expect(table.view().combatants).toEqual([]);
  table.pick(asked, 'Usual scores for a wizard');
  expect(sheetOf(table)).toMatchObject({ maxHp: 32, spellDc: 15, abilities: { int: 18, con: 14 } });
});

test('a class gives hit points, saves, the spell DC and slots', () => {
  const table = withHero(MIRA);
  expect(sheetOf(table)).toMatchObject({
    maxHp: 32,
    level: 5,
    saves: { fortitude: 2, reflex: 2, will: 7 },
    spellDc: 15,
    spellAttack: 7,
  });
  expect(slots(table)).toBe('1:4 2:3 3:2');
});

test.each([
  ['wizard 20', '2014', '1:4 2:3 3:3 4:3 5:3 6:2 7:2 8:1 9:1'],
  ['paladin 1', '2014', ''],
  ['paladin 1', '2024', '1:2'],
  ['paladin 5', '2014', '1:4 2:2'],
  ['paladin 5, sorcerer 1', '2014', '1:4 2:2'],
  ['paladin 5, sorcerer 1', '2024', '1:4 2:3'],
  ['ranger 3, fighter 4', '2014', '1:3'],
  ['warlock 5', '2014', '3:2'],
  ['warlock 13', '2014', '5:3 6:1 7:1'],
  ['wizard 3, warlock 3', '2014', '1:4 2:4'],
])('%s has its slots of %s', (classes, edition, expected) =>
  expect(slots(withHero(`class:${classes} hp:10`, edition))).toBe(expected),
);

test('what was given stays, and what was derived follows the level and the scores', () => {
  const table = withHero(`${MIRA} saves:reflex +9 attacks:Dagger; Wand +1 1d4 force`);
  table.say('ann: /edit Hero level:9 abilities:int 20, dex 16');
  expect(table.who('Hero')).toMatchObject({ hp: 56, maxHp: 56 });
  expect(sheetOf(table)).toMatchObject({
    saves: { reflex: 9, will: 9 },
    spellDc: 17,
    attacks: [{ bonus: 7, damage: [{ dice: '1d4+3' }] }, { bonus: 1 }],
  });
  table.say('ann: /edit Hero spelldc:17 maxhp:50', 'ann: /class wizard 1');
  expect(sheetOf(table)).toMatchObject({ spellDc: 17, maxHp: 50, level: 1 });
  table.say('ann: /class none');
  expect(left(table)).toEqual({});
});

test('a missing score is told, and nothing is made up for it', () => {
  const table = new TestTable({ fallback: () => 2 });
  expect(table.say('/combat start', 'ann: /join name:Hero class:cleric 1 hp:9').text).toContain('without the spell DC');
  expect(sheetOf(table).spellDc).toBeUndefined();
});

test("a character follows the channel's edition, unless it has its own", () => {
  const table = withHero('class:paladin 1 hp:10');
  table.say('cy: /join name:Old class:paladin 1 hp:10 edition:2014', '/combat settings edition:2024');
  expect([left(table)['slot-1'], left(table, 'Old')['slot-1']]).toEqual([2, undefined]);
});

test('the forms leave derived numbers to the class', () => {
  const table = withHero(`${MIRA} attacks:+1 dagger`);
  const before = sheetOf(table);
  for (const part of ['basics', 'abilities', 'combat', 'class']) {
    const opened = table.say(`ann: /character edit part:${part}`);
    const fields = opened.answer.kind === 'form' ? opened.answer.form.fields : [];
    table.submit(opened, Object.fromEntries(fields.map(({ name, value }) => [name, value ?? ''])));
  }
  expect(sheetOf(table)).toEqual(before);
  table.submit(table.say('ann: /character edit part:class'), { class: 'wizard 6', spells: 'fireball\nbless (1/day)' });
  expect(sheetOf(table)).toMatchObject({ maxHp: 38, spells: [{ name: 'Fireball' }, { name: 'Bless', uses: 1 }] });
});

test.each([
  ['fighter 5', 'Greataxe', 'Greataxe', 7, '1d12+4'],
  ['fighter 5 archery', '+1 long bow', '+1 Longbow', 8, '1d8+3'],
  ['fighter 5', 'Longsword +2', '+2 Longsword', 9, '1d8+6'],
  ['fighter 5 dueling', 'silver dagger', 'Silvered Dagger', 7, '1d4+6'],
  ['fighter 5 dueling', 'longsword (two-handed)', 'Longsword (two-handed)', 7, '1d10+4'],
  ['fighter 5 great weapon fighting', 'greatsword, dagger', 'Greatsword', 7, '2d6ro<3+4'],
  ['fighter 5', 'offhand handaxe', 'Handaxe (off-hand)', 7, '1d6'],
  ['fighter 5', 'Crossbow, light', 'Light Crossbow', 5, '1d8+2'],
  ['wizard 5', 'Greataxe', 'Greataxe', 4, '1d12+4'],
  ['monk 5', 'unarmed', 'Unarmed Strike', 7, '1d6+4'],
])('a %s wields %s', (classes, typed, name, bonus, dice) =>
  expect(sheetOf(withHero(`class:${classes} abilities:18 14 14 10 10 10 attacks:${typed}`)).attacks[0]).toMatchObject({
    name,
    bonus,
    damage: [{ dice }],
  }),
);

test('/attack takes a weapon that is not on the sheet', () => {
  const table = withHero('class:fighter 5 abilities:18 14 14 10 10 10');
  table.dice(7).say('ann: /attack Dummy with:halberd roll:10');
  expect([table.rolled, table.who('Dummy').hp]).toEqual([[10], 889]);
});

test('/resource corrects a count, and a short rest returns only the pact slots', () => {
  const table = withHero('class:wizard 3, warlock 3 hp:30');
  table.say('ann: /resource slot 2 left:0', 'ann: /resource 1st left:-1');
  expect(table.refused('ann: /resource slot 2 left:5')).toContain('0 to 4');
  expect(table.refused('cy: /resource slot 2 left:1 target:Hero')).toBeTruthy();
  table.say('/endcombat', '/rest short');
  expect(slots(table)).toBe('1:3 2:2');
  table.say('/rest long');
  expect(slots(table)).toBe('1:4 2:4');
});

test.each([
  ['2014', 3],
  ['2024', 5],
])('hit dice heal until HP are full, and return by the rules of %s', (edition, after) => {
  const table = withHero(MIRA, edition);
  table.say('/damage 20 to Hero', '/endcombat');
  expect(table.refused('ann: /rest long dice:1')).toContain('short rest');
  table.dice(1, 4, 4, 6).say('ann: /rest short dice:5');
  expect([table.who('Hero').hp, left(table)['hit-dice']]).toEqual([32, 1]);
  table.say('ann: /rest long');
  expect(left(table)['hit-dice']).toBe(after);
});

test('a class and its counts travel in an export', () => {
  const table = withHero(`${MIRA} attacks:Dagger`);
  table.say('ann: /resource slot 3 left:1');
  const file = table.say('ann: /character export').reply?.file?.text ?? '';
  table.upload('cy', 'character import', file, { name: 'Twin' });
  table.say('cy: /join Twin', 'cy: /edit Twin level:6');
  expect(left(table, 'Twin')['slot-3']).toBe(2);
});

test('a file with more than 20 levels of classes is refused', () => {
  const table = withHero('class:wizard 10, cleric 10 hp:9');
  const file = table.say('ann: /character export').reply?.file?.text.replace(/"level": ?10/, '"level":11') ?? '';
  expect(table.refused(() => table.upload('cy', 'character import', file))).toContain('20 levels');
});

test('a subclass that is not known may cast without slots, and a plain fighter may not', () => {
  const table = withHero('class:fighter 3 eldritch knight hp:30');
  expect(table.say('ann: /cast bless on Hero').text).toContain('Blessed');
  table.say('ann: /class fighter 3 champion');
  expect(table.refused('ann: /cast bless on Hero')).toContain('no spell slot');
});

test('a new level keeps the subclass and the fighting style', () => {
  const table = withHero('class:fighter 3 champion archery hp:30');
  expect(table.say('ann: /class fighter 4').text).toContain('Fighter 4 (Champion, Archery)');
});
