// Whatever is typed or uploaded gives a result or a refusal. The table throws on any other error.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { average, maximum } from '../../src/dice/measure.ts';
import { parseTerms } from '../../src/dice/parse.ts';
import { seededRoller } from '../../src/dice/rollers.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { dump } from '../hosting/support.ts';
import type { Json } from '../support/discord-server.ts';
import { fight, type Said, type TestTable } from '../support/table.ts';

/** FUZZ_SEED and FUZZ_TIMES look further. */
const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 5),
  numRuns: count * Number(process.env.FUZZ_TIMES ?? 1),
});

const ODD = [
  ...[
    '__proto__',
    'constructor',
    'toString',
    'NaN',
    'Infinity',
    '1e309',
    '9'.repeat(30),
    '0',
    '-0',
    '-1',
    '1.5',
    '1/0',
  ],
  ...[
    '',
    '"',
    "'",
    '(',
    ')',
    '[',
    '\\',
    ',',
    ';',
    ':',
    '#',
    '.',
    '\0',
    '\ud83d',
    '\u202e',
    '\u0301',
    '½',
    '٣',
    'İ',
    '🔥',
  ],
];
const DICE = '1 2 7 99999 d d6 1d6 2d20 200d1000 d% kh kl3 dl k0 + - * x x1000 plus fire slashing'.split(' ');
const TIMES = "1 3 a two 1d4 round rounds min hours s until end start of the next turn source's Orc's".split(' ');
const WORDS = [
  ...'on to for from with by save source and all party Orc Bob Cleo Imp Imps crit will dex dc'.split(' '),
  ...'burning wet poisoned grappled exhaustion frozen hobbled hexed concentration stealth Bite'.split(' '),
  ...DICE,
  ...TIMES,
];

const soup = (words: string[], maxLength = 6): fc.Arbitrary<string> =>
  fc
    .array(
      fc.tuple(
        fc.oneof(
          { weight: 12, arbitrary: fc.constantFrom(...words) },
          { weight: 2, arbitrary: fc.constantFrom(...ODD) },
          { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
        ),
        fc.constantFrom(' ', ' ', ' ', ' ', '', ', '),
      ),
      { minLength: 1, maxLength },
    )
    .map((parts) => parts.flat().join(''));

function crowded(): TestTable {
  const table = fight({ fallback: seededRoller('fuzz') });
  table.say(
    'admin: /condition define Hexed damage:3 necrotic stacks:3 persistent:true modifiers:disadvantage on wis checks',
    'ann: /edit Bob abilities:str 16, dex 12 skills:stealth +6 resist:cold attacks:Bite +5 1d8+3 piercing',
    '/add Imp count:2 hp:9 initiative:1',
    '/apply hexed on Bob',
    '/apply burning 1d4 on Orc for 2 save:will 14',
    "/apply grappled on Orc source:Bob duration:end of source's next turn",
    '/apply blessed on Cleo source:Bob concentration:true',
    '/damage 30 to Cleo',
  );
  return table;
}

/** Each case starts from the same table, and a refusal must leave every row as it was. Both outcomes must come up. */
function fuzz<T>(
  table: TestTable,
  inputs: fc.Arbitrary<T>,
  count: number,
  act: (input: T) => Said,
  goOn: (said: Said) => void = () => {},
) {
  const { store } = table.app.services;
  const client = store.db.$client;
  const changes = client.prepare('select total_changes()').pluck();
  const before = dump(client);
  const refused = new Set<boolean>();
  fc.assert(
    fc.property(inputs, (input) => {
      client.exec('begin');
      try {
        const written = changes.get();
        const said = act(input);
        refused.add(said.kind === 'refusal');
        if (said.kind !== 'refusal') goOn(said);
        else if (changes.get() !== written) expect(dump(client)).toEqual(before);
        expect(said.reply?.content?.length ?? 0).toBeLessThanOrEqual(2000);
      } finally {
        client.exec('rollback');
        store.clearCache();
      }
    }),
    runs(count),
  );
  expect(refused.size).toBe(2);
}

const typed = (table: TestTable, command: string, options: Record<string, string>) =>
  table.send('dm', { via: 'command', command, options });

/** What was taken in can be played, shown and written out again. */
function playOn(table: TestTable) {
  for (const line of ['/next', '/next', '/status', '/combat export', '/undo']) table.try(line);
}

test('dice with words among them are refused, or have a finite average', () => {
  expect.hasAssertions();
  fc.assert(
    fc.property(soup(DICE), (text) => {
      try {
        for (const { dice } of parseTerms(text)) expect(average(dice)).toBeLessThanOrEqual(maximum(dice) + 1e-3);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    runs(2000),
  );
});

test('durations', () => {
  const table = crowded();
  fuzz(
    table,
    soup(TIMES, 4),
    500,
    (duration) => typed(table, 'apply', { condition: 'wet', target: 'Orc', source: 'Bob', duration }),
    () => playOn(table),
  );
});

test.each([
  ['apply', 'condition', 'burning 1d6 on Orc, Imp 2 for 3 rounds save will 14'],
  ['apply', 'condition', 'hexed 2 on party until end of next turn'],
  ['clear', 'condition', 'hexed 1 from Bob'],
  ['damage', 'amount', '2d6 slashing + 1d6 fire to Orc and Bob'],
  ['heal', 'amount', '2d4 + 2 to Cleo'],
  ['attack', 'target', 'Orc with Bite'],
  ['save', 'kind', 'reflex 14'],
  ['roll', 'dice', '4d6kh3 + 2'],
])('/%s on one line (%s): %s', (command, option, line) => {
  const table = crowded();
  const words = line.split(' ');
  const spoilt = fc
    .tuple(fc.nat(words.length), fc.nat(2), soup(WORDS, 2))
    .map(([at, cut, text]) => words.toSpliced(at, cut, text).join(' '));
  fuzz(
    table,
    fc.oneof(spoilt, spoilt, soup(WORDS)),
    200,
    (text) => typed(table, command, { [option]: text }),
    () => playOn(table),
  );
});

const sample = (name: string) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

const splicedText = (text: string): fc.Arbitrary<string> =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), soup([...DICE, ...'\n \t | , " HP Name'.split(' ')], 2)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put.trim() + all.slice(at + cut), text));

const nodesIn = (value: Json, path: string[] = []): [string[], Json][] =>
  Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
    [[...path, key], inner] as [string[], Json],
    ...nodesIn(inner, [...path, key]),
  ]);

/** Values are dropped, made odd, or taken from elsewhere in the file, which is likelier to get past a schema. */
function splicedJson(text: string): fc.Arbitrary<string> {
  const nodes = nodesIn(JSON.parse(text));
  const node = fc.noBias(fc.constantFrom(...nodes));
  const edit = node.chain(([path, value]) =>
    fc.tuple(
      fc.constant(path),
      fc.oneof(
        fc.constantFrom(undefined, null, true, false, 0, 1, -1, 0.5, 99_999, 1e21, [], {}, [null], [[]]),
        fc.constantFrom<unknown>({ toString: 0 }, ...ODD),
        fc.constant(undefined),
        soup(WORDS, 3),
        fc.constantFrom(...nodes.map(([, other]) => other).filter((other) => typeof other === typeof value)),
      ),
    ),
  );
  const edited = fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const root = JSON.parse(text);
    for (const [path, value] of edits) {
      const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], root);
      if (parent && typeof parent === 'object') parent[path[path.length - 1]] = structuredClone(value);
    }
    return JSON.stringify(root);
  });
  return fc.oneof(edited, edited, edited, splicedText(text));
}

const orBytes = (files: fc.Arbitrary<string>) =>
  fc.oneof({ weight: 20, arbitrary: files }, { weight: 1, arbitrary: fc.uint8Array() });

test.each([
  ['CSV', splicedText(sample('monsters.csv'))],
  ['JSON', splicedJson(sample('monsters.json'))],
])('a bestiary as %s', (_, files) => {
  const table = crowded();
  fuzz(
    table,
    orBytes(files),
    300,
    (file) => table.upload('dm', 'bestiary import', file),
    () => {
      for (const { name } of dump(table.app.services.store.db.$client).monsters)
        for (const command of ['bestiary show', 'add']) typed(table, command, { name });
      table.say('/combat export');
    },
  );
});

test('a speed that is no number, and cannot even be made text, is left out', () => {
  const table = fight();
  table.upload('admin', 'bestiary import', '[{"name":"Hag","hit_points":9,"speed":{"walk":{"toString":null}}}]');
  expect(table.say('admin: /bestiary show Hag').text).toMatch(/9 HP.*speed 30 ft/);
});

test('a fight', () => {
  const table = crowded();
  const file = table.say('/combat export').reply?.file?.text ?? '';
  Object.assign(table, { guild: 'far', channel: 'cave' });
  fuzz(
    table,
    orBytes(splicedJson(file)),
    400,
    (spoilt) => table.upload('dm', 'combat import', spoilt),
    () => playOn(table),
  );
});

test('a character', () => {
  const table = crowded();
  const file = table.say('ann: /character export').reply?.file?.text ?? '';
  Object.assign(table, { guild: 'far', channel: 'cave' }).say('/combat start');
  fuzz(
    table,
    orBytes(splicedJson(file)),
    300,
    (spoilt) => table.upload('eve', 'character import', spoilt, { name: 'Twin' }),
    () => {
      table.try('eve: /join Twin');
      playOn(table);
    },
  );
});
