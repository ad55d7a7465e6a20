import { expect, test } from 'vitest';
import { notation } from '../../src/dice/dice.ts';
import { diceOf } from '../../src/importers/foundry/formulas.ts';
import { TestTable } from '../support/table.ts';
import { activity, BOOK_TEXT, effect, foundry, item, oldFoundry } from './samples.ts';
import { imported, inFight, slotsOf, upload } from './support.ts';

test('system 5: hit points by level, enchantments, prepared spells, and an aura that counts once', () => {
  const { sheet } = imported(foundry());
  expect(sheet).toMatchObject({
    edition: '2024',
    type: 'humanoid (elf)',
    maxHp: 50,
    ac: 19,
    speed: 35,
    spellDc: 14,
    saves: { fortitude: 4, reflex: 0, will: 6 },
    skills: { athletics: 10, "thieves'-tools": 3 },
    attacks: [{ name: '+1 Maul', bonus: 8, damage: [{ dice: '2d6+5' }], bare: true }],
    spells: [{ name: 'Bless' }],
  });
  expect(slotsOf(sheet)).toEqual([4, 2]);
  expect(JSON.stringify(sheet)).not.toMatch(new RegExp(`${BOOK_TEXT}|private note`));
});

test('system 1.5: a stored maximum, an effect that was copied to the actor, and magic in the formulas', () => {
  const { sheet, text } = imported(oldFoundry());
  expect(sheet).toMatchObject({
    classes: [{ name: 'cleric', level: 3, subclass: 'Life' }],
    maxHp: 25,
    ac: 16,
    speed: 25,
    resist: ['cold'],
    defences: [{ level: 'resist', unless: ['magical'] }],
    attacks: [{ name: '+1 Mace', bonus: 5, damage: [{ dice: '1d6+3' }] }],
  });
  expect(text).toContain('start here rested');
});

const cloak = (system, rest) =>
  item(
    'equipment',
    'Cloak',
    { equipped: true, ...system },
    { effects: [effect({ 'system.attributes.ac.bonus': '+1' }, rest)] },
  );

test.each([
  ['an attuned item', [cloak({ attunement: 'required', attuned: true })], {}, { ac: 20 }],
  ['one that is not', [cloak({ attunement: 'required' })], {}, { ac: 19 }],
  ['one in the pack', [cloak({ equipped: false })], {}, { ac: 19 }],
  ['an effect that is off', [cloak({}, { disabled: true })], {}, { ac: 19 }],
  ['one that runs out', [cloak({}, { duration: { rounds: 10 } })], {}, { ac: 19 }],
  ['a flat AC', [], { attributes: { ac: { calc: 'flat', flat: 12 } } }, { ac: 12 }],
  ['a formula for AC', [], { attributes: { ac: { calc: 'custom', formula: '13 + @abilities.con.mod' } } }, { ac: 15 }],
  [
    'a score from an effect',
    [item('feat', 'Hardy', {}, { effects: [effect({ 'system.abilities.con.value': '2' })] })],
    {},
    { maxHp: 56 },
  ],
  [
    'speed from an effect',
    [item('feat', 'Quick', {}, { effects: [effect({ 'system.attributes.movement.walk': '10' })] })],
    {},
    { speed: 45 },
  ],
  [
    'bonuses',
    [],
    { bonuses: { spell: { dc: '1' }, mwak: { damage: '1d4[fire]' } } },
    { spellDc: 15, attacks: [{ damage: [{}, { dice: '1d4', type: 'fire' }] }] },
  ],
])('%s', (_, items, system, numbers) => expect(imported(foundry(items, system)).sheet).toMatchObject(numbers));

test('a feature runs from its activity, with its scale, DC and uses', () => {
  const table = inFight(foundry());
  expect(table.say('ann: /use zealous roar on Dummy').text).toMatch(/1 of 2 left.*DC 15/s);
  expect(table.who('Dummy').hp).toBe(95);
});

test("a dragonborn's breath is of the type that it resists", () => {
  const save = { ability: ['dex'], dc: { calculation: 'con' } };
  const damage = { parts: [{ number: 2, denomination: 10, types: ['acid', 'cold', 'fire'] }] };
  const breath = item('feat', 'Breath Weapon', { activities: activity('save', { save, damage }) });
  const table = inFight(foundry([breath], { traits: { dr: { value: ['cold'] } } }));
  expect(table.say('ann: /use breath weapon on Dummy').text).toContain('takes 2 cold');
});

test('an older cantrip runs from the fields of its item', () => {
  const table = inFight(oldFoundry());
  expect(table.dice(1, 7).say('ann: /cast knell on Dummy').text).toMatch(/DC 13.*necrotic/s);
});

test("an effect cannot write to every object's prototype", () => {
  imported(foundry([item('feat', 'Odd', {}, { effects: [effect({ 'system.traits.__proto__.odd': '1' })] })]));
  expect({}.odd).toBeUndefined();
});

test.each([
  ['1d8 + @mod', '1d8-1'],
  ['(@prof)d6[fire] + 2 * @prof', '3d6+6'],
  ['ceil(@classes.blood-hunter.levels / 2)', '3'],
  ['max(1, @abilities.str.mod)', '1'],
  ['10 - @abilities.str.mod', '11'],
  ['@nothing', undefined],
  ['1 / 0', undefined],
])('the formula %s', (formula, dice) => {
  const read = diceOf(formula, {
    modifiers: { str: -1 },
    mod: -1,
    proficiency: 3,
    data: { classes: { 'blood-hunter': { levels: 5 } } },
  });
  expect(read && notation(read)).toBe(dice);
});

test.each([
  [{ ...foundry(), type: 'npc' }, /bestiary import/],
  [{ ...foundry(), _stats: { systemId: 'other' } }, /another game/],
])('another kind of actor is refused: %#', (file, words) => {
  const table = new TestTable();
  expect(table.refused(() => upload(table, file))).toMatch(words);
});

const enchanted = (changes: object) =>
  item(
    'weapon',
    'Club',
    {
      type: { value: 'simpleM', baseItem: 'club' },
      damage: { base: { number: 1, denomination: 4, types: ['bludgeoning'] } },
      activities: activity('attack'),
    },
    { effects: [effect(changes, { type: 'enchantment' })] },
  );

test.each([
  ['more dice', { 'system.damage.parts': '[["2d6", "fire"]]' }, 7, [{ dice: '1d4+4' }, { dice: '2d6', type: 'fire' }]],
  [
    'more dice, as an object',
    { 'system.damage.parts': '{"number": 1, "denomination": 8, "types": ["cold"]}' },
    7,
    [{ dice: '1d4+4' }, { dice: '1d8', type: 'cold' }],
  ],
  ['bonuses', { 'system.attack.bonus': '2', 'system.damage.bonus': '3' }, 9, [{ dice: '1d4+7' }]],
  ['another ability', { 'system.ability': 'cha' }, 6, [{ dice: '1d4+3' }]],
  [
    'a formula in place of any ability',
    {
      'system.damage.base.custom.enabled': '0',
      'activities[attack].attack.ability': 'none',
      'activities[attack].attack.bonus': '@attributes.spell.mod',
      'system.damage.base.bonus': '@attributes.spell.mod',
    },
    6,
    [{ dice: '1d4+3' }],
  ],
])('an enchantment gives a weapon %s', (_, changes, bonus, damage) => {
  expect(imported(foundry([enchanted(changes)])).sheet.attacks[1]).toMatchObject({ bonus, damage });
});

const worn = (name: string, changes: object[]) =>
  item('equipment', name, { equipped: true }, { effects: [{ transfer: true, changes }] });

test.each([
  ['a least speed', 4, '30', 35],
  ['a doubled speed', 1, '2', 70],
  ['more speed', 2, '10', 45],
])("%s starts from the species' own", (_, mode, value, speed) => {
  const boots = worn('Boots', [{ key: 'system.attributes.movement.walk', mode, value }]);
  expect(imported(foundry([boots])).sheet.speed).toBe(speed);
});

test('a robe may set the AC that is worn', () => {
  const file = foundry([worn('Robe', [{ key: 'system.attributes.ac.armor', mode: 5, value: '15' }])]);
  expect(imported({ ...file, items: file.items.filter(({ name }) => name !== 'Plate Armor') }).sheet.ac).toBe(15);
});

test('the Defense style counts once, beside a ring or by an effect of its own', () => {
  const plusOne = [{ key: 'system.attributes.ac.bonus', mode: 2, value: '1' }];
  expect(imported(foundry([item('feat', 'Defense'), worn('Ring', plusOne)])).sheet.ac).toBe(21);
  const style = item('feat', 'Defense', {}, { effects: [{ transfer: true, changes: plusOne }] });
  expect(imported(foundry([style])).sheet.ac).toBe(20);
});

test('noisy armour gives disadvantage on Stealth', () => {
  const file = foundry();
  file.items[2].system.properties = ['stealthDisadvantage'];
  expect(inFight(file).say('ann: /check stealth').text).toMatch(/disadvantage.*Plate Armor/is);
});
