// Random notation against odds that are worked out here, from a tree and with none of the product's code.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notation, timesDice } from '../../src/dice/dice.ts';
import { average, maximum } from '../../src/dice/measure.ts';
import { parseDice, readDice } from '../../src/dice/parse.ts';
import { roll } from '../../src/dice/roll.ts';

const runs = (numRuns: number) => ({ seed: Number(process.env.SEED ?? 9), numRuns });

/** Odds are maps from an outcome, as JSON, to its chance. */
const certain = (value) => new Map([[JSON.stringify(value), 1]]);

function then(odds, next) {
  const all = new Map();
  for (const [value, chance] of odds)
    for (const [result, share] of next(JSON.parse(value))) all.set(result, (all.get(result) ?? 0) + chance * share);
  return all;
}

const anyOf = (faces) => new Map(faces.map((face) => [String(face), 1 / faces.length]));
const plus = (hand, face) => [...hand, face].sort((a, b) => a - b);
const draw = (odds, faces, count) =>
  count
    ? draw(
        then(odds, (hand) => then(anyOf(faces), (face) => certain(plus(hand, face)))),
        faces,
        count - 1,
      )
    : odds;

const fits = ({ by, value }, face, index = 0, length = 1) =>
  ({ '': face === value, '<': face < value, '>': face > value, l: index < value, h: index >= length - value })[by];

function operated(hand, { kind, selectors }, faces) {
  const isPicked = (face, index) => selectors.some((selector) => fits(selector, face, index, hand.length));
  const [picked, others] = [hand.filter(isPicked), hand.filter((face, index) => !isPicked(face, index))];
  const chain = (odds, left) =>
    then(odds, (now) =>
      then(anyOf(faces), (face) => {
        const longer = certain(plus(now, face));
        return left > 1 && isPicked(face, 0) ? chain(longer, left - 1) : longer;
      }),
    );
  const standing = faces.filter((face) => !isPicked(face, 0));
  return {
    k: () => certain(picked),
    p: () => certain(others),
    ro: () => draw(certain(others), faces, picked.length),
    rr: () => draw(certain(others), standing, picked.length),
    ra: () => draw(certain(hand), faces, Math.min(1, picked.length)),
    e: () => picked.reduce((odds) => chain(odds, 20), certain(hand)),
    mi: () => certain(hand.map((face) => Math.max(face, selectors[0].value))),
    ma: () => certain(hand.map((face) => Math.min(face, selectors[0].value))),
  }[kind]();
}

function oddsOf(node, critical = false) {
  if ('number' in node) return certain(node.number);
  if ('sides' in node) {
    const faces = Array.from({ length: node.sides }, (_, index) => index + 1);
    const hands = node.operators.reduce(
      (odds, operator) => then(odds, (hand) => operated(hand, operator, faces)),
      draw(certain([]), faces, node.count),
    );
    const once = then(hands, (hand) => certain(hand.reduce((sum, face) => sum + face, 0)));
    return critical ? then(once, (first) => then(once, (second) => certain(first + second))) : once;
  }
  const result = (a, b) => ({ '+': a + b, '-': a - b, '*': a * b, '/': Math.floor(a / b) })[node.sign];
  const right = oddsOf(node.right, critical);
  return then(oddsOf(node.left, critical), (a) => then(right, (b) => certain(result(a, b))));
}

function textOf(node, tight = false) {
  if ('number' in node) return String(node.number);
  if ('sides' in node) {
    const operators = node.operators.flatMap(({ kind, selectors }) =>
      selectors.map(({ by, value }) => `${kind}${by || (kind === 'k' ? '=' : '')}${value}`),
    );
    return `${node.count}d${node.sides}${operators.join('')}`;
  }
  const isSum = '+-'.includes(node.sign);
  const text = `${textOf(node.left, !isSum)}${node.sign}${textOf(node.right, true)}`;
  return tight ? `(${text})` : text;
}

/** The product's own odds, from every run of faces but the very unlikely ones. */
function rolledOdds(dice, least = 2e-4) {
  const odds = new Map();
  const open = [{ faces: [], chance: 1 }];
  for (const { faces, chance } of open) {
    let [at, wanted] = [0, 0];
    const { total } = roll(dice, (sides) => {
      if (at === faces.length) wanted = sides;
      return faces[at++] ?? 1 + (at % sides);
    });
    if (!wanted) odds.set(String(total), (odds.get(String(total)) ?? 0) + chance);
    for (let face = 1; face <= wanted && chance > least; face++)
      open.push({ faces: [...faces, face], chance: chance / wanted });
  }
  // Rerolls of rerolls can make most runs that unlikely.
  const covered = [...odds.values()].reduce((sum, chance) => sum + chance, 0);
  return covered > 0.5 || least < 1e-5 ? odds : rolledOdds(dice, least / 10);
}

function expectSame(dice, expected) {
  let covered = 0;
  for (const [total, chance] of rolledOdds(dice)) {
    expect(chance).toBeLessThanOrEqual((expected.get(total) ?? 0) + 1e-9);
    covered += chance;
  }
  expect(covered).toBeGreaterThan(0.5);
  expect(maximum(dice)).toBeGreaterThanOrEqual(Math.max(...[...expected.keys()].map(Number)));
  const mean = [...expected].reduce((sum, [total, chance]) => sum + Number(total) * chance, 0);
  const found = unless(/exact average/, () => average(dice));
  if (found !== undefined) expect(found).toBeCloseTo(mean, 7);
  expect(parseDice(notation(dice))).toEqual(dice);
}

function unless(reason, work) {
  try {
    return work();
  } catch (error) {
    expect(error.message).toMatch(reason);
  }
}

const upTo = (max, min = 1) => fc.integer({ min, max });
const selector = (...ways) => fc.record({ by: fc.constantFrom(...ways), value: upTo(3) });
const operator = (kinds, one, maxLength) =>
  fc.record({ kind: fc.constantFrom(...kinds), selectors: fc.array(one, { minLength: 1, maxLength }) });
const anyOperator = fc.oneof(
  { arbitrary: operator(['k', 'p', 'ro', 'ra'], selector('', '<', '>', 'h', 'l'), 2), weight: 3 },
  operator(['rr', 'e'], selector(''), 1),
  operator(['mi', 'ma'], selector(''), 1),
);
const pool = (count, maxLength, one = anyOperator) =>
  fc.record({
    count: upTo(count),
    sides: upTo(4, 3),
    operators: fc.uniqueArray(one, { maxLength, selector: ({ kind }) => kind }),
  });

test('a pool with any operators has the odds that their meanings give', () => {
  fc.assert(
    fc.property(pool(3, 3), (node) => {
      fc.pre(node.count === 1 || node.operators.every(({ kind }) => kind !== 'e'));
      const dice = unless(/keep|same dice twice/, () => readDice(textOf(node)));
      fc.pre(dice !== undefined);
      expectSame(dice, oddsOf(node));
    }),
    runs(300),
  );
}, 60_000);

test('so has arithmetic, also as a critical hit', () => {
  const number = (min) => fc.record({ number: upTo(5, min) });
  const small = pool(1, 1, operator(['mi', 'ma', 'ra'], selector(''), 1));
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(small, number(0)),
      fc.record({ sign: fc.constantFrom('+', '-'), left: tie('tree'), right: tie('tree') }),
      fc.record({ sign: fc.constantFrom('*', '/'), left: tie('tree'), right: number(1) }),
      fc.record({ sign: fc.constant('*'), left: number(1), right: small }),
    ),
  }));
  fc.assert(
    fc.property(tree, (node) => {
      const text = textOf(node);
      fc.pre(text.split('d').length <= 3);
      const dice = unless(/Divide last/, () => readDice(text));
      fc.pre(dice !== undefined);
      expectSame(dice, oddsOf(node));
      expectSame(timesDice(dice, 2), oddsOf(node, true));
    }),
    runs(300),
  );
}, 60_000);
