import { expect, test } from 'vitest';
import { activity, effect, item } from '../characters/samples.ts';
import { fight } from '../support/table.ts';

/** With Strength 14 and Dexterity 18, at CR 1. */
function imported(items: object[], attributes = {}) {
  const scores = { str: 14, dex: 18, con: 10, int: 10, wis: 10, cha: 10 };
  const system = {
    abilities: Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }])),
    attributes: { hp: { max: 20 }, ac: { calc: 'default' }, ...attributes },
    details: { cr: 1 },
  };
  const table = fight();
  table.upload('dm', 'bestiary import', JSON.stringify({ name: 'Newt', type: 'npc', system, items }));
  return table.app.services.store.bestiary.get({ guildId: 'guild', ownerId: 'dm' }, 'Newt');
}

const d6 = (type: string, rest = {}) => ({ number: 1, denomination: 6, types: [type], ...rest });
const saying = (value: string) => ({ description: { value } });
const weapon = (name: string, system = {}) =>
  item('weapon', name, {
    ...saying('[[/attack extended]]. [[/damage extended]].'),
    type: { value: 'simpleM' },
    damage: { base: d6('piercing') },
    activities: activity('attack'),
    ...system,
  });

test("a save's damage takes the modifier of the ability behind its DC", () => {
  const tail = item('feat', 'Tail', {
    ...saying('One creature must succeed on a [[/save]] saving throw or take [[/damage average]] damage.'),
    activities: activity('save', {
      save: { ability: ['dex'], dc: { calculation: 'str' } },
      damage: { parts: [d6('bludgeoning', { bonus: '@mod' })] },
    }),
  });
  expect(imported([tail]).text[0]).toMatch(/DC 12 Dexterity saving throw or take 5 \(1d6\+2\) bludgeoning/);
});

test('with no spellcasting ability, a spellcasting DC is 8 and proficiency', () => {
  const glare = item('feat', 'Glare', {
    ...saying('One creature must succeed on a [[/save]] saving throw or be blinded.'),
    activities: activity('save', { save: { ability: ['con'], dc: { calculation: 'spellcasting' } } }),
  });
  expect(imported([glare]).text[0]).toMatch(/DC 10 Constitution/);
});

test('a natural weapon takes the better of Strength and Dexterity', () => {
  expect(imported([weapon('Bite', { type: { value: 'natural' } })]).sheet.attacks).toMatchObject([
    { bonus: 6, damage: [{ dice: '1d6+4' }] },
  ]);
});

test('a weapon keeps its long range, and its dice for two hands', () => {
  const spear = weapon('Spear', {
    properties: ['thr', 'ver'],
    range: { value: 20, long: 60, units: 'ft' },
    damage: { base: d6('piercing'), versatile: { number: 1, denomination: 8 } },
  });
  expect(imported([spear]).text[0]).toMatch(/range 20\/60 ft.*or 6 \(1d8\+2\) piercing damage if used with two hands/);
});

test('a bare bonus to hit is one attack, and a check to escape is an escape DC', () => {
  const grab = weapon('Grab', {
    ...saying(
      'Melee Weapon Attack: [[/attack]], 10 ft., one target. Hit: [[/damage average]] damage. The target is grappled (escape [[/check]]).',
    ),
    activities: {
      ...activity('attack'),
      two: { type: 'check', check: { associated: ['acr', 'ath'], dc: { formula: '13' } } },
    },
  });
  expect(imported([grab]).text).toEqual([
    'Grab. Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 5 (1d6+2) piercing damage. The target is grappled (escape DC 13).',
  ]);
});

test('a paragraph with no full stop ends before its failure', () => {
  const spit = item('feat', 'Spit', {
    ...saying(
      '<p>Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone</p><p>Failure: 3 (1d6) Acid damage.</p>',
    ),
    activities: activity('save'),
  });
  expect(imported([spit]).text[0]).toMatch(/Cone\. Failure:/);
});

test('AC is worked out as for a character: magic needs its attunement, and an effect may set a floor', () => {
  const armour = { equipped: true, type: { value: 'heavy' }, armor: { value: 16, magicalBonus: 2 } };
  expect(imported([item('equipment', 'Mail', { ...armour, attunement: 'required' })]).sheet.ac).toBe(16);
  const bark = item('feat', 'Bark', {}, { effects: [effect({ 'system.attributes.ac.min': '17' })] });
  expect(imported([bark]).sheet.ac).toBe(17);
});
