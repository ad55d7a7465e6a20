import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';
import {
  BOOK_TEXT,
  beyond,
  beyondClass,
  beyondItem,
  beyondSpell,
  beyondSword,
  beyondWizard,
  dice,
  modifier,
  proficient,
} from './samples.ts';
import { imported, inFight, slotsOf, upload } from './support.ts';

const ring = (rest) =>
  beyondItem(
    9,
    {
      name: 'Ring of Protection',
      magic: true,
      canAttune: true,
      grantedModifiers: ['armor-class', 'saving-throws'].map((kind) => modifier('bonus', kind, 1)),
    },
    rest,
  );
const shield = beyondItem(8, { name: 'Shield', armorClass: 2, armorTypeId: 4 });
const custom = (typeId, value, valueId = null) => ({ typeId, value, valueId });
const unarmoured = (statId) => ({ class: [modifier('set', 'unarmored-armor-class', null, { statId })] });

test('the numbers are worked out, with or without the envelope', () => {
  for (const file of [beyond(), { success: true, data: beyond() }, { character: beyond() }])
    expect(imported(file).sheet).toMatchObject({
      maxHp: 44,
      ac: 16,
      level: 5,
      edition: '2014',
      attacksPerAction: 2,
      saves: { fortitude: 6, reflex: 2, will: 1 },
      skills: { athletics: 6 },
      attacks: [{ name: 'Longsword', bonus: 6, damage: [{ dice: '1d8+3', type: 'slashing' }], bare: true }],
    });
});

test.each([
  ['an attuned ring', { inventory: [ring({ isAttuned: true })] }, { ac: 13, saves: { fortitude: 7 } }],
  ['a ring that is not attuned', { inventory: [ring()] }, { ac: 12, saves: { fortitude: 6 } }],
  ['a ring in the pack', { inventory: [ring({ isAttuned: true, equipped: false })] }, { ac: 12 }],
  ['Unarmored Defense with a shield', { inventory: [shield], modifiers: unarmoured(3) }, { ac: 16 }],
  [
    "a monk's, which a shield ends",
    { inventory: [shield], modifiers: unarmoured(5), overrideStats: [{ id: 5, value: 18 }] },
    { ac: 14 },
  ],
  [
    'medium armour',
    { inventory: [beyondItem(1, { armorClass: 14, armorTypeId: 2 })], overrideStats: [{ id: 2, value: 18 }] },
    { ac: 16 },
  ],
  ['armour that is too heavy', { overrideStats: [{ id: 1, value: 12 }] }, { speed: 20 }],
  [
    'overrides',
    { overrideHitPoints: 70, characterValues: [custom(1, 21), custom(38, 9, '2'), custom(26, 4, '5')] },
    { maxHp: 70, ac: 21, saves: { reflex: 9 }, skills: { stealth: 8 } },
  ],
  ['fixed hit points, with a stale total', { baseHitPoints: 10, preferences: { hitPointType: 1 } }, { maxHp: 44 }],
  ['Tough', { modifiers: { feat: [modifier('bonus', 'hit-points-per-level', 2)] } }, { maxHp: 54 }],
  [
    'Alert',
    { modifiers: { feat: [modifier('bonus', 'initiative', null, { bonusTypes: [1] })] } },
    { initiativeBonus: 5 },
  ],
  ['a score past 20', { modifiers: { feat: [modifier('bonus', 'strength-score', 6)] } }, { abilities: { str: 20 } }],
  ['a score that is set', { modifiers: { feat: [modifier('set', 'constitution-score', 19)] } }, { maxHp: 54 }],
  [
    'defences',
    {
      modifiers: { race: [modifier('resistance', 'fire'), modifier('immunity', 'stunned')] },
      customDefenseAdjustments: [{ type: 2, adjustmentId: 23 }],
    },
    { resist: ['fire'], immune: ['dazed', 'cold'] },
  ],
  [
    'a class of 2024',
    { classes: [beyondClass('Fighter', 5, { features: [[1, 'Core Fighter Traits']] })] },
    { edition: '2024' },
  ],
  [
    'a subclass',
    { classes: [beyondClass('Fighter', 5, { subclass: { name: 'Champion' } })] },
    { traits: [{ name: 'Improved Critical' }] },
  ],
])('%s', (_, fields, numbers) => expect(imported(beyond(fields)).sheet).toMatchObject(numbers));

test('a later class gives no saves, and one from outside the SRD counts for level and slots', () => {
  const { sheet, text } = imported(
    beyond({
      classes: [
        beyondClass('Wizard', 2, {
          hitDice: 6,
          ability: 4,
          divisor: 1,
          features: [[1, 'Proficiencies']],
          isStartingClass: false,
        }),
        beyondClass('Artificer', 3, { hitDice: 8, ability: 4, divisor: 2, features: [[2, 'Clever Hands']] }),
      ],
      modifiers: {
        class: [
          modifier('proficiency', 'wisdom-saving-throws', null, { componentId: 1, availableToMulticlass: false }),
        ],
      },
    }),
  );
  expect(sheet).toMatchObject({ level: 5, spellDc: 12, saves: { will: 1 } });
  expect(slotsOf(sheet)).toEqual([4, 3]);
  expect(text).toMatch(/Wizard 2 · Artificer 3.*Not understood.*Clever Hands/s);
});

test.each([
  ['Spellcasting', [4, 2]],
  ['Shadow Tricks', []],
])('a subclass with %s has the slots %j', (feature, slots) => {
  const subclass = { name: 'Spellblade', canCastSpells: true, spellCastingAbilityId: 4 };
  const classes = [beyondClass('Fighter', 7, { divisor: 3, subclass, features: [[1, feature]] })];
  expect(slotsOf(imported(beyond({ classes })).sheet)).toEqual(slots);
});

test('a rage that is switched on, and a feature of a later level, give nothing', () => {
  const { sheet } = imported(
    beyond({
      classes: [
        beyondClass('Barbarian', 5, {
          features: [
            [1, 'Rage'],
            [2, 'Later', 9],
          ],
        }),
      ],
      options: { class: [{ componentId: 1, definition: { id: 3, name: 'Activate Rage' } }] },
      modifiers: { class: [2, 3].map((componentId) => modifier('resistance', 'slashing', null, { componentId })) },
    }),
  );
  expect(sheet.resist).toBeUndefined();
});

test('a weapon has its magic, and a fighting style counts once', () => {
  const granted = [
    modifier('bonus', 'magic', 2),
    modifier('damage', 'fire', null, { dice: dice(1, 6) }),
    modifier('damage', 'cold', 9, { restriction: 'Against giants' }),
  ];
  const { sheet, text } = imported(
    beyond({
      classes: [beyondClass('Fighter', 5, { features: [[1, 'Fighting Style']] })],
      options: { class: [{ componentId: 1, definition: { id: 4, name: 'Dueling' } }] },
      modifiers: {
        class: [...proficient('martial-weapons'), modifier('damage', 'melee-weapon-attacks', 2, { componentId: 4 })],
      },
      inventory: [beyondSword(2, { name: 'Cinder', magic: true, grantedModifiers: granted })],
    }),
  );
  expect(sheet.attacks).toMatchObject([
    {
      name: '+2 Cinder (longsword)',
      bonus: 8,
      damage: [
        { dice: '1d8+7', type: 'slashing' },
        { dice: '1d6', type: 'fire' },
      ],
    },
  ]);
  expect(text).toMatch(/Not understood.*Cinder/);
});

test('a magic weapon answers to its kind, though it can be held in two ways', () => {
  const properties = [{ name: 'Versatile', notes: '1d10' }];
  const sword = beyondSword(2, {
    name: 'Longsword, +1',
    magic: true,
    properties,
    grantedModifiers: [modifier('bonus', 'magic', 1)],
  });
  const table = inFight(beyond({ inventory: [sword] }));
  expect(table.say('ann: /attack Dummy with longsword').text).toMatch(/with \+1 Longsword: 8/);
  expect(table.say('ann: /attack Dummy with longsword two-handed').text).toMatch(
    /with \+1 Longsword \(two-handed\): 8/,
  );
});

test('a spell from outside the SRD takes a slot, grows, and says that its text is left', () => {
  const table = inFight(beyondWizard());
  expect(table.say('ann: /cast rime whip on Dummy at level 2').text).toMatch(/DC 13.*Whatever else its text says/s);
  expect(table.who('Dummy')).toMatchObject({ hp: 97, prone: 1 });
  expect(table.say('ann: /character show').text).toContain('2nd 1/2');
});

test('like dice of several types are a choice, and not a sum', () => {
  const file = beyondWizard();
  const modifiers = ['acid', 'cold', 'fire'].map((type) => modifier('damage', type, null, { die: dice(2, 8) }));
  file.classSpells[0].spells.push(beyondSpell('Motley Bolt', 1, { requiresAttackRoll: true, modifiers }));
  const table = inFight(file);
  table.dice(9).pick(table.say('ann: /cast motley bolt on Dummy'), 'Cold');
  expect(table.who('Dummy').hp).toBe(98);
});

test("a feat's spell goes by its own ability, and a breath and a wand count their uses", () => {
  const table = inFight(beyondWizard());
  expect(table.say('ann: /cast burning hands on Dummy').text).toContain('DC 11');
  expect(table.say('ann: /use ember breath on Dummy').text).toMatch(/DC 12/);
  table.say('ann: /cast Magic Missile (Wand of Darts) on Dummy');
  expect(table.say('ann: /character show').text).toMatch(
    /1st 4\/4.*Ember Breath: 1 of 2.*Wand of Darts: 2 of 3.*Burning Hands: 0 of 1/s,
  );
});

test('the answer names what was not understood and has buttons, and no text or user name is kept', () => {
  const table = new TestTable();
  const said = upload(table, beyondWizard());
  expect(said.text).toMatch(/20\/20 HP · AC 12.*spell DC 13.*Not understood.*Knack for Knots/s);
  table.submit(table.press('ann', /Edit basics/, said), { rename: 'Ada', ac: '15' });
  const file = table.say('ann: /character export').reply.file.text;
  expect(JSON.parse(file).creatures[0].sheet).toMatchObject({ ac: 15, maxHp: 20 });
  for (const secret of [BOOK_TEXT, 'a-user-name', 'private note']) expect(file + said.text).not.toContain(secret);
});

test.each([
  [{ success: false, data: null }, /privacy to Public/],
  [{ monsters: [] }, /no format that I know.*D&D Beyond/],
  [beyond({ classes: [] }), /no class yet/],
  [beyond({ stats: [] }), /no Strength score/],
  [beyond({ classes: [beyondClass('Fighter', 21)] }), /1 to 20 levels/],
  [beyond({ characterValues: [custom(1, 400)] }), /gives AC outside/],
  [beyond({ inventory: Array(2001).fill({}) }), /limit is 2000 entries/],
])('a file that gives no character is refused: %#', (file, words) => {
  const table = new TestTable();
  expect(table.refused(() => upload(table, file))).toMatch(words);
});

test('a free casting is spent first, and then a slot if the spell may take one', () => {
  const file = beyondWizard();
  file.classSpells[0].spells.push(beyondSpell('Burning Hands', 1));
  const table = inFight(file);
  table.say('ann: /cast burning hands on Dummy', 'ann: /cast burning hands on Dummy');
  expect(table.say('ann: /character show').text).toMatch(/1\/day or slot.*1st 3\/4.*Burning Hands: 0 of 1/s);
});

test("a weapon's magic may change its damage type and give it finesse, once it is attuned", () => {
  const grantedModifiers = [modifier('replace-damage-type', 'radiant'), modifier('weapon-property', 'finesse')];
  const attackOf = (isAttuned: boolean) =>
    imported(
      beyond({
        overrideStats: [{ id: 2, value: 20 }],
        inventory: [beyondSword(2, { name: 'Dawn', magic: true, canAttune: true, grantedModifiers }, { isAttuned })],
      }),
    ).sheet.attacks[0];
  expect(attackOf(true)).toMatchObject({ bonus: 8, damage: [{ dice: '1d8+5', type: 'radiant' }] });
  expect(attackOf(false)).toMatchObject({ bonus: 6, damage: [{ dice: '1d8+3', type: 'slashing' }] });
});

test('a magic weapon in the pack is named as not understood, since it is among the attacks', () => {
  const inventory = [beyondSword(2, { name: 'Ogre Bane', magic: true }, { equipped: false })];
  expect(imported(beyond({ inventory })).text).toMatch(/Not understood.*Ogre Bane/);
});

test('AC against only some attacks is not added', () => {
  const grantedModifiers = [modifier('bonus', 'armor-class', 2, { restriction: 'Against ranged attacks' })];
  const inventory = [beyondItem(8, { name: 'Net Shield', armorClass: 2, armorTypeId: 4, grantedModifiers })];
  expect(imported(beyond({ inventory })).sheet.ac).toBe(14);
});

test.each([
  [2, true],
  [1, false],
])('armour with a stealthCheck of %i gives disadvantage: %s', (stealthCheck, isNoisy) => {
  const inventory = [beyondItem(1, { name: 'Scale Mail', armorClass: 14, armorTypeId: 2, stealthCheck })];
  expect(/disadvantage/i.test(inFight(beyond({ inventory })).say('ann: /check stealth').text)).toBe(isNoisy);
});

test.each([
  ['alone', [], ['Hit Dice (d8) 3']],
  [
    'beside one of the SRD',
    [beyondClass('Fighter', 2, { isStartingClass: false })],
    ['Hit Dice (d10) 2', 'Hit Dice (d8) 3'],
  ],
])('a class from outside the SRD has its hit dice, %s', (_, others, pools) => {
  const { table, sheet } = imported(beyond({ classes: [beyondClass('Artificer', 3, { hitDice: 8 }), ...others] }));
  expect(sheet.resources.flatMap(({ name, max }) => (/^Hit/.test(name) ? `${name} ${max}` : []))).toEqual(pools);
  table.say('/combat start', 'ann: /join name:Ada', '/damage Ada 20', '/endcombat');
  expect(table.say('ann: /rest short dice:5').text).toMatch(/Hit Dice \(d8\)/);
});

test('spells that fill the sheet leave room for features', () => {
  const file = beyondWizard();
  for (let index = 0; index < 45; index++) file.classSpells[0].spells.push(beyondSpell(`Knack ${index}`, 1));
  const { sheet, text } = imported(file);
  expect(sheet.actions.map(({ name }) => name)).toContain('Ember Breath');
  expect(text).toMatch(/no room for Knack/);
});
