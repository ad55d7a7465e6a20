import { expect, test } from 'vitest';
import { buttonsOf, fight, menuOf, plainFight } from '../support/table.ts';

/** Every die shows 2. Bob is up, then the Orc and Cleo. */
function withSrd(...lines: string[]) {
  const table = fight({ fallback: () => 2, srd: true });
  table.say('/combat settings track:false tokens:false', '/edit Orc hp:60', ...lines);
  return table;
}

/** Di's Hero is up. */
function hero(classes: string, ...lines: string[]) {
  const table = withSrd(`di: /join Hero class:${classes} abilities:16 14 14 18 14 16 attacks:Greataxe initiative:19`);
  table.say('/next', ...lines);
  return table;
}

const left = (table, name: string, id: string) => table.who(name).resources.find((one) => one.id === id).left;
const labels = (message) => buttonsOf(message).map(({ label }) => label);

test.each([
  ['fireball on orc at level 4', 18, 'slot-4', 0],
  ['fireball at 4th level on Orc', 18, 'slot-4', 0],
  ['fireball 4 on orc', 18, 'slot-4', 0],
  ['magic missile orc x2, cleo', 6, 'slot-1', 3],
  ['fireball orc', 16, 'slot-3', 2],
  ['magic missile at orc level 2', 12, 'slot-2', 2],
  ['Orc name:Fireball', 16, 'slot-3', 2],
  ['Orc save:will 14 damage:5', 5, 'slot-1', 4],
  ['or save:will 14 damage:5', 5, 'slot-1', 4],
  ['Frost Nova on orc save:will damage:5 level:2', 5, 'slot-2', 2],
])('/cast %s', (line, damage, slot, slots) => {
  const table = hero('wizard 7', `di: /cast ${line}`);
  expect([60 - table.who('Orc').hp, left(table, 'Hero', slot)]).toEqual([damage, slots]);
});

test('a line gives advantage, and a list of targets with no keyword', () => {
  const table = hero('wizard 5');
  table.dice(1, 19).say('di: /cast fire bolt orc adv', 'di: /cast bless Bob, Cleo');
  expect([table.who('Orc').hp, table.who('Bob').blessed, table.who('Cleo').blessed]).toEqual([56, 1, 1]);
});

test('the lowest slot left is taken, and with none only the DM can cast', () => {
  const table = hero('wizard 7', ...Array(3).fill('di: /cast fireball on nobody'));
  expect(table.refused('di: /cast fireball on orc level 3')).toMatch(/lowest that fits is level 4/);
  expect(table.say('di: /cast fireball on orc').text).toMatch(/9d6/);
  expect(table.refused('di: /cast fireball on orc')).toMatch(/no spell slot left/);
  expect(table.say('/cast fireball on orc force:true').text).toMatch(/8d6/);
});

test('a misspelt spell is asked about, and spends nothing until then', () => {
  const table = hero('wizard 5');
  const asked = table.say('di: /cast firebal on orc');
  expect(left(table, 'Hero', 'slot-3')).toBe(2);
  table.pick(asked, 'Fireball');
  expect(table.who('Orc').hp).toBe(44);
});

test("completion offers the caster's own spells first, and what is left of an action", () => {
  const table = hero('wizard 5, barbarian 1', 'di: /class spells:Magic Missile, Fireball');
  expect(table.complete('di', 'cast', 'name').slice(0, 2).sort()).toEqual(['Fireball', 'Magic Missile']);
  expect(table.complete('di', 'use', 'name', 'ra')[0]).toBe('Rage (2 left)');
  table.say('di: /use Rage (2 left)');
  expect(left(table, 'Hero', 'rage')).toBe(1);
});

test("a spell's choice is taken from the line, or asked", () => {
  const table = hero('wizard 5');
  expect(menuOf(table.say('di: /cast blindness/deafness on orc')).choices).toHaveLength(2);
  table.say('di: /cast blindness/deafness deafened on orc');
  expect(table.who('Orc')).toMatchObject({ deafened: 1, blinded: 0 });
});

test('a lasting spell is used again with no slot', () => {
  const table = hero('cleric 5', 'di: /cast spiritual weapon on orc roll:15');
  table.say('di: /cast spiritual weapon on orc roll:15', 'di: /use spiritual weapon on orc roll:15');
  expect([table.who('Orc').hp, left(table, 'Hero', 'slot-2')]).toEqual([48, 2]);
});

test.each([
  ['orc with axe x2 roll:15, 15', 10],
  ['orc x2 roll:15, 1', 5],
  ['orc with greataxe, dagger roll:15, 15', 10],
  ['orc with fire bolt roll:15 bonus:5', 4],
  ['orc, orc roll:15, 15', 10],
])('/attack %s', (line, damage) => {
  expect(hero('fighter 5', `di: /attack ${line}`).who('Orc').hp).toBe(60 - damage);
});

test('a Multiattack is the default on its turn, stops when the target drops, and is one attack out of turn', () => {
  const table = withSrd('/add Owlbear initiative:19');
  expect(menuOf(table.say('/attack Cleo by Owlbear')).choices.map(({ label }) => label)).toEqual(['Beak', 'Claws']);
  expect(table.say('/next', '/attack Cleo roll:15, 15').publicText).toMatch(/Beak[\s\S]*Claws/);
  expect(table.refused('/attack Cleo with Multiattack roll:15')).toMatch(/1 roll for 2 attacks/);
  table.say('/edit Bob hp:1', '/attack Bob roll:15, 15');
  expect(table.who('Bob')).toMatchObject({ life: 'dying', failures: 0 });
});

test('a group attacks in one message, which one undo takes back', () => {
  const table = withSrd('/add 3 goblins initiative:19', '/next');
  table.say('/attack Bob, Cleo, Cleo by goblins with scimitar roll:15, 15, 15');
  expect([table.who('Bob').hp, table.who('Cleo').hp]).toEqual([16, 22]);
  table.say('/undo');
  expect([table.who('Bob').hp, table.who('Cleo').hp]).toEqual([20, 30]);
  expect(table.refused('ann: /attack Cleo by goblins')).toMatch(/not your character/);
});

test("a group's paralyzed member takes no part in its attack", () => {
  const table = withSrd('/add 2 goblins initiative:19', '/next', '/apply paralyzed on Goblin 1');
  const { publicText } = table.say('/attack Cleo by goblins with scimitar roll:15');
  expect([publicText.includes('Goblin 1'), table.who('Cleo').hp]).toEqual([false, 26]);
  expect(table.refused('/attack Cleo by Goblin 1')).toMatch(/Paralyzed/);
});

test('a legendary action needs no `by`, and takes no reaction', () => {
  const table = withSrd('/add Adult Red Dragon initiative:1', '/use tail attack on Cleo roll:15');
  expect(left(table, 'Adult Red Dragon', 'legendary-actions')).toBe(2);
  expect(table.who('Adult Red Dragon').reactionSpent).toBeFalsy();
  expect(table.who('Cleo').hp).toBe(18);
});

test.each(['lay on hands 12 on Cleo', 'lay on hands on Cleo for 12', 'lay on hands 12 cleo'])('/use %s', (line) => {
  const table = hero('paladin 5', '/damage 20 to Cleo', `di: /use ${line}`);
  expect([table.who('Cleo').hp, left(table, 'Hero', 'lay-on-hands')]).toEqual([22, 13]);
  table.refused('di: /use lay on hands 14 on Cleo');
});

test('a smite is offered for each slot, to its attacker, once, with the dice of a critical hit', () => {
  const table = hero('paladin 5');
  const hit = table.say('di: /attack orc roll:20');
  expect(labels(hit.posted)).toEqual(['Divine Smite: level 1 (critical)', 'Divine Smite: level 2 (critical)']);
  expect(table.refused(() => table.press('ann', /level 2/, hit))).toMatch(/attacker's/);
  table.press('di', /level 2/, hit);
  expect([table.who('Orc').hp, left(table, 'Hero', 'slot-2')]).toEqual([60 - 7 - 12, 1]);
  expect(table.refused(() => table.press('di', /level 1/, hit))).toMatch(/already/);
  expect(labels(table.say('di: /attack orc roll:1').posted)).toEqual([]);
  const second = table.say('di: /attack orc roll:15');
  table.next();
  expect(table.refused(() => table.press('di', /level 1/, second))).toMatch(/turn is over/);
});

test('a late Shield that turns the hit takes its smite back', () => {
  const table = hero('paladin 5');
  table.press('di', /level 1/, table.say('di: /attack Cleo roll:9'));
  table.say('cy: /react use Shield');
  expect([table.who('Cleo').hp, left(table, 'Hero', 'slot-1')]).toEqual([30, 4]);
});

test('Dodge hinders attacks until the next turn, and Help aids one', () => {
  const table = plainFight('ann: /use dodge', 'ann: /use help on Cleo', '/next');
  expect(table.say('/attack Bob damage:1').text).toMatch(/disadvantage.*Dodging/);
  table.next();
  expect(table.say('cy: /attack Orc damage:1').text).toMatch(/advantage.*Helped/);
  expect(table.say('cy: /attack Orc damage:1').text).not.toMatch(/advantage/);
});

test.each(['2014', '2024'])('a grapple, an escape and a shove in %s', (edition) => {
  const table = plainFight(`/combat settings edition:${edition}`, '/edit Bob abilities:str 18');
  table.say('ann: /use grapple orc', 'ann: /use shove orc prone', '/next');
  expect(table.who('Orc')).toMatchObject({ grappled: 1, prone: 1 });
  table.say('/use escape roll:20');
  expect(table.who('Orc').grappled).toBe(0);
});

test('a potion is drunk unless it is given, and a name that is not known changes nothing', () => {
  const table = plainFight('/damage 19 to Bob, Cleo', 'ann: /use potion', 'ann: /use greater healing potion on cleo');
  expect([table.who('Bob').hp, table.who('Cleo').hp]).toEqual([7, 23]);
  expect(table.refused('ann: /use dodgy')).toMatch(/Did you mean Dodge/);
  expect(table.refused('ann: /use dodge roll:5')).toMatch(/rolls no d20/);
});

test('a reaction that is a spell takes its slot, also when it comes late', () => {
  const table = hero('wizard 5', '/next', '/attack Hero total:14 damage:5', 'di: /react use Shield');
  expect([table.who('Hero').hp, left(table, 'Hero', 'slot-1')]).toEqual([table.who('Hero').maxHp, 3]);
  table.next(4);
  table.say('di: /react use hellish rebuke on orc');
  expect([table.who('Orc').hp, left(table, 'Hero', 'slot-1')]).toEqual([56, 2]);
});

test("a character's resources are on its turn's card, and a monster's are not", () => {
  const table = hero('wizard 5', '/add Young Red Dragon initiative:18');
  expect(table.card.publicText).toMatch(/Slots: 1st 4\/4/);
  expect(table.next().publicText).not.toMatch(/Breath/);
  expect(table.press('dm', /DM view/).text).toMatch(/Fire Breath 1\/1/);
});

test("what is left of a monster's action is not in a public answer's options", () => {
  const table = withSrd('/add Young Red Dragon initiative:19', '/next');
  const [offered] = table.complete('dm', 'use', 'name', 'fire');
  expect(table.say(`/use name:${offered} target:Orc`).kind).toBe('private');
  expect(table.say('/undo', '/use fire breath on Orc').kind).toBe('public');
  expect(table.complete('dm', 'use', 'name', 'fire')).toEqual([]);
});

test('a Parry and a Shield turn the hit before them, under any command', () => {
  const table = withSrd('/add Knight', 'ann: /attack Knight total:19 damage:5', '/react use Parry by:Knight');
  table.say('ann: /attack Cleo total:15 damage:5', 'cy: /cast shield');
  expect([table.who('Knight').hp, table.who('Knight').ac, table.who('Cleo').hp]).toEqual([52, 18, 30]);
});

test('the dead can burst', () => {
  const table = withSrd('/add Magmin initiative:1');
  table.say('/damage 99 to Magmin', '/use death burst on Bob by Magmin');
  expect(table.who('Bob').hp).toBe(16);
});

test('a rogue who has attacked hides with its bonus action', () => {
  const table = hero('rogue 2', 'di: /attack orc roll:1', 'di: /use hide');
  expect(table.who('Hero').left.bonusAction).toBe(0);
});

test('a ritual spends no slot, and takes longer than a turn', () => {
  const table = hero('wizard 1');
  table.refused('di: /cast detect magic ritual');
  table.say('/endcombat', 'di: /cast detect magic as a ritual');
  expect(left(table, 'Hero', 'slot-1')).toBe(2);
});

test('a Multiattack asks only between different weapons, and `distance` settles that', () => {
  const table = withSrd(
    '/add Scout initiative:19',
    '/add Adult Red Dragon initiative:18',
    '/edit Cleo maxhp:300 hp:300',
  );
  const asked = table.say('/next', '/attack Cleo');
  expect(menuOf(asked).choices.map(({ label }) => label)).toEqual(['Shortsword x2', 'Longbow x2']);
  expect(table.say('/attack Cleo distance:60').text).toMatch(/Longbow[\s\S]*Longbow/);
  expect(table.say('/next', '/attack Cleo').text).toMatch(/Frightful Presence[\s\S]*Bite/);
  expect(table.say('/attack Cleo').text).not.toMatch(/uses Frightful Presence/);
  table.say('/use Legendary Resistance by:dragon');
  expect(left(table, 'Adult Red Dragon', 'legendary-resistance')).toBe(2);
});

test('the menu of attackers offers the whole group that is up', () => {
  const table = withSrd('/add 2 wolves initiative:19', '/next');
  expect(table.pick(table.say('/attack Cleo roll:1, 1'), 'All the monsters who are up').publicText).toMatch(
    /Wolf 1[\s\S]*Wolf 2/,
  );
});

test.each([
  ['paladin 5', '/cast divine smite on orc', /radiant/],
  ['cleric 5', '/use channel divinity: turn undead on orc', /Turn Undead/],
  ['druid 2', '/use wild shape wolf', /Wolf/],
  ['fighter 1', '/attack orc with:shortbow adv', /Shortbow.*advantage/],
])('a %s types %s', (classes, line, said) => {
  expect(hero(classes).say(`di: ${line}`).publicText).toMatch(said);
});
