import { expect, test } from 'vitest';
import { parseAbilities, parseSkills } from '../../src/input/sheet-lists.ts';
import { parseAttacks } from '../../src/input/typed-attacks.ts';
import { TestTable } from '../support/table.ts';

const bow = { name: 'Shortbow', bonus: 5, damage: [{ dice: '1d6+3', type: 'piercing' }], distance: 80, longRange: 320 };
const flame = { name: 'Sacred Flame', save: { ability: 'dex', dc: 15 }, damage: [{ dice: '2d8', type: 'radiant' }] };

test.each([
  ['Shortbow +5 1d6+3 piercing 80/320', bow],
  ['Shortbow +5 1d6+3 piercing 80/320ft', bow],
  ['Shortbow (80/320) +5 1d6+3 piercing', bow],
  ['Shortbow | +5 | 1d6 + 3 P | Simple, Ammunition, Range (80/320), Two-Handed', bow],
  ['Shortbow. Ranged Weapon Attack: +5 to hit, range 80/320 ft., one target. Hit: 6 (1d6 + 3) piercing damage.', bow],
  ['Shortbow 80/320', { name: 'Shortbow', bare: true }],
  ['Longsword, +1 +6 1d8+4/1d10+4 slashing', { name: 'Longsword +1', bonus: 6, damage: [{ dice: '1d8+4' }] }],
  ['Dagger +2 20ft', { name: 'Dagger', bonus: 2, distance: 20 }],
  ['Claw +5 2d6/2 fire', { damage: [{ dice: '2d6/2' }] }],
  ['Sacred Flame DC 15 dex 2d8 radiant', flame],
  ['Sacred Flame 60 ft. DEX 15 2d8 radiant', flame],
  ['Sacred Flame 2d8 radiant, Dexterity save DC 15', flame],
  ['Breath DC13 Con save 3d6 cold, half on a success', { save: { kind: 'fortitude', dc: 13, half: true } }],
])('%s', (text, attack) => expect(parseAttacks(text)).toMatchObject([attack]));

test('a weapon by name may follow an attack with its numbers', () =>
  expect(parseAttacks('Sacred Flame DC 15 dex 2d8 radiant, Light Crossbow 80/320, Mace')).toMatchObject([
    flame,
    { name: 'Light Crossbow' },
    { name: 'Mace' },
  ]));

test('tools, numbers first, and scores with their modifiers', () => {
  expect(parseSkills('Thieves’ Tools +7, Stealth (Dex) +6')).toEqual({ "thieves'-tools": 7, stealth: 6 });
  expect(parseSkills('+5 Stealth, +3 Animal Handling')).toEqual({ stealth: 5, 'animal-handling': 3 });
  expect(parseAbilities('16 (+3) 14 (+2) 12 (+1) 10 (+0) 8 (−1) 9 (-1)')).toMatchObject({ str: 16, cha: 9 });
});

function joined(options) {
  const table = new TestTable({ fallback: () => 2 });
  table.say('/combat start', '/add name:Orc hp:50 ac:5 initiative:1 saves:reflex -20');
  const said = table.say(`ann: /join name:Ada hp:20 initiative:20 ${options}`);
  table.say('/next');
  return { table, said };
}

test.each(['/cast sacred flame on Orc', '/attack Orc with Sacred Flame', '/use sacred flame on Orc'])(
  '%s uses the typed numbers',
  (line) => {
    const { table } = joined('attacks:Mace +4 1d6+2 bludgeoning, Sacred Flame DC 15 dex 2d8 radiant');
    expect(table.say(`ann: ${line}`).text).toContain('DC 15');
    expect(table.who('Orc').hp).toBe(46);
  },
);

test('a save of no known spell is used by name, and comes back from the form as it was', () => {
  const { table } = joined('attacks:Breath (1/Day) DC 13 dex 3d6 cold half');
  const form = table.say('ann: /character edit part:combat').answer.form;
  expect(form.fields[0].value).toBe('Breath (1/Day) DC 13 dex 3d6 cold half');
  table.say('ann: /use breath on Orc');
  expect(table.who('Orc').hp).toBe(44);
  table.refused('ann: /use breath on Orc');
});

test('a tool is rolled like a skill', () => {
  const { table } = joined("skills:thieves' tools +7");
  expect(table.say("ann: /check thieves' tools").text).toMatch(/Thieves' tools.*\b9\b/s);
});

test('/join takes what it can read, and names the rest to its player alone', () => {
  const { table, said } = joined(
    'attacks:Mace +4 1d6+2; Sling 1d4; Dagger skills:stealth +6, juggling +2 resist:fire, gloom spells:belss',
  );
  expect(said.kind).toBe('private');
  expect(said.text).toMatch(/Sling 1d4.*Dagger.*Strength.*juggling.*gloom.*Did you mean Bless/s);
  expect(said.publicText).toContain('Ada');
  expect(table.say('ann: /character show').text).toMatch(/Stealth \+6.*Resists: fire.*Mace \+4/s);
  expect(table.press('ann', /Edit attacks/, said).kind).toBe('form');
});

test('/type is for the DM, or for a player of their own character', () => {
  const { table } = joined('');
  table.refused('ann: /type undead target:Orc');
  table.say('ann: /type elf');
  expect(table.say('ann: /character show').text).toContain('humanoid (elf)');
});
