import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

function blessing() {
  const table = fight();
  table.say('cy: /apply blessed on Bob, Orc concentration:true');
  expect([table.who('Bob').blessed, table.who('Orc').blessed]).toEqual([1, 1]);
  return table;
}

test('damage leaves a save owed, DC 10 or half the damage, which is rolled as the next turn ends', () => {
  const table = blessing();
  expect(table.say('/damage 3 to Cleo').text).toMatch(/DC 10/);
  expect(table.say('/damage 25 to Cleo').text).toMatch(/DC 12/);
  table.next(2);
  table.dice(10, 11).next();
  expect([table.who('Bob').blessed, table.who('Orc').blessed]).toEqual([0, 0]);
});

test('its player can roll it by button, once', () => {
  const table = blessing();
  const hit = table.say('/damage 3 to Cleo');
  expect(table.refused(() => table.press('ann', /Concentration/, hit))).toMatch(/not your character/);
  table.dice(10).press('cy', /Concentration/, hit);
  expect(table.refused(() => table.press('cy', /Concentration/, hit))).toMatch(/owes no/);
  expect(table.who('Bob').blessed).toBe(1);
});

test.each([
  '/damage 30 to Cleo',
  '/damage 99 to Cleo',
  '/apply incapacitated on Cleo',
  'cy: /leave',
  'cy: /apply baned on Orc concentration:true',
])('%s ends it', (line) => {
  const table = blessing();
  table.say(line);
  expect(table.who('Bob').blessed).toBe(0);
});

test("losing one caster's Bless keeps the other's", () => {
  const table = blessing();
  table.say('/apply blessed on Bob from Orc concentration:true', '/damage 30 to Cleo');
  expect([table.who('Bob').blessed, table.who('Orc').blessed]).toEqual([1, 0]);
});

test('a caster whose spell no longer affects anyone owes no saves', () => {
  const table = blessing();
  expect(table.say('/clear blessed from Bob, Orc', '/damage 3 to Cleo').text).not.toMatch(/concentration/);
});

test('damage to temporary HP counts towards the DC', () => {
  expect(blessing().say('/heal 24 temp to Cleo', '/damage 24 to Cleo').text).toMatch(/DC 12/);
});

test('the incapacitated cannot start to concentrate', () => {
  const table = fight();
  table.say('/apply incapacitated on Cleo');
  expect(table.refused('/apply blessed on Bob from Cleo concentration:true')).toMatch(/can't concentrate/);
});

test("a monster's long spell ends with the fight", () => {
  const table = fight();
  table.say('/apply baned on Bob from Orc for 1 hour concentration:true');
  expect(table.say('/endcombat').text).toMatch(/no longer Baned \(combat is over\)/);
});

test('a character is exported without the spells that others concentrate on', () => {
  const table = blessing();
  table.say('/apply wet on Bob');
  const [bob] = JSON.parse(table.say('ann: /character export').reply?.file?.text ?? '').creatures;
  expect(bob.applications).toMatchObject([{ condition: 'wet' }]);
});
