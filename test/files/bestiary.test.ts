import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { messageBody } from '../../src/discord/payloads.ts';
import { srdMonsters } from '../../src/importers/srd.ts';
import { messageFaults } from '../support/limits.ts';
import { fight, type TestTable } from '../support/table.ts';

const CSV = readFileSync('test/samples/monsters.csv', 'utf8');
const JSON_TEXT = readFileSync('test/samples/monsters.json', 'utf8');
const ROWS = Papa.parse<string[]>(CSV.trim()).data;

const srdFight = () => fight({ srd: true, fallback: () => 2 });

function stored({
  app: {
    services: {
      store: { bestiary },
    },
  },
}: TestTable) {
  const key = { guildId: 'guild', ownerId: '' };
  return bestiary.names(key).map((name) => bestiary.get(key, name));
}

function imported(content: string | Uint8Array) {
  const table = fight();
  const { kind, text } = table.upload('admin', 'bestiary import', content);
  expect(kind, text).toBe('private');
  return stored(table);
}

test('/add fills in an SRD stat block under the options given, with its attacks ready', () => {
  const table = srdFight();
  const added = table.say('/add skeleton count:4 ac:17 abilities:dex 20');
  expect(added).toMatchObject({ kind: 'private', text: expect.stringMatching(/Shortsword and Shortbow/) });
  expect(added.publicText).not.toMatch(/Short|13|17/);
  table.say('/damage 3 bludgeoning + 3 poison to Skeleton 4');
  expect(table.who('Skeleton 4')).toMatchObject({ hp: 7, maxHp: 13, ac: 17, initiative: 7 });
  expect(table.say('/attack Bob by:Skeleton 1 with:shortbow roll:9').text).toMatch(
    /13 \(d20 9 entered, \+4 bonus\)[\s\S]*takes 4 piercing/,
  );
});

test('only the exact name brings a stat block, and only a DM is offered them', () => {
  const table = srdFight();
  expect(table.say('/add Gobl').text).toMatch(/a marker/);
  expect([table.complete('dm', 'add', 'name', 'gobl'), table.complete('ann', 'add', 'name', 'gobl')]).toEqual([
    ['Goblin', 'Hobgoblin', 'gobl'],
    [],
  ]);
  expect(table.refused('ann: /bestiary show Goblin')).toMatch(/for DMs/);
});

test('every SRD monster can be shown, added and make each of its attacks', () => {
  const table = srdFight();
  table.say('/edit Orc maxhp:99999 hp:99999 name:Dummy', '/combat settings tokens:false');
  expect(srdMonsters().entries).toHaveLength(322);
  for (const { name, value } of srdMonsters().entries) {
    const said = [
      table.say(`/bestiary show ${name}`),
      table.say(`/add ${name} count:1`),
      table.say(`/status ${name}`),
      table.say('/combat export'),
    ];
    for (const attack of value().sheet.attacks ?? [])
      said.push(
        table.send('dm', {
          via: 'command',
          command: 'attack',
          options: { target: 'Dummy', by: name, with: attack.name, roll: '20', as: 'action', force: 'true' },
        }),
      );
    expect(
      said.flatMap(({ kind, asks, text, reply }) =>
        kind === 'refusal' || (asks && !text.startsWith('Is Dummy')) ? text : messageFaults(messageBody(reply)),
      ),
    ).toEqual([]);
    table.say(`/remove ${name}`);
  }
});

test("5e-database JSON is mapped to these rules, and only what every hit deals is an attack's damage", () => {
  expect(imported(JSON_TEXT)[0]?.sheet).toEqual({
    maxHp: 39,
    ac: 13,
    speed: 40,
    cr: 0.5,
    size: 'large',
    abilities: { str: 15, dex: 12, con: 14, int: 3, wis: 10, cha: 4 },
    skills: { stealth: 3 },
    saves: { fortitude: 4 },
    resist: ['acid'],
    immune: ['dazed'],
    defences: [{ level: 'resist', types: ['bludgeoning', 'piercing', 'slashing'], unless: ['magical'] }],
    attacks: [
      {
        name: 'Gulp',
        ability: 'str',
        reach: 5,
        bonus: 4,
        damage: [
          { dice: '1d10+2', type: 'piercing' },
          { dice: '1d4', type: 'acid' },
        ],
      },
      { name: 'Spit', bonus: 3, damage: [{ dice: '3', type: 'acid' }], ability: 'dex', distance: 20, longRange: 60 },
    ],
  });
});

test("an imported monster's rider is rolled on a hit", () => {
  const table = srdFight();
  table.upload('dm', 'bestiary import', JSON_TEXT);
  table.say('/add Mire Toad');
  table.say('/attack Cleo by:Mire Toad with:Gulp roll:12');
  expect(table.who('Cleo').hp).toBe(20);
  expect(table.who('Cleo').conditions.map(({ id }) => id)).toContain('dazed');
});

test('a spreadsheet is read by its headings', () => {
  expect(imported(CSV)).toMatchObject([
    {
      name: 'Ash Wraith, Elder',
      details: ['Says "boo"'],
      sheet: {
        maxHp: 1200,
        saves: { fortitude: 8, reflex: 7 },
        resist: ['fire'],
        immune: ['dazed'],
        defences: [{ level: 'resist', types: ['piercing'], unless: ['magical'] }],
        attacks: [{ spell: true }],
      },
    },
    {
      name: 'Bog Hag',
      sheet: {
        maxHp: 52,
        ac: 15,
        cr: 3,
        size: 'medium',
        abilities: { str: 16, dex: 12 },
        saves: { will: 4 },
        immune: ['poison', 'poisoned'],
      },
    },
    {
      name: "Müller's Mule",
      sheet: {
        cr: 0.125,
        speed: 40,
        attacks: [{ name: 'Kick', bonus: 2, damage: [{ dice: '1d4+2', type: 'bludgeoning' }] }],
      },
    },
  ]);
});

const resaved = (rows: string[][], options = {}) => Papa.unparse(rows, options);
const withCells = (change: (cell: string, column: string) => string) =>
  ROWS.map((row, index) => (index ? row.map((cell, at) => change(cell, ROWS[0][at])) : row));

test.each([
  [
    'semicolons and decimal commas',
    resaved(
      withCells((cell) => cell.replace('0.125', '0,125')),
      { delimiter: ';' },
    ),
  ],
  ['tabs', resaved(ROWS, { delimiter: '\t' })],
  ['a byte-order mark and a sep line', `\ufeffsep=;\r\n${resaved(ROWS, { delimiter: ';' })}`],
  [
    'a title, blank rows and a total',
    resaved([
      ['My monsters, act 2'],
      [''],
      ...ROWS.slice(0, 2),
      ROWS[0].map(() => ''),
      ...ROWS.slice(2),
      ['Total', '1263'],
    ]),
  ],
  [
    'other letter case and stray spaces',
    resaved([
      ROWS[0].map((cell) => ` ${cell.toUpperCase()} `),
      ...withCells(
        (cell, column) =>
          ` ${['Size', 'Resistances'].includes(column) ? cell.replace(/^\w+/, (word) => word.toUpperCase()) : cell}\u00a0`,
      ).slice(1),
    ]),
  ],
  [
    'every cell quoted, and the columns reversed',
    resaved(
      ROWS.map((row) => row.toReversed()),
      { quotes: true },
    ),
  ],
  ['long headings', CSV.replace('HP,AC,CR', 'Hit Points,Armour Class,Challenge Rating')],
  [
    'formatted numbers',
    resaved(
      withCells(
        (cell, column) =>
          ({ '1200': '1,200', '0.125': '1/8' })[cell] ?? { AC: `${cell}.0`, Speed: `${cell} ft.` }[column] ?? cell,
      ),
    ),
  ],
  [
    'an empty first column and repeated headings',
    resaved([...ROWS.slice(0, 2), ROWS[0], ...ROWS.slice(2)].map((row) => ['', ...row])),
  ],
  ['mixed line ends', CSV.replace('\n', '\r\n')],
  ['scientific notation', CSV.replace('1200', '1.20E+03').replace('0.125', '1.25E-01')],
  ['decomposed accents', CSV.normalize('NFD')],
  ["Excel's default encoding", Buffer.from(CSV, 'latin1')],
  ["Excel's Unicode text", Buffer.from(`\ufeff${resaved(ROWS, { delimiter: '\t' })}`, 'utf16le')],
])('with %s it gives the same', (_, content) => {
  expect(imported(content)).toEqual(imported(CSV));
});

test.each([
  ['a byte-order mark', `\ufeff${JSON_TEXT.replaceAll('\n', '\r\n')}`],
  ['one monster alone', JSON.stringify(JSON.parse(JSON_TEXT)[0])],
  ['a wrapper', `{"count": 1, "results": ${JSON_TEXT}}`],
  [
    'other keys and quoted numbers',
    JSON_TEXT.replace('"hit_points": 39', '"Hit Points": "39"')
      .replace('"damage_immunities": []', '"damage_immunities": null')
      .replace('0.5', '"1/2"'),
  ],
])('JSON with %s gives the same', (_, content) => {
  expect(imported(content)).toEqual(imported(JSON_TEXT));
});

test.each([
  [CSV.replace(',11,', ',lots,'), 2, /Left out 1.*Row 3, Müller's Mule: Its HP, “lots”/s],
  [CSV.replace(',11,', ',,'), 2, /Row 3, Müller's Mule: It has no hit points/],
  [CSV.replace("Müller's Mule", ''), 2, /Row 3: It has no name/],
  [CSV.replace('1200', '1.200'), 2, /Row 4.*“1.200” could be thousands or a decimal/],
  [CSV.replace('1200', '1,200').replace(',"Says ""boo"""', ',,9'), 2, /Row 4.*more cells than there are headings/],
  [CSV.replace('0.125', '8-Jan'), 3, /Müller's Mule: .*turned its CR into a date/],
  [CSV.replace('cold', 'kold'), 3, /notes for the DM.*Bog Hag: Resists kold/s],
  [CSV.replace('"poison, poisoned"', 'poison, poisoned'), 3, /Bog Hag: .*more cells than headings: Wis \+4/],
  [`${CSV}bog hag,1`, 4, /Numbered.*bog hag \(2\)/],
])('a faulty row is named, and the others come in: %#', (content, count, cause) => {
  const table = fight();
  expect(table.upload('admin', 'bestiary import', content).text).toMatch(cause);
  expect(stored(table)).toHaveLength(count);
});

test.each([
  [CSV.replace('"Says', '"Says "'), /quotation mark/],
  [CSV.replace('AC', 'Hit points'), /two columns both mean hp/],
  ['just,some\n1,2', /no row of headings/],
  ['name,hp\n', /holds no monsters/],
  [JSON_TEXT.replace('39', '"many"'), /Monster 1, Mire Toad: Its HP/],
  [JSON_TEXT.slice(0, 200), /not valid JSON/],
])('a faulty file is refused whole, with its place: %#', (content, cause) => {
  const table = fight();
  expect(table.refused(() => table.upload('admin', 'bestiary import', content))).toMatch(cause);
  expect(stored(table)).toEqual([]);
});

test("a server's own monster goes before the SRD's, and is replaced or deleted only on purpose", () => {
  const table = srdFight();
  table.say('admin: /condition editors role:dm');
  table.say('admin: /bestiary save Goblin hp:2d8+2', 'admin: /bestiary save Bog Hag hp:1', '/add Goblin');
  expect(table.who('Goblin').hp).toBe(11);
  expect(table.refused(() => table.upload('admin', 'bestiary import', CSV))).toMatch(/already has Bog Hag/);
  expect(table.upload('admin', 'bestiary import', CSV, { replace: 'true' }).text).toMatch(/Imported 3 monsters/);
  expect(table.refused('admin: /bestiary delete gob')).toMatch(/whole name/);
  table.say('admin: /bestiary delete goblin', '/add Goblin');
  expect([table.who('Goblin').hp, table.who('Goblin 2').hp]).toEqual([11, 7]);
});

test('a plural brings the stat block, a typo is pointed out, and an attack without `with` asks which', () => {
  const table = srdFight();
  table.say('/add Goblins count:2');
  expect(table.who('Goblin 2').hp).toBe(7);
  expect(table.say('/add Gobln').text).toMatch(/If you meant Goblin/);
  expect(table.say('/attack Bob by:Goblin 1 roll:15').text).toMatch(/What does Goblin 1 attack with/);
});

test('damage that follows a two-handed alternative is dealt by every hit', () => {
  expect(srdMonsters().exact('Azer')?.().sheet.attacks?.[0]).toMatchObject({
    damage: [{ type: 'bludgeoning' }, { type: 'fire' }],
  });
});

test('an attack may be spread over columns, and attacks may be separated by commas', () => {
  const clean = imported('name,hp,attacks\nRat,3,Bite +4 1d6+2 piercing');
  expect(clean[0]?.sheet.attacks).toMatchObject([{ name: 'Bite', bonus: 4 }]);
  expect(imported('Name,HP,Attack,To hit,Damage\nRat,3,Bite,4,1d6+2 piercing')).toEqual(clean);
  expect(imported('name,hp,attacks\nRat,3,"Bite +4 1d6 piercing, 1d4 fire, Claw +4 1d4"')).toEqual(
    imported('name,hp,attacks\nRat,3,Bite +4 1d6 piercing + 1d4 fire; Claw +4 1d4'),
  );
});

test('a defence that the bot cannot judge is shown in the DM view', () => {
  const table = srdFight();
  table.say('/add Rakshasa initiative:1');
  expect(table.say('ann: /damage 5 piercing to Rakshasa weapon:magical').text).not.toMatch(/good creatures/);
  table.say('ann: /next');
  expect(table.press('dm', /DM view/).text).toMatch(/for Rakshasa: Vulnerable to .*good creatures/);
});
