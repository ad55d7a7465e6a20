import { expect, test } from 'vitest';
import { TABLE } from '../../src/model/table.ts';
import { menuOf } from '../support/table.ts';
import { battle, gathering, left } from './support.ts';

const PARTY = ['Mira', 'Ogre', 'Cleo'];
const labels = (said) => menuOf(said).choices.map(({ label }) => label);

test("a summoned wolf acts in its player's turn, and only for that player and the DM", () => {
  const table = battle();
  table.say('ann: /summon wolf');
  expect(table.turn).toBe('1 Mira, Wolf');
  expect(table.view('ann').combatants[1]).toMatchObject({ name: 'Wolf', hp: 11, ac: 13, player: 'ann' });
  expect(table.refused('cy: /attack Ogre by:Wolf roll:15')).toMatch(/not your character/);
  expect(table.refused('cy: /dismiss Wolf')).toMatch(/no companion of yours/);
  table.say('ann: /attack Ogre by:Wolf roll:15');
  expect(table.who('Ogre').hp).toBe(53);
  expect(table.who('Wolf').reactionSpent).toBeUndefined();
  table.say('ann: /next');
  expect(table.turn).toBe('1 Ogre');
  table.next(2);
  expect(table.turn).toBe('2 Mira, Wolf');
  expect(table.say('ann: /character list').text).not.toMatch(/Wolf/);
});

test('with no name a command means the character, until only its companions can attack', () => {
  const table = battle();
  table.say('ann: /summon 2 wolves');
  expect(table.say('ann: /cast produce flame on Ogre roll:15').text).toMatch(/Mira/);
  const asked = table.say('ann: /attack Ogre roll:15, 15');
  expect(table.pick(asked, 'All the companions who are up').publicText).toMatch(/Wolf 1[\s\S]*Wolf 2/);
  table.next();
  expect(table.say('ann: /check perception').text).toMatch(/Mira/);
});

test.each([
  ['0 HP', ['/damage 11 to Wolf'], PARTY],
  ['a dismissal', ['ann: /dismiss'], PARTY],
  ['the end of the fight', ['/endcombat'], ['Mira', 'Cleo']],
  ['its summoner leaving', ['ann: /leave'], ['Ogre', 'Cleo']],
  ['its summoner being removed with it', ['/remove Mira, Wolf'], ['Ogre', 'Cleo']],
])('a companion goes with %s, and an undo brings it back', (_, lines, order) => {
  const table = battle();
  table.say('ann: /summon wolf');
  const before = table.stored();
  expect(table.say(...lines).publicText).toMatch(/Wolf is gone/);
  expect(table.order).toEqual(order);
  table.say('/undo');
  expect(table.stored()).toBe(before);
});

test('/forget takes the companions too, and their history', () => {
  const table = battle();
  table.say('ann: /summon wolf', 'ann: /dismiss', 'ann: /summon owl');
  table.press('ann', /./, table.say('ann: /forget'));
  expect(table.order).toEqual(['Ogre', 'Cleo']);
  expect(table.turn).toBe('1 Ogre');
  expect(table.say('/combat log').text).not.toMatch(/Wolf|Owl|Mira/);
});

test('Conjure Animals is cast from a menu, grows with the slot, and goes with the concentration', () => {
  const table = battle();
  const asked = table.say('ann: /cast conjure animals level:5');
  expect(labels(asked)).toEqual(expect.arrayContaining(['Polar Bear (×2)', 'Dire Wolf (×4)', 'Wolf (×16)']));
  expect(menuOf(asked).choices[0]?.detail).not.toMatch(/HP/);
  expect(left(table, 'Mira', 'slot-5')).toBe(1);
  table.pick(asked, 'Dire Wolf (×4)');
  expect(table.order).toHaveLength(7);
  expect(left(table, 'Mira', 'slot-5')).toBe(0);
  table.say('/damage 4 to Mira', 'ann: /save concentration roll:1');
  expect(table.order).toEqual(PARTY);
});

test('a summoning keeps to its kinds and numbers, and a refusal spends nothing', () => {
  const table = battle();
  expect(table.refused('ann: /cast conjure animals 9 wolves')).toMatch(/at most 8/);
  expect(table.refused('ann: /cast conjure animals mammoth')).toMatch(/can't bring Mammoth/);
  expect(table.refused('ann: /cast conjure animals goblins')).toMatch(/can't bring Goblin/);
  expect(table.refused('ann: /summon wolff')).toMatch(/Wolf/);
  table.say('ann: /summon 50 rats');
  expect(table.refused('ann: /summon rat')).toMatch(/50 companions/);
});

test('concentration ends with the last of what it brought, and the creatures with its duration', () => {
  const table = battle('wizard 9');
  table.say('ann: /cast animate objects 1 huge', '/damage 80 to Huge Object');
  expect(table.who('Mira').concentratingOn).toBeUndefined();
  table.say('/undo');
  table.next(29);
  expect(table.order).toContain('Huge Object');
  table.next();
  expect(table.turn).toBe('11 Mira');
  expect(table.order).toEqual(PARTY);
});

test('/summon hangs on a summoning spell, not on another, and asks about one that is not known', () => {
  const table = battle();
  table.say('ann: /cast bless on Mira', 'ann: /summon cat');
  table.say('ann: /cast name:Summon Beast concentration:true', 'ann: /summon wolf');
  table.say('ann: /cast name:Whistle concentration:true');
  expect(table.order).toEqual(['Mira', 'Cat', 'Ogre', 'Cleo']);
  expect(table.say('ann: /summon mastiff').text).toMatch(/stops concentrating on Whistle/);
});

test('a conjured elemental turns hostile when concentration breaks', () => {
  const table = gathering();
  table.say('ann: /cast conjure elemental fire', '/next', '/apply stunned to Mira');
  expect(table.who('Fire Elemental')).toMatchObject({ side: 'enemies', hp: 102 });
  expect(table.view('ann').combatants.find(({ name }) => name === 'Fire Elemental')?.hp).toBeUndefined();
  expect(table.refused('ann: /attack Ogre by:Fire Elemental')).toMatch(/not your character/);
});

test('a familiar has no attacks, is one at a time, and stays from fight to fight', () => {
  const table = gathering('wizard 5');
  table.say('ann: /cast find familiar owl', 'ann: /cast find familiar cat');
  expect(table.order).toEqual(['Mira', 'Cat', 'Ogre', 'Cleo']);
  expect(table.who('Cat').sheet?.attacks ?? []).toEqual([]);
  table.say('/endcombat', '/rest long');
  table.dice(3, 19).say('/combat start');
  expect(table.order).toEqual(['Cleo', 'Mira', 'Cat']);
});

test('companions follow their summoner to a new place in the order', () => {
  const table = battle();
  table.say('ann: /summon wolf', 'ann: /initiative after:Ogre');
  expect(table.turn).toBe('1 Ogre');
  table.next();
  expect(table.turn).toBe('1 Mira, Wolf');
  table.say('/edit Mira initiative:1');
  expect(table.order).toEqual(['Ogre', 'Cleo', 'Mira', 'Wolf']);
});

test("a spirit of 2024 takes the slot's level and the caster's numbers", () => {
  const table = battle('wizard 11', 'edition:2024');
  table.say('ann: /cast summon dragon fire at level 6');
  expect(table.who('Draconic Spirit')).toMatchObject({ hp: 60, ac: 20 });
  expect(table.say('ann: /attack Ogre by:Draconic Spirit with:rend roll:10').text).toMatch(/18/);
  expect(table.who('Ogre').hp).toBe(47);
  expect(table.say('ann: /use breath weapon on Mira by:Draconic Spirit roll:1').text).toMatch(/DC 16/);
  expect(table.who('Mira').hp).toBe(48);
});

test.each(['2014', '2024'])('every summoning and shape of %s can be cast from menus alone', (edition) => {
  const spells = ['Find Familiar', 'Find Steed', 'Phantom Steed', 'Animate Dead', 'Create Undead', 'Animate Objects'];
  spells.push('Giant Insect', 'Polymorph', 'True Polymorph', 'Shapechange', 'Animal Shapes');
  const conjured = ['Animals', 'Minor Elementals', 'Woodland Beings', 'Elemental', 'Fey', 'Celestial'];
  spells.push(...(edition === '2024' ? ['Summon Dragon'] : conjured.map((kind) => `Conjure ${kind}`)));
  const table = gathering('wizard 20', `edition:${edition}`);
  for (const spell of spells) {
    let said = table.say(`ann: /cast name:${spell}`);
    while (said.asks) said = table.pick(said, labels(said)[0]);
    expect(said.publicText, `${spell}: ${said.text}`).toMatch(/appears?, to act|changes form/);
    expect(TABLE.safeParse(JSON.parse(table.stored())).error, spell).toBeUndefined();
    table.say('/undo');
  }
});

test("a monster's summons are the DM's, and those of a hidden one are hidden", () => {
  const table = battle();
  table.say('/add name:Mage hidden:true initiative:1');
  expect(table.say('/summon 2 imps by:Mage').publicText).toBe('');
  expect(table.view('ann').combatants).toHaveLength(3);
  expect(table.say('/summon wolf by:Ogre').publicText).not.toMatch(/HP|AC|Bite/);
  expect(table.say('ann: /summon wolf').publicText).toMatch(/Mira's Wolf appears/);
});

test('an export brings the companions along, as copies that need no accepting', () => {
  const table = battle();
  table.say('ann: /cast conjure animals 2 wolves');
  const file = table.say('/combat export').reply?.file?.text ?? '';
  table.channel = 'cave';
  expect(table.upload('dm', 'combat import', file).publicText).not.toMatch(/Wolf 1 is for/);
  expect(table.turn).toBe('1 Mira, Wolf 1, Wolf 2');
  table.say('/apply stunned to Mira');
  expect(table.order).toEqual(PARTY);
  table.channel = 'crypt';
  const stolen = file.replace('"owner": "ann"', '"owner": "eve"');
  expect(table.upload('dm', 'combat import', stolen).text).toMatch(/companion.of/);
});

test('a late Shield keeps the concentration, and so the wolves and what they did', () => {
  const table = battle('wizard 9');
  table.say('ann: /cast conjure animals 2 wolves', 'ann: /attack Ogre by:Wolf 1 roll:15', '/next');
  table.say('/attack Mira with:Greatclub total:15', 'ann: /save concentration roll:1');
  expect(table.order).toEqual(PARTY);
  table.say('ann: /react use Shield');
  expect(table.order).toEqual(['Mira', 'Wolf 1', 'Wolf 2', 'Ogre', 'Cleo']);
  expect(table.who('Ogre').hp).toBe(53);
});

test('a replay passes through a summoning and a dismissal', () => {
  const table = battle();
  table.say('/next', '/attack Cleo with:Greatclub total:13', '/next', '/next');
  table.say('ann: /summon 2 wolves', 'ann: /attack Ogre by:Wolf 2 roll:15', 'ann: /dismiss Wolf 1');
  const before = table.stored();
  table.say('cy: /react use Shield');
  expect(table.who('Cleo').hp).toBe(30);
  expect(table.turn).toBe('2 Mira, Wolf 2');
  expect(table.who('Ogre').hp).toBe(53);
  table.say('/undo');
  expect(table.stored()).toBe(before);
});

test('a late Counterspell takes a summoning back, and Dispel Magic sends one creature away', () => {
  const table = battle();
  table.say('/add name:Mage initiative:1', 'ann: /cast conjure animals 2 wolves', '/react use Counterspell by:Mage');
  expect(table.turn).toBe('1 Mira');
  table.say('/undo', '/cast dispel magic on Wolf 1 by:Mage');
  expect(table.turn).toBe('1 Mira, Wolf 2');
});

test('/remove says that an owed death save was not rolled', () => {
  const table = battle();
  table.say('/damage 30 to Cleo', '/next');
  expect(table.say('/remove Cleo').publicText).not.toMatch(/death save/);
  table.say('/undo', '/next');
  expect(table.say('/remove Cleo').publicText).toMatch(/owed a death save that was not rolled/);
});
