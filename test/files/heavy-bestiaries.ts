// Files at the limits, each with what its import must answer.

const many = <T>(length: number, item: (index: number) => T): T[] => Array.from({ length }, (_, index) => item(index));
const monsters = (count: number, fields: object) =>
  JSON.stringify(many(count, (index) => ({ name: `Hag ${index}`, hit_points: 9, ...fields })));
const sheet = (headings: string, count: number, cells: string) =>
  `name,hp,${headings}\r\n${many(count, (index) => `Hag ${index},9,${cells}`).join('\r\n')}`;
const actions = (count: number, desc: string, more = {}) => many(count, () => ({ name: 'Bite', desc, ...more }));
const junk = (count: number) => Object.fromEntries(many(count, (index) => [`Key ${index}`, 0]));
const HIT = 'Melee Weapon Attack: +4 to hit. Hit: ';

export const HEAVY_BESTIARIES: [name: string, file: () => string, answer: RegExp][] = [
  [
    '2,000 stat blocks',
    () => monsters(2000, { actions: actions(8, `${HIT}5 (1d6+2) fire damage. ${'It’s sly. '.repeat(15)}`) }),
    /Imported 2000/,
  ],
  ['one monster of 5 MB', () => monsters(1, { actions: actions(125, 'é'.repeat(20_000)) }), /Imported 1 /],
  [
    'lists of lists',
    () =>
      monsters(1, {
        actions: actions(200, '', { damage: many(200, () => ({ damage_dice: '1d6', damage_type: { name: 'fire' } })) }),
      }),
    /Imported 1 /,
  ],
  [
    'unknown fields',
    () => monsters(1, { proficiencies: many(39, () => ({ value: 1, ...junk(9999) })) }),
    /Imported 1 /,
  ],
  [
    'long defences',
    () => monsters(1, { damage_resistances: many(200, () => 'fire,co,'.repeat(2500)) }),
    /too long to read/,
  ],
  [
    'many provisos',
    () => monsters(1, { damage_resistances: many(200, () => many(2000, (index) => `a ${index}`).join(';')) }),
    /too long to read/,
  ],
  ['an unclosed amount', () => monsters(1, { actions: actions(200, `${HIT}5 (${'d'.repeat(19_000)}`) }), /Imported 1 /],
  [
    'endless amounts',
    () => monsters(1, { actions: actions(200, HIT + '1 fire damage plus '.repeat(1000)) }),
    /Imported 1 /,
  ],
  ['an endless rating', () => monsters(1, { challenge_rating: `${'1'.repeat(19_999)}x` }), /Not read\W+CR/],
  ['an endless speed', () => monsters(1, { speed: { walk: '1 '.repeat(2_500_000) } }), /Imported 1 /],
  ['an endless name', () => monsters(1, { name: 'é '.repeat(1_500_000) }), /at most 60 characters/],
  [
    '2,000 long rows',
    () => sheet('attacks,notes', 2000, `Claw +5 2d6 fire,"${'é “sly”, '.repeat(130)}"`),
    /Imported 2000/,
  ],
  [
    '2,000 wide rows',
    () => sheet(many(190, (index) => `Lore ${index}`).join(), 2000, many(190, () => 'é').join()),
    /Imported 2000/,
  ],
  [
    'the longest cells',
    () => sheet(many(60, String).join(), 3, many(60, () => 'é'.repeat(4000)).join()),
    /Imported 3 /,
  ],
  [
    'nearly 8 MB of stat blocks',
    () => sheet(many(10, () => 'h'.repeat(370)).join(), 2000, many(10, () => 'x').join()),
    /Imported 2000/,
  ],
  [
    'long headings',
    () => sheet(many(40, () => 'h'.repeat(400)).join(), 2000, many(40, () => 'x').join()),
    /at most 8 MB/,
  ],
  ['blank rows', () => `${sheet('ac', 1, '9')}${'\r\n'.repeat(399_000)}`, /Imported 1 /],
  ['blank cells', () => sheet(','.repeat(190_000), 1, ', '.repeat(120_000)), /Imported 1 /],
  ['stray quotation marks', () => sheet('ac', 1, '"a'.repeat(2_500_000)), /Row 2: .*quotation mark/],
  ['a long title', () => `${'é '.repeat(120_000)}\n${sheet('ac', 1, '9')}\n#${'é '.repeat(120_000)}`, /Imported 1 /],
];
