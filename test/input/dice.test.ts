import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notation } from '../../src/dice/dice.ts';
import { average, maximum } from '../../src/dice/measure.ts';
import { parseDice } from '../../src/dice/parse.ts';
import { roll } from '../../src/dice/roll.ts';
import { fairRoller, seededRoller } from '../../src/dice/rollers.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { TestTable } from '../support/table.ts';

test.each([
  ['1D6', '1d6'],
  ['d6', '1d6'],
  [' 1d6 + 2 ', '1d6+2'],
  ['1d6 − 1', '1d6-1'],
  ['1d6 – 1', '1d6-1'],
  ['1d6+-1', '1d6-1'],
  ['2 d 6', '2d6'],
  ['３ｄ８', '3d8'],
  ['2+1d4+3', '1d4+5'],
  ['(2d6 + 3)', '2d6+3'],
  ['d%', '1d100'],
  ['4d6dl1', '4d6kh3'],
  ['2d20k', '2d20kh1'],
  ['2d4 x 10', '2d4*10'],
  ['1,000', '1000'],
  ['1d8 plus 2', '1d8+2'],
  ['+3', '3'],
  ['0', '0'],
])('%s is %s', (typed, normal) => {
  expect(notation(parseDice(typed))).toBe(normal);
});

test.each([
  ['1d', /how many sides/],
  ['d', /can't read/],
  ['', /can't read/],
  ['1d6+', /can't read/],
  ['1d6 2', /can't read/],
  ['1.5', /can't read/],
  ['1,5', /can't read/],
  ['0d6', /Zero dice/],
  ['1d0', /1 to 1000 sides/],
  ['99999999d6', /too many dice/],
  ['150d6+150d6', /too many dice/],
  ['999999', /too large/],
  ['2d6kh3', /can't keep/],
  ['10-(1d4+1)', /can't read/],
  ['2*(1d4)', /can't read/],
  ['1d6 apples', /left over/],
  ['1+'.repeat(200), /too long/],
])('%s is refused', (typed, reason) => {
  expect(() => parseDice(typed)).toThrow(reason);
});

test('any text is either refused or rolls within its bounds and reads back the same', () => {
  const piece = fc.constantFrom(...'0 1 2 20 999 d D + - − * kh kl dl % ( ) , fire'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      try {
        const dice = parseDice(pieces.join(''));
        expect(roll(dice, seededRoller('a')).total).toBeLessThanOrEqual(maximum(dice));
        expect(notation(parseDice(notation(dice)))).toBe(notation(dice));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test.each([
  ['2d6+3', 10],
  ['2d20kh1', 13.825],
  ['2d20kl1', 7.175],
  ['4d6kh3', 15869 / 1296],
  ['10-1d4', 7.5],
])('%s averages %d', (dice, mean) => {
  expect(average(parseDice(dice))).toBeCloseTo(mean, 9);
});

test('both rollers show every face and no other, and a seed repeats', () => {
  const faces = (roller) => Array.from({ length: 600 }, () => roller(6));
  for (const roller of [fairRoller, seededRoller('7')])
    expect(new Set(faces(roller))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(faces(seededRoller('7'))).toEqual(faces(seededRoller('7')));
  expect(faces(seededRoller('7'))).not.toEqual(faces(seededRoller('8')));
});

test.each([
  ['4d6kh3', [2, 6, 1, 4], 'rolls 12 (4d6kh3: 6, 4, 2, [1])'],
  ['d20+5 adv # Stealth', [3, 17], 'rolls 22 (2d20kh1+5: 17, [3]) · Stealth'],
  ['d20 with disadvantage', [3, 17], 'rolls 3 (2d20kl1: 3, [17])'],
  ['1d8+2 fire', [5], 'rolls 7 (1d8+2: 5) · fire'],
])('/roll %s works in public with no fight', (dice, faces, words) => {
  expect(new TestTable().dice(...faces).say(`eve: /roll ${dice}`).publicText).toBe(`🎲 @eve ${words}`);
});
