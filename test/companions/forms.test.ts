import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { menuOf, TestTable } from '../support/table.ts';
import { battle, left } from './support.ts';

const sheetOf = (table: TestTable) => JSON.parse(table.stored()).creatures[0].sheet;

test("Wild Shape gives the beast's body, and keeps the druid's mind, saves and slots", () => {
  const table = battle();
  table.say('ann: /cast bless on Cleo', 'ann: /use wild shape into a brown bear');
  const mira = table.who('Mira');
  expect(mira).toMatchObject({ hp: 34, maxHp: 34, ac: 11, speed: 40, concentratingOn: 'Bless' });
  expect(mira.sheet).toMatchObject({ abilities: { str: 19, wis: 18 }, saves: { fortitude: 4, reflex: 0, will: 8 } });
  expect([left(table, 'Mira', 'slot-1'), left(table, 'Mira', 'wild-shape')]).toEqual([3, 1]);
  expect(table.refused('ann: /cast cure wounds on Cleo')).toMatch(/can't cast a spell while in the form of Brown Bear/);
  table.say('ann: /attack Ogre with multiattack roll:15, 15');
  expect(table.who('Ogre').hp).toBe(45);
});

test.each([
  [2, 'Wolf', ['Crocodile', 'Giant Frog', 'Owl']],
  [4, 'Crocodile', ['Brown Bear', 'Owl']],
  [8, 'Giant Eagle', ['Polar Bear', 'Goblin', 'Swarm of Rats']],
])('a druid of level %i may be a %s, and no more', (level, allowed, forbidden) => {
  const table = battle(`druid ${level}`);
  for (const name of forbidden) expect(table.refused(`ann: /use wild shape ${name}`)).toMatch(/can't bring/);
  expect(table.pick(table.say('ann: /use wild shape'), allowed).publicText).toContain(`changes form: ${allowed}`);
});

test('a circle that the bot does not know may go further, and the receipt says so', () => {
  expect(battle('druid 2 moon').say('ann: /use wild shape dire wolf').text).toMatch(/Whether their circle allows/);
});

test('damage past the form carries over, and can put the druid down', () => {
  const table = battle();
  table.say('/damage 10 to Mira', 'ann: /use wild shape wolf');
  expect(table.say('/damage 15 to Mira').text).toMatch(/4 damage carries over/);
  expect(table.who('Mira')).toMatchObject({ hp: 36, ac: 14, life: 'up', wounded: 0 });
  table.say('/undo', '/damage 51 to Mira');
  expect(table.who('Mira')).toMatchObject({ hp: 0, life: 'dying', maxHp: 50 });
  table.say('/undo', '/damage 101 to Mira');
  expect(table.who('Mira').life).toBe('dead');
});

test.each(['ann: /use revert', 'ann: /edit Mira hp:0', '/clear Wild Shape target:Mira', '/apply unconscious to Mira'])(
  '%s gives back the sheet and the HP as they were',
  (line) => {
    const table = battle();
    table.say('/damage 10 to Mira');
    const own = sheetOf(table);
    table.say('ann: /use wild shape wolf', '/damage 3 to Mira', line);
    expect(sheetOf(table)).toEqual(own);
    expect(table.who('Mira')).toMatchObject({ hp: 40, life: 'up' });
    expect(left(table, 'Mira', 'wild-shape')).toBe(1);
  },
);

test('a character leaves, rests and is imported in its own form', () => {
  const table = battle();
  table.say('/damage 10 to Mira', 'ann: /use wild shape wolf');
  const file = table.say('ann: /character export').reply?.file?.text ?? '';
  table.upload('eve', 'character import', file, { name: 'Twin' });
  table.say('eve: /join Twin initiative:1', 'ann: /leave', 'ann: /join Mira');
  for (const name of ['Mira', 'Twin']) expect(table.who(name)).toMatchObject({ hp: 40, maxHp: 50 });
  table.say('/endcombat', 'ann: /use wild shape wolf', '/rest long');
  expect(table.who('Mira')).toMatchObject({ hp: 50, maxHp: 50 });
});

test("a form's numbers can be corrected, and the character's own sheet is not lost to an edit", () => {
  const table = battle();
  table.say('ann: /use wild shape wolf');
  expect(table.refused('ann: /class druid 10')).toMatch(/in the form of Wolf/);
  expect(table.refused('ann: /character edit')).toMatch(/in the form of Wolf/);
  expect(table.say('ann: /edit Mira ac:16').text).toMatch(/only the form/);
  expect(table.who('Mira').ac).toBe(16);
  table.say('ann: /use revert');
  expect(table.who('Mira').ac).toBe(14);
});

test('in 2024 a druid keeps its HP, gains temporary ones, and reverts when incapacitated', () => {
  const table = battle('druid 4', 'edition:2024');
  table.say('ann: /use wild shape crocodile', '/damage 24 to Mira');
  expect(table.who('Mira')).toMatchObject({
    hp: 30,
    maxHp: 50,
    tempHp: 0,
    ac: 12,
    left: { action: 1, bonusAction: 0 },
  });
  table.say('/damage 30 to Mira');
  expect(table.who('Mira')).toMatchObject({ hp: 0, life: 'dying' });
  expect(sheetOf(table).ac).toBe(14);
});

test('Polymorph needs a failed save from a foe, and none from an ally', () => {
  const table = battle();
  table.say('ann: /cast polymorph on Ogre into frog roll:20');
  expect(table.who('Ogre').hp).toBe(59);
  expect(table.who('Mira').concentratingOn).toBeUndefined();
  table.say('/damage 9 to Ogre');
  expect(table.say('ann: /cast polymorph on Ogre into frog roll:1').publicText).not.toMatch(/HP/);
  expect(table.who('Ogre').hp).toBe(1);
  table.dice(20).say('ann: /cast polymorph on Cleo into triceratops');
  expect([table.who('Ogre').hp, table.who('Cleo').hp]).toEqual([50, 95]);
  expect(table.refused('cy: /use revert')).toBeTruthy();
});

test("Polymorph is held to a character's level, and does not tell a monster's CR beforehand", () => {
  const table = battle();
  expect(table.refused('ann: /cast polymorph on Cleo into mammoth')).toMatch(/CR 5 or lower/);
  expect(menuOf(table.say('ann: /cast polymorph on Ogre')).choices[0]?.detail).toMatch(/CR 0/);
  expect(table.say('ann: /cast polymorph on Ogre into mammoth roll:1').text).toMatch(/unaffected/);
});

test('in 2024 Polymorph lends temporary HP, and ends with them', () => {
  const table = battle('druid 9', 'edition:2024');
  table.say('cy: /cast shield', 'ann: /cast polymorph on Cleo into brown bear');
  expect(table.who('Cleo')).toMatchObject({ hp: 30, tempHp: 34 });
  table.say('/damage 36 to Cleo');
  expect(table.who('Cleo')).toMatchObject({ hp: 28, tempHp: 0, sheet: { abilities: { str: 8 } } });
  expect(left(table, 'Cleo', 'slot-1')).toBe(3);
  table.say('/undo', '/apply stunned to Mira');
  expect(table.who('Cleo')).toMatchObject({ hp: 30, tempHp: 0 });
});

test('a late Legendary Resistance is the polymorphed monster’s own to use', () => {
  const table = battle();
  table.say('/add name:Adult Red Dragon initiative:1', 'ann: /cast polymorph on dragon into frog roll:1');
  expect(table.who('Adult Red Dragon').hp).toBe(1);
  table.say('/react use Legendary Resistance by:dragon');
  expect([table.who('Adult Red Dragon').hp, left(table, 'Adult Red Dragon', 'legendary-resistance')]).toEqual([256, 2]);
});

test('a form outlasts a restart and an export', () => {
  const folder = mkdtempSync(join(tmpdir(), 'forms-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'turniquet.db');
  const before = battle('druid 9', '', { path });
  before.say('ann: /use wild shape wolf');
  before.app.services.store.close();
  const table = new TestTable({ path, srd: true, fallback: () => 2 });
  onTestFinished(() => table.app.services.store.close());
  const file = table.say('/combat export').reply?.file?.text ?? '';
  table.channel = 'cave';
  table.upload('dm', 'combat import', file);
  table.say('/damage 12 to Mira');
  expect(table.who('Mira')).toMatchObject({ hp: 49, ac: 14 });
});
