import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withBudget } from '../../src/budget.ts';
import { fullSheet } from '../../src/engine/creatures/derived.ts';
import { readCharacter } from '../../src/importers/characters/index.ts';
import { outsideSheetIn } from '../../src/importers/characters/shape.ts';
import { actionsOf } from '../../src/input/known-actions.ts';
import { SHEET } from '../../src/model/sheet.ts';
import { finish } from '../../src/slices.ts';
import { attempt } from '../../src/text/attempt.ts';
import { sheetLines } from '../../src/view/sheet.ts';
import { beyond, beyondWizard, foundry, oldFoundry } from './samples.ts';

/** FUZZ_SEED and FUZZ_TIMES look further. */
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 5), numRuns: 150 * Number(process.env.FUZZ_TIMES ?? 1) };

const pathsIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, one]) => [[...path, key], ...pathsIn(one, [...path, key])])
    : [];

const ODD = fc.oneof(
  fc.constantFrom(
    null,
    undefined,
    true,
    false,
    '',
    ' ',
    [],
    {},
    [null],
    -1,
    0,
    1,
    2,
    0.5,
    21,
    999,
    1e9,
    1e308,
    '__proto__',
    'constructor',
  ),
  fc.constantFrom(
    '@everyone **',
    'x'.repeat(500),
    '9999d9999',
    '((((1',
    '@scale.a.b + ',
    '1d',
    '(',
    '+1',
    'spell',
    'weapon',
    'class',
    'Fighter',
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

test.each([beyond, beyondWizard, foundry, oldFoundry])(
  'a spoilt sheet is refused, or gives one that fits the model: %#',
  (sample) => {
    const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sample())), ODD), { minLength: 1, maxLength: 6 });
    let read = 0;
    fc.assert(
      fc.property(changes, (all) => {
        const file = structuredClone(sample());
        for (const [path, value] of all) {
          const holder = path.slice(0, -1).reduce((one, key) => one?.[key], file);
          if (holder && typeof holder === 'object') holder[path.at(-1)] = structuredClone(value);
        }
        const outside = attempt(() => outsideSheetIn(JSON.parse(JSON.stringify(file))));
        const given = outside && attempt(() => withBudget(() => finish(readCharacter(outside))));
        if (!given) return;
        read++;
        const sheet = JSON.parse(JSON.stringify(fullSheet(given.sheet, '2014')));
        expect(SHEET.parse(sheet)).toEqual(sheet);
        expect([...sheetLines(sheet), ...actionsOf(sheet).map(({ name }) => name)].join()).not.toMatch(
          /NaN|undefined|\[object/,
        );
      }),
      RUNS,
    );
    expect(read).toBeGreaterThan(RUNS.numRuns / 4);
  },
);
