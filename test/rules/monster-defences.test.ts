// Traits that stand against spells and turning.
import { expect, test } from 'vitest';
import { withHero } from '../classes/support.ts';

const WIZARD = 'class:wizard 17 abilities:8 14 14 20 12 10';

function against(monster, hero = WIZARD, edition = '2014') {
  const table = withHero(hero, edition);
  table.say(`/add name:${monster} initiative:2`);
  return table;
}

const lost = (table, name) => table.who(name).maxHp - table.who(name).hp;

test.each([
  ['fireball', 0],
  ['fireball at level 6', 0],
  ['magic missile', 0],
  ['fire bolt roll:20', 0],
  ['fireball at level 7', 24],
])('a rakshasa takes from %s: %i', (spell, damage) => {
  const table = against('Rakshasa');
  table.say(`ann: /cast ${spell} target:Rakshasa`);
  expect(lost(table, 'Rakshasa')).toBe(damage);
});

test('a rakshasa is untouched by a lasting area, and takes the blessing of an ally', () => {
  const table = against('Rakshasa');
  table.say('ann: /cast wall of fire on nobody', 'ann: /use wall of fire on Rakshasa', '/edit Dummy spelldc:12');
  table.say('/cast bless on Rakshasa by:Dummy');
  expect(table.who('Rakshasa')).toMatchObject({ hp: 110, blessed: 1 });
});

test('the DM is told of a spell whose level is not known', () => {
  expect(against('Rakshasa').say('/cast target:Rakshasa by:Hero damage:5 fire').text).toMatch(/level 6 or lower/);
});

test.each(['Iron Golem', 'Werewolf'])('Polymorph does nothing to: %s', (monster) => {
  const table = against(monster);
  expect(table.say(`ann: /cast polymorph on ${monster} into rat`).text).toMatch(/is unaffected/);
  expect(table.who(monster).maxHp).toBeGreaterThan(50);
});

test.each(['2014', '2024'])('Sleep of %s passes over Fey Ancestry and elves, who take none of its pool', (edition) => {
  const table = against('Drider', WIZARD, edition);
  table.say('/edit Drider, Dummy hp:9', '/add name:Elf hp:2 ac:10', '/type elf target:Elf');
  table.say('ann: /cast sleep on Drider, Elf, Dummy');
  expect(['Drider', 'Elf', 'Dummy'].map((name) => table.who(name).conditions.length > 0)).toEqual([false, false, true]);
});

test("a tarrasque's carapace stops darts, lines and rays, and on a 6 turns them on the caster", () => {
  const table = against('Tarrasque');
  table.say('ann: /cast lightning bolt on Tarrasque', 'ann: /cast ray of frost on Tarrasque roll:20');
  table.dice(6).say('ann: /cast magic missile on Tarrasque');
  expect([lost(table, 'Tarrasque'), lost(table, 'Hero')]).toEqual([0, 9]);
  table.say('ann: /cast shatter on Tarrasque');
  expect(lost(table, 'Tarrasque')).toBe(6);
});

test.each(['Lich', 'Ghast'])('a %s has advantage against turning alone', (monster) => {
  const table = against(monster, 'class:cleric 3 abilities:10 10 10 10 18 10');
  expect(table.say(`ann: /use turn undead on ${monster}`).text).toMatch(/advantage \(Turn/);
  expect(table.say(`ann: /cast bane on ${monster}`).text).not.toMatch(/advantage/);
});

test('a globe stops the spells below its slot, of casters who are outside it', () => {
  const table = withHero(WIZARD);
  table.say('ann: /cast globe of invulnerability level:7', '/edit Dummy spelldc:30', '/next');
  table.say('/cast fireball on Hero level:6');
  expect(lost(table, 'Hero')).toBe(0);
  table.say('/cast magic missile on Hero level:7');
  expect(lost(table, 'Hero')).toBe(27);
  table.say('ann: /use globe of invulnerability on Dummy', '/cast magic missile on Hero');
  expect(lost(table, 'Hero')).toBe(36);
});
