import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '../../src/files/text-file.ts';
import { finish } from '../../src/slices.ts';
import { Refusal } from '../../src/text/refusal.ts';

const GAP = ' '.repeat(20_001);

test('JSON read in slices gives what JSON.parse gives, and is refused where that fails', () => {
  const slip = fc.constantFrom('', GAP, GAP, ',', ':', '[', ']', '{', '}', '"', '\\', '1', '\u00a0');
  const slips = fc.array(fc.tuple(fc.nat(), slip, fc.nat(1)), { maxLength: 2 });
  fc.assert(
    fc.property(fc.json({ maxDepth: 3 }), slips, (json, edits) => {
      let text = json;
      for (const [place, put, cut] of edits) {
        const index = place % (text.length + 1);
        text = text.slice(0, index) + put + text.slice(index + cut);
      }
      text = text.replace(/[[{]/g, `$&${GAP}`);
      let expected: unknown;
      try {
        expected = JSON.parse(text);
      } catch {
        expect(() => finish(readJson(text))).toThrow(Refusal);
        return;
      }
      expect(finish(readJson(text))).toEqual(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a long file is read in many slices, and a fault is given its place in the whole', () => {
  const text = JSON.stringify(Array.from({ length: 50_000 }, (_, index) => ({ index })));
  expect([...readJson(text)].length).toBeGreaterThan(70);
  const faulty = text.replace('"index":40000', '"index" 40000');
  expect(() => finish(readJson(faulty))).toThrow(`position ${faulty.indexOf('40000')}.`);
});

test('a field called __proto__ is only a field', () => {
  expect(Object.keys(finish(readJson(`{${GAP}"__proto__": {"a": 1}}`)))).toEqual(['__proto__']);
});

test('an object has at most 10,000 fields', () => {
  const object = (length: number) => `{${Array.from({ length }, (_, index) => `"a${index}":0`)}}`;
  expect(Object.keys(finish(readJson(object(10_000))))).toHaveLength(10_000);
  expect(() => finish(readJson(object(10_001)))).toThrow(/10000 fields/);
});
