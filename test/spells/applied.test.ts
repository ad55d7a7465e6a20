// The spells whose rules go beyond damage and conditions.
import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

/** Bob (20 HP, AC 12) casts at DC 15, with +7 to hit and a modifier of +4. The Orc has 60 HP, and Cleo 30. Unchosen dice show 2. */
function caster(edition, ...lines) {
  const table = fight({ fallback: () => 2 });
  table.say(`/combat settings track:false tokens:false edition:${edition}`, '/edit Bob spelldc:15 level:5', ...lines);
  return table;
}
const hp = (table, name = 'Orc') => table.who(name).hp;
const held = (table, name) => table.who(name).conditions.map((one) => one.name);
const HIT_BOB = '/attack Bob by:Orc bonus:0 damage:3 roll:15 as:free distance:5';

test('Mirror Image of 2014 draws attacks with a d20, until its doubles are gone', () => {
  const table = caster(2014, 'ann: /cast mirror image');
  for (const face of [5, 6, 7, 8, 10]) table.dice(face).say(HIT_BOB);
  expect(hp(table, 'Bob')).toBe(20 - 3 * 3);
  expect(table.dice(11).say(HIT_BOB).publicText).toMatch(/destroys a double, which leaves 0/);
  expect([hp(table, 'Bob'), held(table, 'Bob')]).toEqual([11, []]);
});

test('Mirror Image of 2024 rolls a d6 for each double on a hit, and fools nobody who is blinded', () => {
  const table = caster(2024, 'ann: /cast mirror image');
  table.dice(1, 2, 3).say(HIT_BOB);
  table.dice(2, 2).say(HIT_BOB);
  expect([table.rolled, hp(table, 'Bob')]).toEqual([[6, 6], 17]);
  table.dice().say('/apply blinded on Orc', HIT_BOB);
  expect([table.rolled, hp(table, 'Bob')]).toEqual([[], 14]);
});

test('Sanctuary costs an attacker a save, does not stop an area, and ends when its bearer harms a foe', () => {
  const table = caster(2014, 'ann: /cast sanctuary on Bob');
  table.dice(14).say(HIT_BOB);
  expect(hp(table, 'Bob')).toBe(20);
  table.dice(15).say(HIT_BOB);
  table.say('/cast burning hands on Bob by:Orc dc:15 as:free');
  expect(hp(table, 'Bob')).toBe(20 - 3 - 6);
  table.say('ann: /cast sacred flame on Orc');
  expect(held(table, 'Bob')).toEqual([]);
});

test("Command's Grovel takes the target's next turn", () => {
  const table = caster(2014, 'ann: /cast command grovel on Orc');
  expect(table.who('Orc').prone).toBe(0);
  table.next();
  expect(table.refused('/attack Bob bonus:0 damage:1')).toMatch(/Obeying/);
  table.next();
  expect(held(table, 'Orc')).toEqual(['Prone']);
});

test('Warding Bond shares the damage, and ends when its caster drops', () => {
  const table = caster(2014, 'ann: /cast warding bond on Cleo', '/damage 10 fire to Cleo');
  expect([hp(table, 'Cleo'), hp(table, 'Bob')]).toEqual([25, 15]);
  table.say('/damage 15 to Bob', '/damage 10 fire to Cleo');
  expect([hp(table, 'Cleo'), table.who('Bob').failures]).toEqual([15, 0]);
});

test('Death Ward stops one killing word', () => {
  const table = caster(2014, 'ann: /cast death ward on Cleo', 'ann: /cast power word kill on Cleo');
  expect(hp(table, 'Cleo')).toBe(30);
  table.say('ann: /cast power word kill on Cleo');
  expect(table.who('Cleo').life).toBe('dead');
});

test('Resistance of 2024 takes a d4 off its type, once a turn', () => {
  const table = caster(2024, 'ann: /cast resistance fire on Cleo', '/damage 5 cold to Cleo');
  expect(table.say('/damage 5 fire to Cleo').text).toMatch(/2 less: Resistance/);
  table.say('/damage 5 fire to Cleo', '/next', '/damage 5 fire to Cleo');
  expect(hp(table, 'Cleo')).toBe(30 - 5 - 3 - 5 - 3);
});

test("Sorcerous Burst adds a die for each 8, up to the caster's modifier", () => {
  const table = caster(2024);
  table.dice(8, 8, 8, 8, 8, 8).say('ann: /cast sorcerous burst fire on Orc roll:15');
  expect([table.rolled.length, hp(table)]).toEqual([6, 60 - 48]);
  table.say('/edit Bob level:1 spelldc:14');
  expect(table.dice(8, 3).say('ann: /cast sorcerous burst fire on Cleo roll:15').text).toContain('1d8: 8!, 3');
});

test('Chromatic Orb leaps on matching dice, once for each level of its slot', () => {
  const table = caster(2024);
  table.dice(1, 2, 3).say('ann: /cast chromatic orb acid on Orc roll:15');
  expect(held(table, 'Bob')).toEqual([]);
  table.say('ann: /cast chromatic orb acid on Orc roll:15', 'ann: /use chromatic orb on Cleo roll:15');
  expect([hp(table, 'Cleo'), held(table, 'Bob')]).toEqual([24, []]);
});

test('True Strike of 2024 swings a weapon with the spellcasting ability', () => {
  const table = caster(2024, '/edit Bob abilities:8 10 10 18 10 10 attacks:+1 Mace; Dagger');
  const { text } = table.say('ann: /cast true strike on Orc with mace roll:10');
  expect(text).toMatch(/18 \(d20 10 entered, \+8 bonus/);
  expect(text).toMatch(/7 bludgeoning .* \+ 2 radiant/);
});

test.each([
  ['shillelagh', 4, 8],
  ['shillelagh', 11, 12],
])('%s of 2024 at level %i rolls a d%i', (spell, level, sides) => {
  const table = caster(2024, `/edit Bob level:${level}`, `ann: /cast ${spell}`);
  table.dice().say('ann: /attack Orc with:Shillelagh roll:15');
  expect(table.rolled).toEqual([sides]);
});

test('Magic Weapon grows with its slot', () => {
  const table = caster(2014, 'ann: /cast magic weapon on Bob level:4');
  table.say('ann: /attack Orc bonus:0 damage:1 roll:11');
  expect(hp(table)).toBe(57);
});

test('nothing reaches the banished', () => {
  const table = caster(2014, 'ann: /cast banishment on Orc');
  expect(table.refused('ann: /cast fire bolt on Orc')).toMatch(/another plane/);
});

test('Haste leaves its target lethargic for a turn', () => {
  const table = caster(2014, 'ann: /cast haste on Cleo', 'ann: /cast bless on Bob', '/next', '/next');
  expect(table.refused('cy: /use dodge')).toMatch(/Lethargic/);
  table.next(3);
  expect(held(table, 'Cleo')).toEqual([]);
});

test.each([
  [6, ['Confusion', 'Dithering']],
  [9, ['Confusion']],
])('a %i on the d10 of Confusion', (face, effects) => {
  const table = caster(2014, 'ann: /cast confusion on Orc');
  table.dice(face).next();
  expect(held(table, 'Orc')).toEqual(effects);
});

test("Blink takes its caster away on a high roll, until the caster's turn", () => {
  const table = caster(2014, 'ann: /cast blink');
  table.dice(11).next();
  expect(table.refused(HIT_BOB)).toMatch(/another plane/);
  table.next(2);
  expect(held(table, 'Bob')).toEqual(['Blink']);
});

test('Faerie Fire takes away what being Invisible gives', () => {
  const table = caster(2014, '/apply invisible on Orc', 'ann: /cast faerie fire on Orc');
  expect(table.say('ann: /attack Orc bonus:0 damage:1 distance:5').text).toMatch(
    / advantage \(target's Faerie Fire\)\)/,
  );
});

test('Protection from Evil and Good keeps off the fear of the undead alone', () => {
  const table = caster(2014, 'ann: /cast protection from evil and good on Cleo', '/type undead target:Orc');
  table.say('/cast fear on Cleo by:Orc dc:15 as:free');
  expect(table.who('Cleo').frightened).toBe(0);
  table.say('/type giant target:Orc', '/cast fear on Cleo by:Orc dc:15 as:free');
  expect(table.who('Cleo').frightened).toBe(1);
});

test('a target named late takes its place in the pool of Sleep', () => {
  const table = caster(2014, '/add Cat hp:4', '/add Dog hp:5', '/add Rat hp:3', '/add Ant hp:4');
  const asleep = () => ['Cat', 'Dog', 'Rat', 'Ant'].map((name) => table.who(name).unconscious);
  table.say('ann: /cast sleep on Cat, Dog', '/cast target:Rat late:true');
  expect(asleep()).toEqual([1, 0, 1, 0]);
  table.say('/cast target:Ant late:true');
  expect(asleep()).toEqual([1, 0, 1, 0]);
  table.say('/use wake on Cat by:Orc as:free');
  expect(asleep()).toEqual([0, 0, 1, 0]);
});

test('Power Word Heal tells no number, and Mass Heal shares its own', () => {
  const table = caster(2024, '/damage 50 to Orc', '/add Titan hp:1000', '/damage 900 to Titan', '/damage 10 to Cleo');
  expect(table.say('ann: /cast power word heal on Orc').publicText).toMatch(/Orc regains all their HP[^\d]*$/);
  table.say('ann: /cast mass heal on Cleo, Titan');
  expect(['Orc', 'Cleo', 'Titan'].map((name) => hp(table, name))).toEqual([60, 30, 790]);
});

test('Harm of 2014 leaves 1 HP', () => {
  expect(caster(2014, 'ann: /cast harm on Bob').who('Bob')).toMatchObject({ hp: 1, maxHp: 1, life: 'up' });
});

test('Prismatic Spray rolls a colour for each target, and two on an 8', () => {
  const table = caster(2014);
  table.dice(...Array(50).fill(1), 5, 2, 8, 1, 2);
  expect(table.say('ann: /cast prismatic spray on Orc, Cleo').text).toMatch(
    /d8 for Orc shows 5[\s\S]*10 cold[\s\S]*d8 for Cleo shows 8[\s\S]*10 fire[\s\S]*10 acid/,
  );
});

test('three failed saves make Contagion last', () => {
  const table = caster(2014, 'ann: /cast contagion filth fever on Orc roll:15');
  table.next(9);
  table.dice().next(3);
  expect([table.rolled, held(table, 'Orc')]).toEqual([[], ['Filth Fever']]);
  table.say('ann: /cast lesser restoration on Orc');
  expect(held(table, 'Orc')).toEqual([]);
});

test('concentration on a spell that gives nothing ends with its duration', () => {
  const table = caster(2014, 'ann: /cast dancing lights on the ceiling');
  expect(table.next(29) && table.stored()).toContain('"on":"Dancing Lights"');
  expect(table.next() && table.stored()).not.toContain('"on":"Dancing Lights"');
});

test('Aura of Life raises a dying ally as their turn starts', () => {
  const table = caster(2024, 'ann: /cast aura of life on Cleo', '/damage 30 fire to Cleo', '/next', '/next');
  expect(table.who('Cleo')).toMatchObject({ life: 'up', hp: 1 });
});

test('Hex asks for no ability, and takes one that is named', () => {
  const table = caster(2024, 'ann: /cast hex on Orc', 'ann: /cast hex strength on Orc level:1');
  expect(table.say('/check athletics by:Orc').text).toMatch(/disadvantage \(Hexed\)/);
});

test("what an area does as a turn starts is its caster's spell", () => {
  const table = caster(2014, 'ann: /cast web on Orc', '/next');
  expect(table.who('Orc').restrained).toBe(1);
  table.say('/cast bless on Bob by:Bob as:free');
  expect(table.who('Orc').restrained).toBe(0);
});

test('Black Tentacles of 2014 crush the held with no save', () => {
  const table = caster(2014, 'ann: /cast black tentacles on Orc', '/next');
  table.dice().next(3);
  expect([table.rolled, hp(table)]).toEqual([[6, 6, 6], 48]);
});
