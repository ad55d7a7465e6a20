// Damaged files and stat blocks are read or refused, and what is stored fits its schema and can join a fight.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageBody } from '../../src/discord/payloads.ts';
import { sheetInPlay } from '../../src/importers/stored.ts';
import { MONSTER } from '../../src/model/monster.ts';
import { messageFaults } from '../support/limits.ts';
import { TestTable } from '../support/table.ts';
import { BLOCK_2014, BLOCK_2024, CSV, JSON_SAMPLES, ROWS, workbook } from './samples.ts';

const settings = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 30) };
const KEY = { guildId: 'guild', ownerId: 'dm' };
const table = new TestTable();
const { bestiary } = table.app.services.store;

function expectSound({ text, reply }) {
  expect(text).not.toMatch(/went wrong|NaN|\[object|undefined/);
  expect(messageFaults(messageBody(reply))).toEqual([]);
  for (const name of bestiary.names(KEY)) {
    const monster = bestiary.get(KEY, name);
    bestiary.remove(KEY, name);
    expect(MONSTER.safeParse(monster).error).toBeUndefined();
    expect(MONSTER.shape.sheet.safeParse(sheetInPlay(monster) ?? {}).error).toBeUndefined();
  }
}

const oddText = fc.constantFrom(
  '',
  '-1',
  '1e9',
  '999d999',
  '__proto__',
  '[[/damage 1d0]]',
  '{@hit}',
  '<p>',
  '@everyone',
  '"',
  '\n',
  ',',
  '(',
  'Actions',
  '𝔘'.repeat(70),
);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(null, 0, -3, 1.5, 1e21, true, [], {}, [[]], [null], [{}]),
  fc.jsonValue({ maxDepth: 2 }),
);

function placesIn(value: unknown): [object, string][] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, item]) => [[value, key], ...placesIn(item)]);
}

test.each(Object.entries(JSON_SAMPLES))('%s with any of its values changed', (_, sample) => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 8 }), (edits) => {
      const file = 'Creatures.b2' in sample ? JSON.parse(sample['Creatures.b2']) : structuredClone(sample);
      const places = placesIn(file);
      for (const [place, value] of edits) Reflect.set(...places[place % places.length], value);
      expectSound(table.upload('dm', 'bestiary import', JSON.stringify(file)));
    }),
    settings,
  );
});

const damaged = (text: string) =>
  fc
    .array(fc.tuple(fc.nat(text.length), oddText, fc.nat(30)), { minLength: 1, maxLength: 6 })
    .map((edits) => edits.reduce((all, [at, put, cut]) => all.slice(0, at) + put + all.slice(at + cut), text));

test('a spreadsheet with its text or its bytes changed', () => {
  const bytes = workbook({ A: ROWS });
  const flipped = fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)).map(([at, byte]) => bytes.with(at, byte));
  fc.assert(
    fc.property(fc.oneof(damaged(CSV), flipped), (file) => expectSound(table.upload('dm', 'bestiary import', file))),
    { ...settings, numRuns: 2 * settings.numRuns },
  );
});

test('a pasted stat block with its text changed', () => {
  fc.assert(
    fc.property(fc.oneof(damaged(BLOCK_2014), damaged(BLOCK_2024)), (text) =>
      expectSound(table.send('dm', { via: 'command', command: 'bestiary save', options: { text } })),
    ),
    { ...settings, numRuns: 2 * settings.numRuns },
  );
});
