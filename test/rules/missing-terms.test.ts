import { expect, test } from 'vitest';
import { fight, plainFight, TestTable } from '../support/table.ts';

test('Withered asks for its amount, unless it would lower nothing', () => {
  const table = plainFight('/add Wight hp:9 immune:withered');
  const asked = table.say('/apply withered on Bob');
  expect(table.who('Bob').withered).toBe(0);
  table.pick(asked, '6');
  expect(table.who('Bob')).toMatchObject({ withered: 1, maxHp: 14 });
  expect(table.say('/apply withered on Wight').text).toMatch(/immune/);
});

test('a grapple with no source asks for one, and then ends with the grappler', () => {
  const table = plainFight();
  const applied = table.say('/apply grappled on Bob for 3 rounds');
  expect(table.who('Bob').grappled).toBe(1);
  table.pick(table.press('dm', /Name the source/, applied), 'Orc');
  expect(table.condition('Bob', 'grappled')?.lasts).toMatch(/3/);
  expect(table.refused(() => table.press('dm', /Name the source/, applied))).toMatch(/has a source by now/);
  table.say('/damage 60 to Orc');
  expect(table.who('Bob').grappled).toBe(0);
});

test('Charmed asks for its source, and Frightened, which has no use for one, does not', () => {
  const table = plainFight();
  table.pick(table.press('dm', /Name the source/, table.say('/apply charmed on Bob')), 'Orc');
  expect(table.refused('ann: /attack Orc bonus:5 damage:1')).toMatch(/Charmed/);
  expect(table.say('/apply frightened on Bob').kind).toBe('public');
});

test.each([
  [4, 6],
  [19, 17],
])('surprise before round 1 adds a second d20 to a 15: %i leaves %i', (second, initiative) => {
  const table = new TestTable();
  table.dice(15).say('/combat start', '/add Imp count:2 hp:9 bonus:2');
  table.dice(second).say('/apply surprised on imps');
  expect([table.who('Imp 1').initiative, table.who('Imp 2').initiative]).toEqual([initiative, initiative]);
  expect(table.say('/clear surprised from imps', '/apply surprised on imps').text).toMatch(/with disadvantage/);
});

test('an initiative that surprise cannot lower stands, and the receipt says why', () => {
  const table = fight();
  table.dice(9).say('/add Imp count:2 hp:9');
  expect(table.say('/apply surprised on Bob').text).toMatch(/stays 20: its place has come/);
  expect(table.say('/apply surprised on Cleo').text).toMatch(/stays 10: I did not roll it/);
  expect(table.say('/apply surprised on Imp 1').text).toMatch(/stays 9: not all its group/);
  table.dice(3).say('/apply surprised on Imp 2');
  expect(table.who('Imp 1').initiative).toBe(3);
});
