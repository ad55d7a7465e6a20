import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUDGET, OverBudget, withBudget } from '../../src/budget.ts';
import { notation, stepped, times, timesDice, withoutBonusDice } from '../../src/dice/dice.ts';
import { average, compareAmounts, maximum } from '../../src/dice/measure.ts';
import { parseDice, readDice } from '../../src/dice/parse.ts';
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
  ['1d8 plus -2', '1d8-2'],
  ['1d6, 1d8 and 2', '1d6+1d8+2'],
  ['2D6 RO<3 + 4', '2d6ro<3+4'],
  ['2d6ro<=2', '2d6ro<3'],
  ['1d6!', '1d6e6'],
  ['4d6ro1dl', '4d6ro1pl1'],
  ['4d6pl1', '4d6kh3'],
  ['4d6k6', '4d6k=6'],
  ['2*1d6', '1d6*2'],
  ['2x(1d4)', '1d4*2'],
  ['2*5000', '10000'],
  ['(2d6+3)*2', '2d6*2+6'],
  ['2d6+3*2', '2d6+6'],
  ['10-(1d4+1)', '-1d4+9'],
  ['(1d8 + 3) // 2', '(1d8+3)/2'],
  ['8d6 ÷ 2 * 3', '8d6/2*3'],
  ['7/2', '3'],
  ['2d4[healing] + 1d4 [level 2]', '2d4+1d4'],
])('%s is %s', (typed, normal) => {
  expect(notation(readDice(typed))).toBe(normal);
  expect(parseDice(normal)).toEqual(readDice(typed));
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
  ['4dF+1', /how many sides/],
  ['2d6q', /don't know “q”/],
  ['1d6e', /don't know “e”/],
  ['2d6r1', /can't read/],
  ['4d6d1', /nothing joins/],
  ['1e3', /can't read/],
  ['4d6k3', /differ.*kh3.*k=3/],
  ['1d6!!', /stands alone/],
  ['1d6!>4', /stands alone/],
  ['1d20>10', /no comparisons/],
  ['1d6*1.5', /whole numbers/],
  ['3/2*1d6', /Divide last/],
  ['2d6+3 x2', /Use brackets/],
  ['1d4*1d6', /not by dice/],
  ['1d6/0', /Divide by 1 to/],
  ['(1d4)d6', /nothing joins/],
  ['(1d6+1', /not closed/],
  ['1d6+1)', /no partner/],
  ['(1d20, 1d20)kh1', /not after a bracket/],
  ['1d6rr<7', /never stop/],
  ['1d6rr<4rr>3', /never stop/],
  ['2d6rrl1', /never stop/],
  ['1d1e1', /never stop/],
  ['1d1!', /never stop/],
  ['1d6e>0', /never stop/],
  ['1d6e6mi2e5', /one step only/],
  ['1d6mi7', /takes a face/],
  ['2d6k>6', /keep no dice/],
  ['2d6dl2', /can't keep 0/],
  [`1d6${'mi2'.repeat(9)}`, /at most 8/],
  ['1d6 [doubled]', /can't tell/],
  ['1d6 [+2]', /can't tell/],
  ['1d4 [adv]', /left over/],
  ['99999+99999', /too large/],
  ['(1d6+99999*1000)/1000', /too large/],
  ['4d6dl1dl1', /same dice twice/],
  ['(1d6+100)*1000', /too large/],
  ['(1d6+99999)/2*3', /too large/],
  ['(1d6*1000)*2', /Multiply by 1 to/],
  ['(1d6*1000)/2*2', /Multiply by 1 to/],
  ['(150d6)/2+51d6', /too many dice/],
  ['1d6 apples', /left over/],
  ['1+'.repeat(200), /too long/],
])('%s is refused', (typed, reason) => {
  expect(() => readDice(typed)).toThrow(reason);
});

test('any text is either refused or rolls within its bounds and reads back the same', () => {
  const piece = fc.constantFrom(
    ...'0 1 2 20 999 d D 2d6 1d4 + - − * / x ! e ro rr ra mi p k < > kh kl dl % ( ) [a] , fire'.split(' '),
    ' ',
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      let dice: ReturnType<typeof readDice>;
      try {
        dice = readDice(pieces.join(''));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return;
      }
      accepted++;
      expect(roll(dice, seededRoller('a')).total).toBeLessThanOrEqual(maximum(dice));
      expect(parseDice(notation(dice))).toEqual(dice);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test.each([
  ['2d6+3', 10],
  ['2d20kh1', 13.825],
  ['2d20kl1', 7.175],
  ['4d6kh3', 15869 / 1296],
  ['10-1d4', 7.5],
  ['6d6ro<3', 25],
  ['1d6!', 4.2],
  ['(20d10+1)/2', 55.25],
  ['200d1000kh200', 100_100],
])('%s averages %d', (dice, mean) => {
  expect(average(parseDice(dice))).toBeCloseTo(mean, 9);
});

test('an average that can only be sampled ranks amounts, and is not given out as a number', () => {
  const dice = readDice('10d10!kh5');
  expect(() => average(dice)).toThrow(/exact average/);
  expect([compareAmounts(dice, readDice('35')), compareAmounts(dice, readDice('45'))].map(Math.sign)).toEqual([1, -1]);
});

test.each([
  ['(2d6+3)*2', '4d6*2+6', '6d6*2+18', '2d8*2+6', '6'],
  ['(1d8+3)/2', '(2d8+3)/2', '(1d8+3)/2+(1d8+3)/2+(1d8+3)/2', '(1d10+3)/2', '1'],
  ['1d4!-1d4', '2d4e4-2d4', '3d4e4-3d4', '1d6e6-1d4', '-1d4'],
  ['2d6ro<3', '4d6ro<3', '6d6ro<3', '2d8ro<3', '0'],
  ['2d6ra6', '2d6ra6+2d6ra6', '2d6ra6+2d6ra6+2d6ra6', '2d8ra8', '0'],
])('%s as a critical hit, as three stacks, a size up and without bonus dice', (typed, ...changed) => {
  const dice = readDice(typed);
  expect([timesDice(dice, 2), times(dice, 3), stepped(dice), withoutBonusDice(dice)].map(notation)).toEqual(changed);
});

test('a die that always shows the same face stops exploding, and is rerolled to a face that stands', () => {
  expect(roll(readDice('1d6!'), () => 6).total).toBe(21 * 6);
  expect(roll(readDice('1d1000rr<1000'), () => 1).total).toBe(1000);
});

test('rolls, reading and averages are paid for from the budget', () => {
  const heavy = times(readDice('200d6'), BUDGET / 200 + 1);
  expect(() => withBudget(() => roll(heavy, () => 1))).toThrow(OverBudget);
  expect(() => withBudget(() => readDice('1d7+'.repeat(30).concat('1')), 50)).toThrow(OverBudget);
  expect(() => withBudget(() => average(readDice('200d1000kh77')), 1000)).toThrow(OverBudget);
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
  ['d20+5 adv dis', [3], 'rolls 8 (1d20+5: 3; advantage and disadvantage cancel)'],
  ['d20ro1+5 adv', [1, 9, 12], 'rolls 17 (2d20ro1kh1+5: [1] 12, [9])'],
  ['2d6ro<3', [1, 5, 2], 'rolls 7 (2d6ro<3: [1] 2, 5)'],
  ['2d6mi2', [1, 5], 'rolls 7 (2d6mi2: 1→2, 5)'],
  ['1d6!', [6, 6, 2], 'rolls 14 (1d6e6: 6!, 6!, 2)'],
  ['2d6k>4', [1, 2], 'rolls 0 (2d6k>4: [1], [2])'],
  ['2d6fire', [1, 2], 'rolls 3 (2d6: 1, 2) · fire'],
  ['d20+5 sleight of hand', [3], 'rolls 8 (1d20+5: 3) · sleight of hand'],
  ['d20 stealth +5', [3], 'rolls 8 (1d20+5: 3) · stealth'],
  ['d20 + 3 dex + 2 prof - 1d4 bane', [9, 1], 'rolls 13 (1d20−1d4+5: 9, 1) · dex prof bane'],
  ['d20 two-handed advance (adv)', [3, 4], 'rolls 4 (2d20kh1: 4, [3]) · two-handed advance'],
  ['d20 # twice, +2', [3], 'rolls 3 (1d20) · twice, +2'],
])('/roll %s works in public with no fight', (dice, faces, words) => {
  expect(new TestTable().dice(...faces).say(`eve: /roll ${dice}`).publicText).toBe(`🎲 @eve ${words}`);
});

test.each([
  ['4dF+1', /how many sides/],
  ['2d6q', /don't know “q”/],
  ['1d20adv', /put a space/],
  ['d20+5 advantge', /adv or dis/],
  ['d20+5 disadvantge', /adv or dis/],
  ['d20+5 no advantage', /adv or dis/],
  ['d20+d20 adv', /single d20/],
  ['2d6 twice', /can't tell what “twice”/],
  ['4d6 drop lowest', /can't tell what “drop”/],
  ['d20 plus five', /can't tell what “plus”/],
  ['d20+5 stealth 2', /nothing joins/],
  ['d20+5 at goblin-2', /roll or of the note/],
  ['d20+5 with +1 sword', /roll or of the note/],
  ['d20+5 to hit, 1d8 damage', /roll or of the note/],
  ['d20 goblins and 2 orcs', /roll or of the note/],
  ['d20 attack x2', /roll or of the note/],
])('/roll %s is refused', (dice, reason) => {
  expect(new TestTable().refused(`eve: /roll ${dice}`)).toMatch(reason);
});
