// Sentences in the wording of 2024, and as files misprint them.
import { expect, test } from 'vitest';
import { readSpellcasting } from '../../src/importers/stat-text/spellcasting.ts';
import { fight } from '../support/table.ts';

/** It is the turn of a monster with these actions. Every die shows 2. */
function facing(sections: object) {
  const table = fight({ fallback: () => 2 });
  const block = { name: 'Brute', hit_points: 50, armor_class: 12, ...sections };
  table.upload('dm', 'bestiary import', JSON.stringify([block]));
  table.say('/combat settings track:false tokens:false', '/add Brute initiative:18', '/next');
  return table;
}

const hitting = (rest: string) => facing({ actions: [{ name: 'Tusk', desc: rest }] });
const LINE = 'Melee Attack Roll: +4, reach 5 ft.';

test.each([
  'Melee Attack Roll: +4, reach 5 ft. 5 (1d6 + 2) Piercing damage.',
  'Melee Weapon Attack. +4 to hit, reach 5 ft., one target. Hit 5 (1d6 + 2) piercing damage.',
  '+4 to hit, reach 5 ft. one target. Hit: (1d6 + 2) piercing damage.',
  'Melee Attack: +4, reach 5 ft. Hit: 1d6+2 piercing',
  'Melee Weapon Attack: +4 to hit, 5 ft., one target, 5 (1d6+2) slashing damage.',
  'Melee Weapon Attack: +4 to hit, 5 ft., one creature,. 3 (1d6) slashing damage + 3 (1d6) fire.',
  "Ranged Weapon Attack: +4 to hit 80/320' one target 5 (1d6+2) piercing damage.",
  'Melee Weapon Attack: +4 to hit. reach 5 ft., one target. Hit: 5 (1d6 + 2) kinetic damage.',
  'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 3 (1d6) cold and 3 (1d6) fire damage.',
])('%s', (text) => {
  const table = hitting(text);
  expect(table.say('/attack Cleo roll:19').text).not.toMatch(/Yours to apply/);
  expect(table.who('Cleo').hp).toBe(26);
});

test('damage for advantage joins the hit only then', () => {
  const table = hitting(
    `${LINE} Hit: 3 (1d6) Piercing damage, plus 2 (1d4) Piercing damage if the attack roll had Advantage.`,
  );
  table.say('/attack Cleo roll:19');
  expect(table.who('Cleo').hp).toBe(28);
  table.say('/attack Cleo adv roll:19');
  expect(table.who('Cleo').hp).toBe(24);
});

test('a charge that is part of the attack is declared', () => {
  const table = hitting(
    `${LINE} Hit: 3 (1d6) Piercing damage. If the target is a Large or smaller creature and the brute moved 20+ feet straight toward it immediately before the hit, the target has the Prone condition.`,
  );
  table.say('/attack Cleo roll:19');
  expect(table.condition('Cleo', 'prone')).toBeUndefined();
  table.say('/attack Cleo roll:19 charge:true');
  expect(table.condition('Cleo', 'prone')).toBeDefined();
});

test('a legendary action may move and attack, once a round', () => {
  const desc =
    "The brute moves up to half its Speed, and it makes one Tusk attack. The brute can't take this action again until the start of its next turn.";
  const table = facing({
    actions: [{ name: 'Tusk', desc: `${LINE} Hit: 3 (1d6) Piercing damage.` }],
    legendary_actions: [{ name: 'Rush', desc }],
  });
  expect(table.say('/next', '/use rush on Cleo roll:19').text).toMatch(/a hit.*moves up to half/s);
  expect(table.refused('/use rush on Cleo')).toMatch(/no use of Rush left/);
  table.next(3);
  expect(table.say('/next', '/use rush on Cleo roll:19').text).toMatch(/a hit/);
});

test('a second failure worsens the first', () => {
  const table = hitting(
    'Constitution Saving Throw: DC 30, one creature within 30 feet. First Failure: The target has the Restrained condition and repeats the save at the end of its next turn if it is still Restrained, ending the effect on itself on a success. Second Failure: The target has the Petrified condition instead of the Restrained condition.',
  );
  table.say('/use tusk on Cleo');
  table.next(3);
  expect([table.condition('Cleo', 'restrained'), table.condition('Cleo', 'petrified')?.id]).toEqual([
    undefined,
    'petrified',
  ]);
});

test("the commas in a spell's long proviso part no spells", () => {
  const proviso =
    'Beast or Humanoid form only, no Temporary Hit Points gained from the spell, and no Concentration required';
  const { spells } = readSpellcasting({ name: 'Spellcasting' }, `At Will: Shapechange (${proviso}), Light`, {});
  expect(spells.map(({ name }) => name)).toEqual(['Shapechange', 'Light']);
});

test('a rider in shorthand is applied', () => {
  const table = hitting(
    'Melee Weapon Attack: +4 to hit, 5 ft., one target, 5 (1d6+2) slashing damage and target must make DC 15 Str save or be knocked prone.',
  );
  table.say('/attack Cleo roll:19');
  expect(table.condition('Cleo', 'prone')).toBeDefined();
});

test.each(['The brute attacks once with its horn and twice with its tusks.', 'One Horn attack and two Tusk attacks.'])(
  '%s',
  (desc) => {
    const attack = `${LINE} Hit: 3 (1d6) Piercing damage.`;
    const table = facing({
      actions: [
        { name: 'Multiattack', desc },
        { name: 'Horn', desc: attack },
        { name: 'Tusk', desc: attack },
      ],
    });
    table.say('/attack Cleo roll:19, 19, 19');
    expect(table.who('Cleo').hp).toBe(24);
  },
);
