import { expect, test } from 'vitest';
import { plainFight } from '../support/table.ts';

test.each([
  ['(1d8+3)/2 fire', [6], 'takes 4 fire ((1d8+3)/2: 6)'],
  ['(1d8+3)/2 fire crit', [6, 2], 'takes 5 fire ((2d8+3)/2: 6, 2)'],
  ['(2d6 fire + 1d6 cold)*2', [1, 2, 3], 'takes 6 fire (2d6*2: 1, 2) + 6 cold (1d6*2: 3)'],
  ['(1d8 fire + 3) + 1d6[cold]', [1, 2], 'takes 4 fire (1d8+3: 1) + 2 cold (1d6)'],
  ['2d6ro<3[magical slashing]+3', [1, 4, 5], 'takes 12 slashing (2d6ro<3+3: [1] 5, 4)'],
  ['2d6fire', [1, 2], 'takes 3 fire'],
])('/damage %s', (amount, faces, words) => {
  expect(
    plainFight()
      .dice(...faces)
      .say(`/damage ${amount} to Orc`).text,
  ).toContain(words);
});

test.each([
  ['/damage (2d6 fire + 1d6 cold)/2 to Orc', /both fire and cold/],
  ['/damage 2d6 + 3 fire/2 to Orc', /Use brackets/],
  ['/damage 2d6c to Orc', /don't know “c”/],
  ['/damage 2d6 e to Orc', /can't tell what “e”/],
  ['/damage (1d4-9)/2 to Orc', /less than nothing/],
  ['/heal 2d4q to Bob', /don't know “q”/],
  ['/apply wet on Orc for 3/2 hours', /as a duration/],
  ['/apply wet on Orc for 1d4*1000 hours', /rolled 2000/],
  ['/apply wounded 1d4*50 on Bob', /rolled 100/],
  ['/add Imp hp:1d4-9', /never give 1 HP/],
  ['/edit Bob attacks:Sword 1d8 +3 slashing', /as an attack/],
  ['admin: /bestiary save name:Imp hp:10d10!kh5', /exact average/],
])('%s is refused', (line, reason) => {
  expect(plainFight().refused(line)).toMatch(reason);
});

test('hit points, healing and stacks take the whole notation', () => {
  const table = plainFight(
    '/add Imp hp:(2d6mi3+1)*2',
    '/damage 13 to Imp',
    '/heal 2*1d4[healing] to Imp',
    '/heal 1d6!+1 [temp] to Imp',
    '/apply wounded (1d4+4)/2 on Bob',
    'admin: /bestiary save name:Hag hp:6d6ro<3',
    'admin: /combat dm user:admin',
    'admin: /add Hag',
  );
  expect([table.who('Imp'), table.who('Bob'), table.who('Hag')]).toMatchObject([
    { hp: 5, maxHp: 14, tempHp: 3 },
    { wounded: 3 },
    { maxHp: 25 },
  ]);
});

test.each([
  ['on Orc for 1d4mi3 rounds', 3],
  ['on Orc for (1d4 + 1) * 2 rounds', 6],
  ['on Orc for 2d4kh', 2],
  ['on Orc for 1d4! rounds', 2],
  ['2*1d4 rounds on Orc', 4],
])('a duration may be rolled: %s', (line, rounds) => {
  expect(plainFight().say(`/apply wet ${line}`).text).toContain(`${rounds} rounds`);
});

test('a saved attack keeps its operators, and a critical hit doubles its dice alone', () => {
  const table = plainFight('/edit Bob attacks:Maul +5 (2d6ro<2+3)*2 [bludgeoning]');
  expect(table.dice(20, 1, 2, 3, 4, 5).say('/attack Orc with Maul').text).toContain(
    '34 bludgeoning (4d6ro<2*2+6: [1] 5, 2, 3, 4)',
  );
});

test("dice in brackets may be a part of an attack's name", () => {
  expect(plainFight().say('/edit Bob attacks:Dagger (1d4) +3 1d4').text).toContain('Dagger (1d4)');
});

test('modifiers and bonuses take it too, and Rattled stops their dice alone', () => {
  const table = plainFight(
    'admin: /condition define Lucky modifiers:+1d4ro1 + 1 on checks; -(1d4+2)/2 to saves',
    '/apply lucky on Bob',
  );
  expect(table.dice(10, 1, 3).say('ann: /check stealth').text).toContain('+4 Lucky 1d4ro1+1: [1] 3');
  table.say('/apply rattled on Bob');
  const { text } = table.say('ann: /check stealth bonus:(1d6+4)/2');
  expect(text).toMatch(/\+2 bonus, \+1 Lucky.*no dice from Lucky and the bonus/);
});

test('the higher amount of a condition is the one with the higher average', () => {
  const table = plainFight('/apply burning 1d8 on Orc', '/apply burning 1d6mi5 on Orc', '/apply burning 1d12/2 on Orc');
  expect(table.condition('Orc', 'burning')?.dice).toBe('1d6mi5');
});
