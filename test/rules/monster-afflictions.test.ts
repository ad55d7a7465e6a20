// What a monster leaves on its victim.
import { expect, test } from 'vitest';
import { conditionsOf, facing } from '../support/monsters.ts';

test('mummy rot stops healing, worsens with each long rest, and ends with Greater Restoration', () => {
  const table = facing('Mummy');
  table.say('/attack Cleo with:Rotting Fist roll:19', '/heal 5 to Cleo', '/endcombat', '/rest long');
  expect(table.who('Cleo')).toMatchObject({ hp: 287, maxHp: 294 });
  table.say('/aid action:greater-restoration target:Cleo by:Bob');
  expect([table.who('Cleo').maxHp, conditionsOf(table)]).toEqual([300, []]);
});

test("a rat's disease allows only magical healing", () => {
  const table = facing('Giant Rat (Diseased)');
  table.say('/attack Cleo roll:19', '/heal 2 to Cleo magical:false', '/heal 1 to Cleo');
  expect(table.who('Cleo').hp).toBe(297);
});

test.each([
  ['Werewolf', 'Bite', 'Werewolf lycanthropy'],
  ['Rakshasa', 'Claw', 'Cursed'],
  ['Otyugh', 'Bite', 'Diseased'],
  ['Clay Golem', 'Slam', 'Blighted life'],
])("the %s's %s outlasts the fight and a long rest", (monster, attack, mark) => {
  const table = facing(monster);
  table.say(`/attack Cleo with:${attack} roll:19 distance:5`, '/endcombat', '/rest long');
  expect(conditionsOf(table)).toContain(mark);
});

test("a deva's touch lifts a curse", () => {
  const table = facing('Rakshasa');
  table.say('/attack Cleo with:Claw roll:19', '/add Deva');
  expect(conditionsOf(table)).toEqual(['Cursed']);
  table.say('/use healing touch on Cleo by:Deva as:free');
  expect(conditionsOf(table)).toEqual([]);
});

test('a shadow drains Strength, and kills at 0', () => {
  const table = facing('Shadow');
  table.say('/edit Cleo abilities:str 6', '/attack Cleo roll:19', '/attack Cleo roll:19');
  expect(table.say('/check athletics by:Cleo roll:10').text).toMatch(/check: 6 /);
  table.say('/attack Cleo roll:19');
  expect(table.who('Cleo').life).toBe('dead');
});

test('an ooze asks about armor once, and corrodes it until none is left', () => {
  const table = facing('Gray Ooze');
  table.say('/edit Cleo ac:12 abilities:dex 10');
  const question = table.say('/attack Cleo roll:19');
  expect(question.text).toMatch(/wearing nonmagical metal armor/);
  table.pick(question, 'Yes');
  table.say('/attack Cleo roll:19', '/attack Cleo roll:19');
  expect(table.who('Cleo').ac).toBe(10);
});

test('an infernal wound deepens with each hit, and magic closes it', () => {
  const table = facing('Bearded Devil');
  table.say('/attack Cleo with:Glaive roll:19 distance:5');
  expect(table.say('/attack Cleo with:Glaive roll:19 distance:5').text).toMatch(/1d10.+2d10/);
  table.say('/heal 1 to Cleo');
  expect(conditionsOf(table)).toEqual([]);
});

test.each([
  [8, 'stable'],
  [5, 'dying'],
])("a spider's bite leaves someone with %i HP %s", (hp, life) => {
  const table = facing('Giant Spider');
  table.say(`/edit Cleo hp:${hp}`, '/attack Cleo with:Bite roll:19');
  expect(table.who('Cleo').life).toBe(life);
  expect(conditionsOf(table).includes('Paralyzed')).toBe(life === 'stable');
});

test('a sleeper can be shaken awake, and a fire doused', () => {
  const table = facing('Young Brass Dragon');
  table.say('/use sleep breath on Cleo', '/use wake on Cleo by:Bob as:free');
  expect(conditionsOf(table)).toEqual(['Prone']);
  table.say('/add Magmin', '/attack Bob by:Magmin roll:19');
  table.until('Bob');
  table.press('ann', /Douse/);
  expect(conditionsOf(table, 'Bob')).toEqual([]);
});

test("a ghoul's claws spare an elf", () => {
  const table = facing('Ghoul');
  table.say('/type elf target:Cleo', '/attack Cleo with:Claws roll:19');
  expect(conditionsOf(table)).toEqual([]);
});

test("a vrock's screech spares a demon", () => {
  const table = facing('Vrock');
  table.say('/add Dretch', '/use stunning screech on Cleo, Dretch');
  expect([conditionsOf(table)[0], conditionsOf(table, 'Dretch')]).toEqual(['Dazed', []]);
});
