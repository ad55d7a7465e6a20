// Actions and traits that only a monster or two have.
import { expect, test } from 'vitest';
import { onMap } from '../areas/support.ts';
import { conditionsOf, facing } from '../support/monsters.ts';

test("an assassin's hit on the surprised is critical, and a miss stays a miss", () => {
  const table = facing('Assassin');
  const attack = (roll) => table.say(`/attack Cleo with:Shortsword roll:${roll} ally:false`).text;
  expect(attack(15)).not.toMatch(/critical/);
  table.say('/apply surprised to Cleo');
  expect(attack(15)).toMatch(/a critical hit \(Assassinate\).*\s.*2d6\+3|critical hit \(Assassinate\).*2d6\+3/);
  expect(attack(2)).toMatch(/a miss/);
});

test('a vampire burns as its turn starts in sunlight', () => {
  const table = facing('Vampire');
  table.say('/combat settings sunlight:true');
  table.until('Vampire');
  expect(table.who('Vampire').hp).toBe(124);
});

test("a solar's sword attacks with a bonus action until it is recalled", () => {
  const table = facing('Solar');
  table.say('/use flying sword', '/use hovering greatsword on Cleo');
  expect(table.who('Cleo').hp).toBe(300 - 16 - 12);
  table.say('/use recall flying sword');
  expect(table.refused('/use hovering greatsword on Cleo')).toMatch(/no action/);
});

test("a will-o'-wisp consumes only the dying, and is healed by it", () => {
  const table = facing("Will-o'-Wisp");
  table.say('/edit Will hp:5');
  table.refused('/use consume life on Cleo');
  table.say('/damage 300 to Cleo', '/use consume life on Cleo');
  expect([table.who('Cleo').life, table.who("Will-o'-Wisp").hp]).toEqual(['dead', 11]);
});

test("a rust monster's antennae corrode armor", () => {
  const table = facing('Rust Monster');
  table.pick(table.say('/use antennae on Cleo'), 'Yes');
  expect(table.who('Cleo').ac).toBe(13);
});

test("a night hag's haunting lowers the HP maximum for good, and spoils one rest", () => {
  const table = facing('Night Hag');
  table.say('/damage 100 to Cleo');
  table.pick(table.say('/use nightmare haunting on Cleo force:true'), 'Yes');
  table.say('/endcombat', '/rest long');
  expect(table.who('Cleo')).toMatchObject({ hp: 200, maxHp: 298 });
  table.say('/rest long');
  expect(table.who('Cleo')).toMatchObject({ hp: 298, maxHp: 298 });
});

test("an aboleth's slave takes no reactions", () => {
  const table = facing('Aboleth');
  table.say('/use enslave on Cleo');
  expect(table.refused('cy: /do reaction')).toMatch(/can't take a reaction/);
});

test("a dretch's cloud poisons as a turn starts, for a whole round", () => {
  const table = facing('Dretch');
  table.say('/use fetid cloud on Cleo');
  expect(table.who('Cleo').poisoned).toBe(0);
  table.until('Cleo');
  table.until('Dretch');
  expect(conditionsOf(table)).toContain('Poisoned');
  table.until('Cleo');
  expect(conditionsOf(table)).toEqual([]);
  table.say('/use inside fetid cloud on Cleo by:Dretch');
  expect(table.who('Cleo').poisoned).toBe(1);
});

test("on a map, a knight's Leadership counts only within 30 ft", () => {
  const table = onMap({ 'Dummy 1': 'C2', 'Dummy 2': 'T2' }, '/add name:Knight', '/map place target:Knight at:D2');
  table.say('/use leadership on Dummy 1, Dummy 2 by:Knight');
  expect(table.say('/save will by:Dummy 1').text).toMatch(/Leadership/);
  expect(table.say('/save will by:Dummy 2').text).not.toMatch(/Leadership/);
});
