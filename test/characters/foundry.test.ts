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
