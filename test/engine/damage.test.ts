import { expect, test } from 'vitest';
import { fight } from '../support/table.ts';

test.each([
  ['', '', '9 fire', 9],
  ['resist:fire', '', '9 fire', 4],
  ['resist:fire', '', '9', 9],
  ['vulnerable:fire', '', '9 fire', 18],
  ['resist:fire vulnerable:fire', '', '9 fire', 8],
  ['immune:fire', '', '9 fire + 2 cold', 2],
  ['resist:fire', '', '3 fire + 3 fire', 3],
  ['', 'wet', '9 fire', 4],
  ['resist:fire', 'wet', '9 fire', 4],
  ['vulnerable:fire', 'wet', '9 fire', 8],
  ['immune:lightning', 'wet', '9 lightning', 4],
  ['resist:cold', 'wet', '9 cold', 9],
  ['', 'wet', '9 cold', 18],
  ['vulnerable:cold', 'wet', '9 cold', 18],
])('a creature with "%s" that is "%s" takes from %s: %i', (sheet, condition, damage, taken) => {
  const table = fight();
  table.say(
    `/add Golem hp:50 initiative:1 ${sheet}`,
    ...(condition ? [`/apply ${condition} on Golem`] : []),
    `/damage ${damage} to Golem`,
  );
  expect(table.who('Golem').hp).toBe(50 - taken);
});

test('a critical hit rolls the dice twice, and doubles no number', () => {
  const table = fight().dice(1, 2, 3, 4);
  table.say('/damage 2d6+3 to Orc critical:true', '/damage 5 crit to Orc');
  expect(table.who('Orc').hp).toBe(42);
});

test('dice are rolled once for all targets, and the receipt accounts for every number', () => {
  const table = fight().dice(4, 5, 2);
  table.say('/apply wet on Bob', '/heal 3 temp to Bob');
  expect(table.say('/damage 2d6+2 fire + 1d4 cold to Bob, Cleo').text).toBe(
    '💥 Bob takes 5 fire (11 from 2d6+2: 4, 5, halved: Wet) + 4 cold (2 from 1d4, doubled: Wet), 3 of it to temporary HP → 14/20 HP\n' +
      '💥 Cleo takes 11 fire (2d6+2: 4, 5) + 2 cold (1d4) → 17/30 HP',
  );
});

test('a roll below zero deals nothing', () => {
  const table = fight().dice(1);
  table.say('/damage 5 to Bob', '/damage 1d4-3 to Bob');
  expect(table.who('Bob').hp).toBe(15);
});

test('temporary HP keep the higher, and are not healing', () => {
  const table = fight();
  table.say(
    '/apply bleeding on Bob',
    '/damage 20 to Bob',
    '/heal 8 to Bob temporary:true',
    '/heal 4 to Bob temporary:true',
  );
  expect(table.who('Bob')).toMatchObject({ hp: 0, tempHp: 8, life: 'dying', bleeding: 1 });
});

test('any healing ends bleeding, also at full health, and stops at the maximum', () => {
  const table = fight();
  table.say('/apply bleeding on Bob', '/heal 0 to Bob');
  expect(table.who('Bob').bleeding).toBe(1);
  table.say('/heal 1 to Bob magical:false');
  expect(table.who('Bob')).toMatchObject({ hp: 20, bleeding: 0 });
});

test.each([
  ['1d6', '1d4', '1d6'],
  ['1d6', '2d4', '2d4'],
  ['7', '2d6', '2d6'],
  ['2d6', '7', '2d6'],
  ['1d12', '2d6kh1', '1d12'],
])('burning %s, then %s: %s stands', (first, second, stands) => {
  const table = fight();
  table.say(`/apply burning ${first} on Orc`, `/apply burning ${second} on Orc`);
  expect(table.condition('Orc', 'burning')?.dice).toBe(stands);
});

test('wet puts a fire out, and does not stop the next', () => {
  const table = fight();
  table.say('/apply burning on Orc', '/apply wet on Orc');
  expect(table.who('Orc').burning).toBe(0);
  table.say('/apply burning 6 on Orc');
  table.next(3);
  expect(table.who('Orc')).toMatchObject({ hp: 57, wet: 1, burning: 1 });
});

test('immunity to poison damage and to Poisoned are two things', () => {
  const table = fight();
  table.say(
    '/add Ghoul hp:9 initiative:19 immune:poison',
    '/add Imp hp:9 initiative:1 immune:Poisoned',
    '/apply poisoned 3 on Ghoul',
  );
  expect(table.say('/apply poisoned on Imp').text).toMatch(/immune to Poisoned/);
  table.say('/next', '/damage 2 poison to Imp');
  expect(table.who('Ghoul')).toMatchObject({ hp: 9, poisoned: 1 });
  expect(table.who('Imp')).toMatchObject({ hp: 7, poisoned: 0, track: 0 });
});

test.each([
  [60, 'unhurt'],
  [31, 'hurt'],
  [30, 'bloodied'],
  [16, 'bloodied'],
  [15, 'barely standing'],
])('at %i of 60 HP a monster is %s', (hp, health) => {
  const table = fight();
  table.say(`/edit Orc hp:${hp}`);
  expect(table.who('Orc').health).toBe(health);
});

test('/edit refuses HP above the maximum', () => {
  expect(fight().refused('/edit Orc hp:61')).toMatch(/at most 60 HP/);
});
