// How a monster moves, changes and strings its attacks together.
import { expect, test } from 'vitest';
import { conditionsOf, facing } from '../support/monsters.ts';

const attacksIn = ({ text }) => [...text.matchAll(/⚔️ (?:.+? with )?([\w ]+?)(?: \(.+?\))?: /g)].map(([, name]) => name);

test('a push is stated to everyone as the result', () => {
  const { publicText } = facing('Young Bronze Dragon').say('/use repulsion breath on Cleo');
  expect(publicText).toMatch(/Cleo is pushed 40 ft away from Young Bronze Dragon/);
});

test('a teleport leaves a grapple behind', () => {
  const table = facing('Marilith');
  table.say('/attack Cleo with:Tail roll:19 distance:5');
  expect(table.say('/use teleport').publicText).toMatch(/teleports up to 120 ft/);
  expect(conditionsOf(table)).toEqual([]);
});

test('nothing crosses between the planes', () => {
  const table = facing('Ghost');
  table.say('/use etherealness');
  expect(table.refused('/attack Cleo')).toMatch(/on another plane/);
  table.say('/use etherealness', '/attack Cleo roll:19');
  expect(table.who('Cleo').hp).toBeLessThan(300);
});

test('the slowed make one attack, and take no bonus action with it', () => {
  const table = facing('Stone Golem');
  table.say('/add Owlbear initiative:17', '/use slow on Owlbear', '/next');
  expect(attacksIn(table.say('/attack Cleo'))).toEqual(['Beak']);
  expect(table.refused('/do bonus-action')).toMatch(/both an action and a bonus action/);
});

test('a duergar that enlarges is seen again, and hits harder', () => {
  const table = facing('Duergar');
  table.say('/combat settings sunlight:false', '/use invisibility', '/use enlarge');
  expect(conditionsOf(table, 'Duergar')).toEqual(['Enlarged']);
  expect(table.say('/attack Cleo with:War Pick roll:19').text).toMatch(/2d8/);
});

test('a werewolf has the attacks of its form', () => {
  const table = facing('Werewolf');
  table.say('/use shapechanger wolf');
  expect(table.refused('/attack Cleo with:Claws')).toMatch(/in wolf form/);
  table.say('/use shapechanger hybrid');
  expect(attacksIn(table.say('/attack Cleo'))).toEqual(['Bite', 'Claws']);
});

test('a slashed pudding splits, once a round', () => {
  const table = facing('Black Pudding');
  table.say('/damage 5 slashing to Black Pudding');
  expect([table.who('Black Pudding').hp, table.who('Black Pudding 2').hp]).toEqual([42, 42]);
  expect(table.say('/damage amount:5 lightning target:Black Pudding').text).toMatch(/no reaction left/);
});

test('a sphinx roars in order', () => {
  const table = facing('Androsphinx');
  expect(table.refused('/use third roar on Cleo')).toMatch(/use 1 of Roar/);
  table.say('/use first roar on Cleo');
  expect(table.say('/use second roar on Cleo').text).toMatch(/Paralyzed/);
});

test("a balor's critical hit rolls its dice three times", () => {
  expect(facing('Balor').say('/attack Cleo with:Longsword roll:20 distance:5').text).toMatch(/9d8.*9d8/s);
});

test.each([
  ['Violet Fungus', '', ['Rotting Touch', 'Rotting Touch']],
  ['Grick', 'roll:1, 19', ['Tentacles']],
  ['Grick', 'roll:19, 19', ['Tentacles', 'Beak']],
  ['Tyrannosaurus Rex', 'distance:5', ['Bite']],
  ['Giant Crocodile', 'roll:19, 19 distance:5', ['Bite']],
  ['Vampire Spawn', '', ['Claws', 'Claws']],
  ['Iron Golem', '', ['Sword', 'Sword']],
])("the %s's Multiattack (%s) needs no menu", (monster, options, attacks) => {
  const table = facing(monster);
  table.say('/combat settings sunlight:false', '/edit Cleo ac:20');
  expect(attacksIn(table.say(`/attack Cleo with:Multiattack ${options}`))).toEqual(attacks);
});

test('the distance is asked for if an earlier attack may knock the target prone', () => {
  const table = facing('Tarrasque');
  expect(table.say('/attack Cleo with:Tail, Claw').text).toMatch(/within 5 ft/);
});

test("a lich's legendary cantrip takes no reaction, and is a cantrip", () => {
  const table = facing('Lich');
  table.say('/next', '/use cantrip');
  expect(table.refused('/cast fireball on Cleo by:Lich')).toMatch(/but a cantrip/);
  table.say('/cast ray of frost on Cleo by:Lich roll:19');
  expect(table.say('/cast ray of frost on Cleo by:Lich roll:19').text).toMatch(/casts Ray of Frost/);
});

test("a priest's Divine Eminence spends a slot, and grows with it", () => {
  const table = facing('Priest');
  table.say('/use divine eminence at level 2');
  expect(table.who('Priest').resources).toContainEqual(expect.objectContaining({ id: 'slot-2', left: 2 }));
  expect(table.say('/attack Cleo roll:19').text).toMatch(/4d6 Divine Eminence/);
});

test('the DM alone is told of a step that was left out', () => {
  const { text, publicText } = facing('Tyrannosaurus Rex').say('/attack Cleo distance:5');
  expect([text, publicText]).toEqual([
    expect.stringMatching(/Tail was left out.*same target/),
    expect.not.stringMatching(/Tail/),
  ]);
});

test('concentration on an area ends with the spell', () => {
  const table = facing('Mage');
  table.say('/cast name:Darkness by:Bob as:free', '/cast name:Wall of Fire target:nobody by:Cleo dc:15 as:free');
  for (let round = 0; round < 11; round++) table.until('Mage');
  expect([table.who('Bob').concentratingOn, table.who('Cleo').concentratingOn]).toEqual(['Darkness', undefined]);
});

test('on a map, the new half of an ooze has a square', () => {
  const table = facing('Ochre Jelly');
  table.say('/map new size:10x10', '/map place target:Ochre Jelly at:E5', '/damage 5 slashing to Ochre Jelly');
  expect(table.who('Ochre Jelly 2').at).toMatch(/^[D-F][4-6]$/);
});
