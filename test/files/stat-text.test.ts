// The reader of stat-block text, in the wording of both editions.
import { expect, test } from 'vitest';
import { withBudget } from '../../src/budget.ts';
import { readAction } from '../../src/importers/stat-text/action.ts';
import { readEntries } from '../../src/importers/stat-text/block.ts';
import { readTrait } from '../../src/importers/stat-text/trait.ts';
import { finish } from '../../src/slices.ts';

const read = (text: string, name = 'Bite') => readAction(name, text, {}).actions;
const hitOf = (text: string) => read(text)[0]?.effects[0].hit;
const damage = (dice: string, type: string) => ({ type: 'damage', amounts: [{ dice, type }] });
const note = (text: string) => ({ type: 'note', text, dmOnly: true });
const OLD = 'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage';
const NEW = 'Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage';

test.each([
  [`${OLD}.`, `${NEW}.`],
  [`${OLD}.`, `*Melee Attack Roll:* +5, reach 5 ft. *Hit:* 7 (1d8+3) Piercing damage.`],
  [
    `${OLD}. If the target is a Large or smaller creature, it is grappled (escape DC 13). Until this grapple ends, the target is restrained.`,
    `${NEW}. If the target is a Large or smaller creature, it has the Grappled condition (escape DC 13), and it has the Restrained condition until the grapple ends.`,
  ],
  [
    `${OLD}, and the target must succeed on a DC 12 Constitution saving throw or be paralyzed for 1 minute. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.`,
    `${NEW}. If the target is a creature, it is subjected to the following effect. Constitution Saving Throw: DC 12. Failure: The target has the Paralyzed condition and repeats the save at the end of each of its turns, ending the effect on itself on a success. After 1 minute, it succeeds automatically.`,
  ],
  [
    'The newt exhales fire in a 30-foot cone. Each creature in that area must make a DC 13 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.',
    'Dexterity Saving Throw: DC 13, each creature in a 30-foot Cone. Failure: 21 (6d6) Fire damage. Success: Half damage.',
  ],
  [
    'The newt exhales acid in a 60-foot line that is 5 feet wide. Each creature in that line must succeed on a DC 13 Strength saving throw or take 7 (2d6) acid damage and be knocked prone.',
    'Strength Saving Throw: DC 13, each creature in a 60-foot-long, 5-foot-wide Line. Failure: 7 (2d6) Acid damage, and the target has the Prone condition.',
  ],
  [
    "One creature the newt can see within 60 feet must succeed on a DC 11 Wisdom saving throw or be frightened until the end of the newt's next turn. If a creature's saving throw is successful, the creature is immune to the newt's Glare for the next 24 hours.",
    "Wisdom Saving Throw: DC 11, one creature the newt can see within 60 feet. Failure: The target has the Frightened condition until the end of the newt’s next turn. Success: The target is immune to this newt's Glare for 24 hours.",
  ],
])('both editions give the same action, with nothing left over: %#', (older, newer) => {
  expect(read(newer)).toEqual(read(older));
  expect(JSON.stringify(read(newer))).not.toMatch(/"note"/);
});

test('a save for half damage has its numbers, its area and its recharge', () => {
  const text =
    'Dexterity Saving Throw: DC 13, each creature in a 30-foot Cone. Failure: 21 (6d6) Fire damage. Success: Half damage.';
  expect(readAction('Fire Breath (Recharge 5–6)', text, {})).toMatchObject({
    actions: [
      {
        name: 'Fire Breath',
        spends: 'fire-breath',
        area: { shape: 'cone', feet: 30 },
        effects: [{ type: 'save', save: { kind: 'reflex' }, dc: 13, half: true, fail: [damage('6d6', 'fire')] }],
      },
    ],
    resources: [{ id: 'fire-breath', max: 1, returns: { recharge: 5 } }],
  });
});

test.each([
  'The target is poisoned if it has eaten today.',
  'If the moon is full, the target takes 7 (2d6) cold damage.',
  'The target is knocked prone and forgets its name.',
  'The target takes 7 (999d999) cold damage.',
  'The target is blinded for 900 days.',
  'The target can choose to be paralyzed.',
  'The moon is full. The target is paralyzed.',
])('no part is applied of: %s', (sentence) => {
  expect(hitOf(`${OLD}. ${sentence}`)).toEqual([damage('1d8+3', 'piercing'), note(sentence)]);
});

test("a spell's wording is read, with the caster's numbers left out", () => {
  expect(hitOf('Make a ranged spell attack against the target. On a hit, the target takes 2d8 cold damage.')).toEqual([
    damage('2d8', 'cold'),
  ]);
  const [{ effects }] = read(
    'Each creature in a 20-foot-radius sphere must make a Dexterity saving throw. A target takes 8d6 fire damage on a failed save, or half as much damage on a successful one.',
  );
  expect(effects).toEqual([
    { type: 'save', save: { kind: 'reflex', ability: 'dex' }, half: true, fail: [damage('8d6', 'fire')] },
  ]);
});

test('damage with a proviso is not dealt by every hit', () => {
  expect(hitOf(`${NEW}, plus 2 (1d4) Fire damage if the attack roll had Advantage.`)).toEqual([
    damage('1d8+3', 'piercing'),
    note('Plus 2 (1d4) Fire damage if the attack roll had Advantage.'),
  ]);
});

test('damage is dealt though a list of other amounts follows it', () => {
  expect(hitOf(`${OLD}, 8 (1d10 + 3) piercing damage if it is angry, or 9 (2d8) cold damage at night.`)).toEqual([
    damage('1d8+3', 'piercing'),
    note('8 (1d10 + 3) piercing damage if it is angry, or 9 (2d8) cold damage at night.'),
  ]);
});

test('what follows a save that was not understood is not hung on an earlier one', () => {
  const [, save] = hitOf(
    `${OLD}, and the target must succeed on a DC 12 Strength saving throw or be knocked prone. If it is wet, it must make a DC 15 Constitution saving throw. On a failed save, the target is paralyzed.`,
  );
  expect(save.fail.filter(({ type }) => type !== 'note')).toEqual([{ type: 'apply', condition: 'prone' }]);
});

function block(...entries: [section: string, name: string, text: string][]) {
  const sheet = {};
  const actions = finish(
    readEntries(
      sheet,
      entries.map(([section, name, text]) => ({ section, name, text })),
    ),
  );
  return { sheet, actions };
}

test.each([
  ['The newt makes three Claw attacks.', ['Claw,Claw,Claw']],
  ['The newt makes one Bite attack and two Claw attacks.', ['Bite,Claw,Claw']],
  ['The newt makes two attacks, using Claw or Bite in any combination.', ['Claw,Claw', 'Bite,Bite']],
  ['The newt makes two Claw attacks. It can replace one attack with a Bite attack.', ['Claw,Claw', 'Claw,Bite']],
  [
    'The newt makes either two melee attacks—one with its bite and one with its claw—or three Claw attacks.',
    ['Bite,Claw', 'Claw,Claw,Claw'],
  ],
  ['The newt makes two attacks: one with its bite and one with its wand.', undefined],
])('Multiattack: %s', (text, routines) => {
  const { actions } = block(['action', 'Multiattack', text], ['action', 'Bite', NEW], ['action', 'Claw', NEW]);
  expect(actions.at(-1).routines?.map(String)).toEqual(routines);
  expect(actions.at(-1).effects).toEqual(routines ? [] : [note(text)]);
});

test('a Spellcasting action of 2024 gives spells at will and by the day', () => {
  const { sheet } = block([
    'action',
    'Spellcasting',
    'The newt casts one of the following spells, requiring no Material components and using Charisma as the spellcasting ability (spell save DC 17, +9 to hit with spell attacks):\nAt Will: Detect Magic, Scorching Ray (level 3 version)\n2/Day Each: Fireball, Fly',
  ]);
  expect(sheet).toMatchObject({
    spellAbility: 'cha',
    spellDc: 17,
    spellAttack: 9,
    spells: [
      { name: 'Detect Magic', uses: 'at-will' },
      { name: 'Scorching Ray', uses: 'at-will', level: 3 },
      { name: 'Fireball', uses: 2 },
      { name: 'Fly', uses: 2 },
    ],
  });
});

test('a trait that something unknown can stop is not applied, and is told as the turn starts', () => {
  const text = 'The newt regains 5 hit points at the start of its turn. Salt stops this for a day.';
  expect(readTrait('Regeneration', text).trait?.triggers).toEqual([{ at: 'turn-start', effects: [note(text)] }]);
});

test.each([
  'the newt '.repeat(50),
  'is blinded and '.repeat(30),
  'each creature within 5 ft of the newt '.repeat(12),
  '1 fire damage plus '.repeat(25),
  'makes one attack with its a or '.repeat(15),
  'A. '.repeat(9000),
])('hostile text is read within the budget, and passed on: %#', (text) => {
  const paragraph = `${text}zzz. `.repeat(40);
  for (const name of ['Bite', 'Multiattack'])
    expect(withBudget(() => read(paragraph, name))[0]?.effects.map(({ type }) => type)).toContain('note');
  expect(withBudget(() => readTrait('Odd', paragraph)).trait?.modifiers).toBeUndefined();
});
