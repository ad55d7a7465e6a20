// Whole stat blocks in a fight.
import { expect, test } from 'vitest';
import { srdActions, srdMonsters } from '../../src/importers/srd.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { rowOf } from '../../src/store/bestiary.ts';
import { fight } from '../support/table.ts';

/** Every die shows 2, so Cleo fails each save. It is the monster's turn. */
function facing(monster: string, table = fight({ srd: true, fallback: () => 2 })) {
  table.say(
    '/combat settings track:false tokens:false',
    '/edit Cleo maxhp:300 hp:300',
    `/add ${monster} initiative:18`,
    '/next',
  );
  return table;
}

const conditions = (table, name = 'Cleo') => table.who(name).conditions.map(({ id }) => id);
const left = (table, name: string, id: string) => table.who(name).resources.find((one) => one.id === id)?.left;

test.each([
  ['Ghoul', 'Claws', 'paralyzed'],
  ['Wolf', 'Bite', 'prone'],
  ['Giant Toad', 'Bite', 'grappled'],
  ['Cockatrice', 'Bite', 'restrained'],
])("the %s's %s leaves its target %s", (monster, attack, condition) => {
  const table = facing(monster);
  table.say(`/attack Cleo with:${attack} roll:19`);
  expect(conditions(table)).toContain(condition);
});

test('adding a monster tells the DM alone what it can use', () => {
  const { text, publicText } = fight({ srd: true, fallback: () => 2 }).say('/add Young Brass Dragon');
  expect([text, publicText]).toEqual([
    expect.stringMatching(/Fire Breath and Sleep Breath/),
    expect.not.stringMatching(/Breath/),
  ]);
});

test('the breaths of one heading share a recharge', () => {
  const table = facing('Young Brass Dragon');
  table.say('/use Sleep Breath target:Cleo');
  expect(conditions(table)).toContain('unconscious');
  expect(table.refused('/use Fire Breath target:Cleo')).toMatch(/no use of Breath Weapons left/);
});

test("a dragon's Multiattack opens with its Frightful Presence", () => {
  const table = facing('Adult Red Dragon');
  expect(table.say('/attack Cleo with:Multiattack distance:5').text).toMatch(/Frightful Presence.*Bite.*Claw.*Claw/s);
  expect(conditions(table)).toContain('frightened');
});

test('legendary actions have their costs, and return as the turn starts', () => {
  const table = facing('Adult Brass Dragon');
  table.say('/next', '/use Wing Attack target:Cleo by:Adult');
  expect([table.who('Cleo').hp, left(table, 'Adult Brass Dragon', 'legendary-actions')]).toEqual([290, 1]);
  table.next(3);
  expect(left(table, 'Adult Brass Dragon', 'legendary-actions')).toBe(3);
});

test('the DM alone is reminded of Legendary Resistance when a save fails', () => {
  const { text, publicText } = facing('Lich').say('/cast Lich by:Orc save:will 40 damage:1');
  expect([/Legendary Resistance/.test(text), /Legendary Resistance/.test(publicText)]).toEqual([true, false]);
});

test('Legendary Resistance is counted', () => {
  const table = facing('Lich');
  table.say('/cast Lich by:Orc save:will 40 damage:9', '/react use name:Legendary Resistance by:Lich');
  expect(left(table, 'Lich', 'legendary-resistance')).toBe(2);
});

test("a swallowed creature takes acid as the monster's turn starts, until the monster dies", () => {
  const table = facing('Giant Toad');
  table.say('/attack Cleo with:Bite roll:19', '/use Swallow target:Cleo roll:19 force:true');
  expect(conditions(table)).toEqual(expect.arrayContaining(['blinded', 'restrained']));
  expect(conditions(table)).not.toContain('grappled');
  const { hp } = table.who('Cleo');
  table.next(4);
  expect(table.who('Cleo').hp).toBe(hp - 6);
  table.say('/damage 99 to Giant Toad');
  expect(conditions(table)).not.toContain('blinded');
});

test('life drain lowers the maximum by the damage', () => {
  const table = facing('Specter');
  table.say('/attack Cleo roll:19');
  expect(table.who('Cleo')).toMatchObject({ hp: 294, maxHp: 294 });
});

test('a caster spends slots, and daily uses', () => {
  const mage = facing('Mage');
  expect(mage.say('/cast Fireball on Cleo').text).toMatch(/DC 14/);
  expect(left(mage, 'Mage', 'slot-3')).toBe(2);
  const oni = facing('Oni');
  oni.say('/cast Cone of Cold on Cleo');
  expect(left(oni, 'Oni', 'cone-of-cold')).toBe(0);
});

test('a death burst is told as the monster dies, and is then used by name', () => {
  const table = facing('Steam Mephit');
  expect(table.say('/damage 99 to Steam Mephit').text).toMatch(/Death Burst on each creature within 5 ft/);
  table.say('/use Death Burst target:Cleo by:Steam Mephit');
  expect(table.who('Cleo').hp).toBe(298);
});

test.each([
  ['plain', 58],
  ['silvered', 48],
])('a %s weapon leaves a werewolf with %i HP', (weapon, hp) => {
  const table = facing('Werewolf');
  table.say(`/damage 10 slashing to Werewolf weapon:${weapon}`);
  expect(table.who('Werewolf').hp).toBe(hp);
});

test.each([
  ['Air Elemental', 'Whirlwind'],
  ['Bulette', 'Deadly Leap'],
  ['Otyugh', 'Tentacle Slam'],
  ['Androsphinx', 'Third Roar'],
  ['Iron Golem', 'Poison Breath'],
])("the %s's %s deals half damage on a success", (monster, action) => {
  expect(srdActions(monster).find(({ name }) => name === action)?.effects[0]).toMatchObject({
    type: 'save',
    half: true,
  });
});

test('the built-in data is corrected, and holds no variant or lair', () => {
  const block = (name: string) => srdMonsters().exact(name)?.();
  expect(block('Kraken')?.sheet.attacks?.map(({ bonus }) => bonus)).toEqual([17, 17]);
  expect(['Balor', 'Adult Red Dragon', 'Green Hag'].flatMap((name) => block(name)?.text).join()).not.toMatch(
    /Variant|Lair Actions|Coven/,
  );
});

test('a full fight of the largest built-in sheet leaves a quarter of the room', () => {
  const sizes = srdMonsters().entries.map(({ value }) => JSON.stringify(value().sheet).length);
  expect(Math.max(...sizes) * LIMITS.creatures).toBeLessThan(0.75 * LIMITS.tableSize);
});

const BITE =
  'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage, and the target must succeed on a DC 12 Strength saving throw or be knocked prone.';

test('a lair takes a turn on initiative 20, with one of its actions', () => {
  const table = fight({ srd: true, fallback: () => 2 });
  const lair = (name: string, type: string) => ({
    name,
    desc: `Each creature within 20 feet of the newt must succeed on a DC 15 Dexterity saving throw or take 7 (2d6) ${type} damage.`,
  });
  const newt = { name: 'Newt', hit_points: 9, lair_actions: [lair('Geyser', 'fire'), lair('Hail', 'cold')] };
  table.upload('dm', 'bestiary import', JSON.stringify([newt]));
  facing('Newt', table);
  expect(table.who('Lair').initiative).toBe(20);
  const turns = Array.from({ length: 5 }, () => table.say('/next').text);
  expect(turns.join()).toMatch(/Geyser, Hail/);
  table.say('/use Geyser target:Cleo by:Newt');
  expect(table.who('Cleo').hp).toBe(296);
  expect(table.refused('/use Hail target:Cleo by:Newt')).toMatch(/Lair action/);
});

test('a monster that was stored with only its text gains its riders, traits and defences when it is added', () => {
  const table = fight({ srd: true, fallback: () => 2 });
  table.app.services.store.bestiary.save(
    { guildId: 'guild', ownerId: 'dm' },
    rowOf({
      name: 'Newt',
      sheet: {
        maxHp: 20,
        attacks: [{ name: 'Bite', bonus: 4, damage: [{ dice: '1d6+2', type: 'piercing' }], note: 'Prone.' }],
        notes: ['Resists bludgeoning, piercing, and slashing from nonmagical weapons'],
      },
      text: [
        'Regeneration. The newt regains 2 hit points at the start of its turn if it has at least 1 hit point.',
        `Bite. ${BITE.replace('Strength saving throw', 'Fortitude (Strength) save')}`,
      ],
    }),
  );
  facing('Newt', table).say('/attack Cleo roll:19', '/damage 10 slashing to Newt weapon:plain');
  expect([conditions(table).includes('prone'), table.who('Newt').hp]).toEqual([true, 15]);
  table.next(4);
  expect(table.who('Newt').hp).toBe(17);
});
