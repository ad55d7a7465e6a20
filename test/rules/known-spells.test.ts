import { expect, test } from 'vitest';
import { fight, plainFight } from '../support/table.ts';

/** Bob casts at DC 15, with +7 to hit and a modifier of +4. Every die shows 2. */
const caster = (...lines: string[]) =>
  plainFight('/combat settings tokens:false', '/edit Bob spelldc:15 level:5', '/damage 20 to Cleo', ...lines);

test.each([
  ['name:Fireball target:Orc', 16],
  ['name:fireball on orc', 16],
  ['name:Fireball target:Orc, Orc', 16],
  ['name:Fireball target:Orc roll:15', 8],
  ['name:Fireball target:Orc level:5', 20],
  ['name:Burning Hands target:Orc', 6],
  ['name:Thunderwave target:Orc', 4],
  ['name:Sacred Flame target:Orc', 4],
  ['name:Sacred Flame target:Orc roll:15', 0],
  ['name:Fire Bolt target:Orc roll:6', 4],
  ['name:Fire Bolt target:Orc roll:5', 0],
  ['name:Fire Bolt target:Orc roll:20', 8],
  ['name:Inflict Wounds target:Orc roll:6 level:2', 8],
  ['name:Eldritch Blast target:Orc roll:6, 6', 4],
  ['name:Scorching Ray target:Orc roll:6, 5, 6', 8],
  ['name:Scorching Ray target:Orc, Bob, Orc roll:6, 1, 6', 8],
  ['name:Magic Missile target:Orc', 9],
  ['name:Magic Missile target:Orc level:3', 15],
  // Options go over the spell.
  ['name:Fireball target:Orc save:reflex dc:14 damage:8d6 roll:14', 8],
  ['name:Fireball target:Orc save:will dc:20 damage:3d6 roll:15', 6],
  ['name:Fireball target:Orc half:false roll:15', 0],
  ['name:Fire Bolt target:Orc save:reflex dc:12 damage:7 roll:11', 7],
  ['name:Fire Bolt target:Orc bonus:0 roll:12', 0],
  ['name:Magic Missile target:Orc damage:3d4+3', 9],
])('/cast %s deals %i', (line, damage) => {
  expect(caster(`ann: /cast ${line}`).who('Orc').hp).toBe(60 - damage);
});

test('a higher slot adds to the same dice, and typed damage keeps the type of the spell', () => {
  const table = caster('/edit Orc resist:fire');
  expect(table.say('ann: /cast Orc name:Fireball level:5').text).toMatch(/10d6/);
  table.say('ann: /cast Orc name:Fireball damage:10', 'ann: /cast Orc name:Fireball type:cold');
  expect(table.who('Orc').hp).toBe(60 - 10 - 5 - 16);
});

test.each([
  ['Cure Wounds', 6, { action: 0, bonusAction: 1 }],
  ['Cure Wounds level:3', 10, { action: 0, bonusAction: 1 }],
  ['Healing Word', 6, { action: 1, bonusAction: 0 }],
])('%s heals %i, by magic', (spell, amount, left) => {
  const table = caster('/apply pained on Cleo', `ann: /cast Cleo name:${spell}`);
  expect(table.who('Cleo')).toMatchObject({ hp: 10 + amount, pained: 0 });
  expect(table.who('Bob').left).toMatchObject(left);
});

test('False Life needs no target, and the other aids do what they say', () => {
  const table = caster('ann: /cast name:False Life level:2', '/apply poisoned on Cleo', '/damage 10 to Cleo');
  expect(table.say('ann: /cast Cleo name:Protection from Poison').text).toMatch(/has Protection from Poison/);
  table.say('ann: /cast Cleo name:Spare the Dying');
  expect(table.who('Bob').tempHp).toBe(11);
  expect(table.who('Cleo')).toMatchObject({ poisoned: 0, life: 'stable', wounded: 0 });
});

test('Hold Person ends Bless, and its save is repeated', () => {
  const table = caster('ann: /cast party name:Bless');
  expect(table.condition('Cleo', 'blessed')?.lasts).toMatch(/10/);
  table.say('ann: /cast Orc name:Hold Person');
  expect([table.who('Cleo').blessed, table.who('Orc').paralyzed]).toEqual([0, 1]);
  table.say('/next');
  table.dice(15).say('/next');
  expect([table.who('Orc').paralyzed, table.who('Bob').concentratingOn]).toEqual([0, undefined]);
});

test('more targets than a spell takes spend nothing, until a higher slot or a feature is picked', () => {
  const table = caster();
  const before = table.stored();
  const asked = table.say('ann: /cast Orc, Cleo name:Hold Person');
  expect(asked.text).toMatch(/takes 1 target at level 2, and that is 2/);
  expect(table.stored()).toBe(before);
  expect(table.pick(asked, 'Cast it at level 3').text).not.toMatch(/it takes/);
  expect([table.who('Orc').paralyzed, table.who('Cleo').paralyzed]).toEqual([1, 1]);
  table.say('/undo');
  const again = table.say('ann: /use Hold Person on Orc, Cleo');
  expect(table.pick(again, 'A feature allows them all').text).toMatch(/At this level it takes 1/);
});

test('numbers that the sheet lacks are asked for', () => {
  const table = plainFight('/combat settings tokens:false', '/damage 20 to Cleo');
  table.pick(table.say('ann: /cast Orc name:Fireball roll:12'), 'DC 12');
  expect(table.who('Orc').hp).toBe(52);
  table.pick(table.pick(table.say('ann: /cast Orc name:Fire Bolt roll:10'), '11 to 16'), '+3');
  expect(table.who('Orc').hp).toBe(46);
  table.pick(table.say('ann: /cast Cleo name:Cure Wounds'), '+3');
  expect(table.who('Cleo').hp).toBe(15);
});

test("a monster's numbers come from its stat block", () => {
  const table = fight({ srd: true, fallback: () => 2 });
  table.say('/add Mage initiative:1');
  expect(table.say('/cast Bob name:Fire Bolt by:Mage roll:6').text).toMatch(/Fire Bolt: 12 [\s\S]*2d10/);
});

test('a late target gets the same dice, and a late Shield turns a spell attack', () => {
  const table = caster('/add Lurker hp:40 hidden:true');
  table.dice(6, 6, 6).say('ann: /cast Orc name:Burning Hands');
  table.say('/cast Lurker late:true', '/next', '/cast Bob name:Inflict Wounds total:13');
  expect([table.who('Lurker').hp, table.who('Bob').hp]).toEqual([22, 14]);
  table.say('ann: /react use Shield');
  expect(table.who('Bob').hp).toBe(20);
});

test.each([
  ['name:Wish', /Left to the DM: Copies any spell/],
  ['Orc name:Frost Nova', /don't know that spell/],
])('/cast %s says that nothing was applied', (line, said) => {
  expect(caster().say(`ann: /cast ${line}`).publicText).toMatch(said);
});

test.each([
  ['Orc name:Fireball level:2', /level 3 spell/],
  ['Orc name:Fire Bolt level:2', /is a cantrip/],
  ['Orc, Cleo, Orc, Cleo name:Magic Missile', /strikes 3 times/],
  ['Orc name:Spare the Dying', /not dying/],
])('/cast %s is refused', (line, cause) => {
  expect(caster().refused(`ann: /cast ${line}`)).toMatch(cause);
});
