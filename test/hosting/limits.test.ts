// One run of `turniquet play`, in little memory, goes up to each limit and past it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Message } from '../../src/view/message.ts';
import { fromSource, Program, scratchFolder } from '../support/process.ts';
import { fight } from '../support/table.ts';

const MEGABYTE = 2 ** 20;
const times = (count: number, line: (index: number) => string) => Array.from({ length: count }, (_, at) => line(at));
const letters = (index: number) => [...index.toString().padStart(3, '0')].map((digit) => 'bcdfghjklm'[+digit]).join('');
const attacks = (count: number) => times(count, (at) => `Claw${letters(at)} +1 1d4`).join('; ');
const imported = (name: string) => `/bestiary import file:${name}`;
const zeros = times(390_000, () => '0').join();
const fields = times(390_000, (at) => `"x${at.toString(36)}":0`).join();

const FILES: Record<string, string> = {
  'large.csv': 'x'.repeat(10 * MEGABYTE + 1),
  'deep.json': '['.repeat(5 * MEGABYTE),
  'wide.json': `[${'{},'.repeat(MEGABYTE)}{}]`,
  'commas.csv': `name,hp\n${','.repeat(4 * MEGABYTE)}`,
  'lines.csv': `name,hp${'\n'.repeat(4 * MEGABYTE)}`,
  'rows.csv': `name,hp\n${'a,1\n'.repeat(MEGABYTE)}`,
  'cell.csv': `name,hp,notes\nImp,1,"${'""'.repeat(2 * MEGABYTE)}"`,
  'many.csv': `name,hp\n${times(2001, (at) => `Imp ${at},1`).join('\n')}`,
  'most.csv': `name,hp\n${times(2000, (at) => `Imp ${at},1`).join('\n')}`,
  'name.json': JSON.stringify([{ name: 'é'.repeat(2 * MEGABYTE), hit_points: 1 }]),
  'actions.json': `[{"name":"Imp","hit_points":1,"actions":[${zeros}]}]`,
  'unnamed.json': `[{"name":"Imp","hit_points":1,"actions":[${times(190_000, () => '{}')}]}]`,
  'defences.json': `{"name":"Imp","hit_points":1,"damage_immunities":[${zeros}]}`,
  'skills.json': `{"format":"turniquet-character","version":1,"creatures":[{"sheet":{"skills":{${fields}}}}]}`,
  'fields.json': `{"name":"Imp",${fields}}`,
  'blanks.json': `{"format":"turniquet-fight","version":1,"creatures":[${times(190_000, () => '{}')}]}`,
  'zeros.json': `{"format":"turniquet-character","version":1,"creatures":[{"applications":[${zeros}]}]}`,
};

/** What is limited, the lines that must be carried out, the line that goes too far, and its refusal. */
const LIMITS: [string, string[], string, RegExp][] = [
  ['a name', ['/combat start', `/add ${'🐉'.repeat(60)} hp:99999`], `/add ${'n'.repeat(61)}`, /at most 60 characters/],
  ['hit points', ['/add Orc hp:99999'], '/add Ogre hp:100000', /1 to 99,?999/],
  ['rolled hit points', [], '/add Ogre hp:200d1000', /more than 99,?999 HP/],
  ['dice', ['/roll 200d1000'], '/roll 100d6 + 101d6', /limit is 200 a roll/],
  ['a vast number of dice', [], `/roll ${'9'.repeat(30)}d6`, /limit is 200 a roll/],
  ['sides', [], '/roll d1001', /1 to 1,?000 sides/],
  ['the length of dice', [], `/roll ${'1+'.repeat(100)}1`, /limit is 200 characters/],
  ['an option', [], `/damage ${'9 '.repeat(2001)}`, /limit is 4,?000 characters/],
  ['stacks', ['/apply hobbled 99 on Orc'], '/apply hobbled 100 on Orc', /99/],
  ['a duration', ['/apply wet on Orc for 24 hours'], '/apply wet on Orc for 25 hours', /1 round to 24 hours/],
  ['attacks', [`/edit Orc attacks:${attacks(12)}`], `/edit Orc attacks:${attacks(13)}`, /at most 12 attacks/],
  ['DMs', times(9, (at) => `/combat dm user:dm${at}`), '/combat dm user:eve', /at most 10 DMs/],
  ['one /add', [], '/add Rat count:51 hp:1', /1 to 50/],
  [
    'creatures',
    [...times(4, (at) => `/add Rat${letters(at)} count:50 hp:1`), '/add Bat count:48 hp:1', '/next'],
    'ann: /join Bob hp:20',
    /at most 250 creatures/,
  ],
  [
    'conditions',
    times(100, (at) => `/condition define Hex${letters(at)}`),
    '/condition define Jinxed',
    /at most 100 conditions/,
  ],
  ['file size', [], imported('large.csv'), /limit is 10 MB/],
  ['nesting', [], imported('deep.json'), /limit is 32 levels/],
  ['values', [], imported('wide.json'), /limit is 1,?000,?000 values/],
  ['columns', [], imported('commas.csv'), /limit|at most/],
  ['blank lines', [], imported('lines.csv'), /limit|no monsters/],
  ['rows', [], imported('rows.csv'), /limit|at most/],
  ['a cell', [], imported('cell.csv'), /limit|at most/],
  ['a name in a file', [], imported('name.json'), /Monster 1/],
  [
    'monsters in a file',
    ['actions', 'unnamed', 'defences'].map((name) => `${imported(`${name}.json`)} private:true replace:true`),
    imported('many.csv'),
    /at most 2,?000 monsters/,
  ],
  ['a bestiary', [imported('most.csv')], '/bestiary save name:Hag hp:1', /at most 2,?000 monsters/],
  ['faults in a fight', ['in cave'], '/combat import file:blanks.json', /creatures.*Nothing was imported/s],
  ['fields in a monster', [], imported('fields.json'), /limit|Monster 1/],
  ['fields in a character', [], '/character import file:skills.json', /limit|Nothing was imported/],
  ['faults in a character', [], '/character import file:zeros.json', /creatures.*Nothing was imported/s],
];

const folder = scratchFolder();
const script = LIMITS.flatMap(([, allowed, tooFar]) => [...allowed, tooFar]);
let output: string;
let answers: string[];

beforeAll(async () => {
  for (const [name, text] of Object.entries({ ...FILES, script: script.join('\n') }))
    writeFileSync(join(folder.path, name), text);
  const program = new Program(['--max-old-space-size=128', ...fromSource('play'), 'script'], folder.path);
  await program.ended;
  output = program.output;
  answers = output.split(/^dm(?: in cave)?> .*\n/m).slice(1);
});

afterAll(() => folder.remove());

test('only the lines that go too far are refused, and none by a crash', () => {
  expect(output.slice(-2000)).toMatch(/^Refused: lines/m);
  const refused = script.filter((_, index) => answers[index].startsWith('✗'));
  expect(refused).toEqual(LIMITS.map(([, , tooFar]) => tooFar));
  expect(output).not.toMatch(/went wrong/);
});

test.each(LIMITS)('past the limit on %s, the refusal says so', (_, __, tooFar, refusal) => {
  expect(answers[script.indexOf(tooFar)]).toMatch(refusal);
});

test('a cell that is nearly all spaces is still read by its lines', () => {
  const table = fight();
  table.upload('admin', 'bestiary import', `name,hp,notes\nHag,9,"Sly${' '.repeat(3900)}hag; \r\n\r\n Swims\nFlies"`);
  expect(table.say('admin: /bestiary show Hag').text).toContain('Sly hag; Swims; Flies');
});

const TRICK = '[a](http://b) @everyone \u001b[2J\u009b2J\u202e';

/** No link or mention is left unescaped, and there is nothing for a terminal to obey. */
function expectInert(...messages: (Message | undefined)[]) {
  const texts = messages.flatMap((message) => [message?.content, message?.embed?.body]).join('\n');
  expect(texts).toContain('everyone');
  expect(texts).not.toMatch(/\[a\]\(|(?<!\\)@everyone/);
  expect(texts.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
}

test.each([
  [`/reaction target:Cleo trigger:${TRICK}`],
  [`ann: /react order ${TRICK}`],
  [`ann: /react use ${TRICK}`],
  [`ann: /cast target:Orc damage:2 name:${TRICK}`],
  [`/edit Orc side:${TRICK}`, '/status target:Orc'],
  [`/edit Orc attacks:${TRICK} +5 1d4`, '/status target:Orc'],
  [`admin: /condition define Hexed reminder:${TRICK}`, '/apply hexed on Orc', '/next'],
  [`admin: /bestiary save name:Hag hp:9 notes:${TRICK}`, 'admin: /bestiary show Hag'],
  [`/damage 1 to ${TRICK}`],
  [`/roll ${TRICK}`],
])('typed text stays text: %#', (...lines) => {
  const table = fight({ fallback: () => 2 });
  expectInert(...lines.map((line) => table.try(line)).flatMap(({ reply, posted }) => [reply, posted]));
});

test.each([
  ['a spreadsheet', `name,hp,${TRICK},notes\nHag,9,${TRICK},${TRICK}`],
  ['a faulty spreadsheet', `name,hp\nHag,${TRICK}`],
  [
    'a stat block',
    JSON.stringify({
      name: 'Hag',
      hit_points: 9,
      damage_resistances: [TRICK],
      actions: [{ name: TRICK, desc: TRICK }],
    }),
  ],
])('text from %s stays text', (_, file) => {
  const table = fight();
  expectInert(table.upload('admin', 'bestiary import', file).reply, table.try('admin: /bestiary show Hag').reply);
});

test('a name from an imported fight stays text', () => {
  const table = fight();
  const game = JSON.parse(table.say('/combat export').reply?.file?.text ?? '');
  game.creatures[1].name = TRICK;
  Object.assign(table, { guild: 'far', channel: 'cave' });
  const { reply, posted } = table.upload('dm', 'combat import', JSON.stringify(game));
  expectInert(reply, posted);
});
