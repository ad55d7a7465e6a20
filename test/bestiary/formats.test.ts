import { expect, test } from 'vitest';
import { fight, type TestTable } from '../support/table.ts';
import { BLOCK_2014, BLOCK_2024, CSV, JSON_SAMPLES, NAME, ROWS, workbook } from './samples.ts';

const stored = (table: TestTable, name = NAME) =>
  table.app.services.store.bestiary.get({ guildId: 'guild', ownerId: 'dm' }, name);

function imported(content: unknown) {
  const table = fight({ fallback: () => 2 });
  const file = typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content);
  return { table, text: table.upload('dm', 'bestiary import', file).text };
}

function expectTheWorm(table: TestTable) {
  const { sheet } = stored(table);
  expect(sheet).toMatchObject({
    maxHp: 85,
    ac: 16,
    speed: 40,
    size: 'large',
    type: 'monstrosity',
    cr: 5,
    abilities: { str: 18, dex: 14, con: 16, int: 6, wis: 12, cha: 8 },
    saves: { reflex: 5, will: 4 },
    skills: { stealth: 5 },
    resist: ['cold'],
    immune: ['fire', 'prone'],
    defences: [{ level: 'resist', types: ['bludgeoning', 'piercing', 'slashing'], unless: ['magical'] }],
    traits: [{ name: 'Magic Resistance' }],
    attacks: [{ name: 'Bite', bonus: 7, reach: 10, damage: [{ dice: '2d6+4' }, { dice: '1d6', type: 'fire' }] }],
    resources: [{ name: 'Ember Breath', returns: { recharge: 5 } }, { max: 3 }],
  });
  expect([sheet.notes, sheet.saves.fortitude ?? 4]).toEqual([undefined, 4]);
  table.say(`/add ${NAME} initiative:1`);
  expect(table.say(`/attack Cleo by:${NAME} with:Bite roll:15 as:action`).text).toMatch(/DC 15.*Prone/s);
  expect(table.say(`/use Ember Breath target:Orc by:${NAME}`).text).toMatch(/DC 14.*12 fire/s);
  expect(stored(table).text.at(-1)).toMatch(/^Legendary: Lunge \(Costs 2 Actions\)\./);
}

test.each([
  ...Object.entries(JSON_SAMPLES),
  ['CSV', CSV],
  ["Excel's default CSV", Buffer.from(CSV, 'latin1')],
  ['UTF-16 JSON', Buffer.from(`\ufeff${JSON.stringify(JSON_SAMPLES['Open5e 1'])}`, 'utf16le')],
  ['a workbook', workbook({ Monsters: ROWS })],
  ['a stat block as text', BLOCK_2014],
])('%s gives the whole monster, with nothing to remark on', (_, content) => {
  const { table, text } = imported(content);
  expect(text).toMatch(/^📖 Imported 1 monster[^\n]*$/);
  expectTheWorm(table);
});

const wrapped = (text: string) => text.replace(/(?=.{45})(.{1,44}) /g, '$1\n');
const MARKDOWN = BLOCK_2014.replace(/^/, '## ')
  .replace(/^Large.*/m, '*$&*\n___')
  .replace(/^(Armor Class|Hit Points|Speed|Saving Throws|Skills|\w+ Immunities|Challenge)/gm, '- **$1**')
  .replace(/STR.*\n.*/, '|STR|DEX|CON|INT|WIS|CHA|\n|:---:|:---:|\n|18 (+4)|14 (+2)|16 (+3)|6 (-2)|12 (+1)|8 (-1)|')
  .replace(/^(Legendary )?Actions/gm, '### $&')
  .replace(/^(Bite|Multiattack|Magic Resistance)\./gm, '***$&***')
  .replace(/^/gm, '> ');
const LAYOUTS = Object.entries({ 2014: BLOCK_2014, 2024: BLOCK_2024 }).flatMap(([edition, text]) => [
  [edition, text],
  [`${edition} on one line`, text.replaceAll('\n', ' ')],
  [`${edition} in a narrow column`, wrapped(text)],
]);

test.each([...LAYOUTS, ['Markdown', MARKDOWN]])('a stat block of %s is pasted into the form', (_, text) => {
  const table = fight({ fallback: () => 2 });
  const { form } = table.say('/bestiary save').answer;
  table.send('dm', { via: 'form', action: form.action, fields: { text } });
  expectTheWorm(table);
});

test('a stat block may be pasted after the command, with options that go over it', () => {
  const table = fight({ fallback: () => 2 });
  const line = BLOCK_2014.replaceAll('\n', ' ').replace('two bite attacks.', 'two attacks: two with its bite.');
  table.say(`/bestiary save ${line}`, `/bestiary save name:Elder hp:200 text:${line} ac:20`);
  expectTheWorm(table);
  expect(stored(table, 'Elder').sheet).toMatchObject({ maxHp: 200, ac: 20, cr: 5 });
  expect(table.refused(`/bestiary save ${line} ${line}`)).toMatch(/more than one stat block/);
  expect(table.refused('/bestiary save text:A worm')).toMatch(/no Hit Points/);
});

test('a pasted list of spells ends at the next heading, and a name may end in “or”', () => {
  const table = fight();
  const spells = 'Spellcasting. It casts one of the following spells:\nAt Will: Light, Mage Hand\nLegendary Actions';
  const text = BLOCK_2024.replace(`${NAME}\n`, 'Warrior ').replace('Legendary Actions', spells);
  table.send('dm', { via: 'command', command: 'bestiary save', options: { text } });
  expect(stored(table, 'Warrior').sheet.spells.map(({ name }) => name)).toEqual(['Light', 'Mage Hand']);
  expect(stored(table, 'Warrior').text.at(-1)).toMatch(/^Legendary: Lunge/);
});

test('an odd word is a note for the DM, and the words beside it are applied', () => {
  const odd = { size: 'Medium or Small', speed: 'fly', condition_immunities: 'diseased, charmed', mythic_power: 3 };
  const { table, text } = imported([
    { name: 'Odd', hit_points: 5, damage_resistances: 'B/P/S', ...odd },
    { name: 'Ghost' },
  ]);
  expect(stored(table, 'Odd').sheet).toEqual({
    maxHp: 5,
    size: 'medium',
    resist: ['bludgeoning', 'piercing', 'slashing'],
    immune: ['charmed'],
    notes: ['Not read: speed “fly”', 'Size: Medium or Small. It is taken as medium', 'Immune to diseased'],
  });
  expect(text).toMatch(/Monster 2, Ghost: It has no hit points.*Odd: Immune to diseased.*“mythic_power”/s);
});

test.each([
  ['charmed, exhaustion (in light), prone', ['charmed', 'prone'], ['Immune to exhaustion (in light)']],
  ['fire, cold (while raging)', undefined, ['Immune to fire, cold (while raging)']],
  ['fire, slashing from silver', ['fire'], ['Immune to slashing from silver']],
])('of “%s”, only what always holds is applied', (immunities, immune, notes) => {
  expect(stored(imported({ name: NAME, hp: 1, immunities }).table).sheet).toEqual({ maxHp: 1, immune, notes });
});

test('an attack that cannot be read is named, and one with a stop for its colon is read', () => {
  const actions = [
    {
      name: 'Claw',
      desc: 'Melee Weapon Attack. +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.',
    },
    { name: 'Gore', desc: 'A wild swing that has +4 to hit and hurts.' },
  ];
  const { table, text } = imported({ name: 'Boar', hp: 9, actions });
  expect(stored(table, 'Boar').sheet.attacks).toMatchObject([{ name: 'Claw', bonus: 4 }]);
  expect(text).toMatch(/Boar: Not read: the attack roll of Gore/);
});

test('a 0 in a column of saves is a bonus only where others are left blank', () => {
  const { table } = imported('name,hp,wis,dex_save,wis_save\nZombie,9,6,,0\nSlug,9,6,0,0');
  expect([stored(table, 'Zombie').sheet.saves, stored(table, 'Slug').sheet.saves]).toEqual([{ will: 0 }, undefined]);
});

test('a 5etools monster may copy another, cast spells and have a lair', () => {
  const [worm] = JSON_SAMPLES['5etools'].monster;
  const _mod = {
    '*': { mode: 'replaceTxt', replace: 'worm', with: 'queen' },
    action: { mode: 'removeArr', names: 'Multiattack' },
  };
  const spellcasting = [
    { name: 'Spellcasting', headerEntries: ['(spell save {@dc 13})'], daily: { '2e': ['{@spell fireball}'] } },
  ];
  const queen = { name: 'Queen', _copy: { name: NAME, _mod }, spellcasting, legendaryGroup: { name: 'Worms' } };
  const legendaryGroup = [
    { name: 'Worms', lairActions: ['One of:', { type: 'list', items: ['Ash falls.', 'Smoke rises.'] }] },
  ];
  const { table, text } = imported({
    monster: [worm, queen, { name: 'Imp king', _copy: { name: 'Imp' } }],
    legendaryGroup,
  });
  expect(stored(table, 'Queen').sheet).toMatchObject({
    maxHp: 85,
    spellDc: 13,
    spells: [{ name: 'Fireball', uses: 2 }],
  });
  expect(stored(table, 'Queen').text.join('\n')).toMatch(
    /^(?!.*Multiattack).*The queen exhales.*Lair: .*- Smoke rises/s,
  );
  expect(text).toMatch(/Imp king: It is a copy of “Imp”, which is not in the file/);
});

test('every sheet of a workbook is read, and one with no table is named', () => {
  const { table, text } = imported(
    workbook({ Lore: [['Once']], A: ROWS, B: [['Name', 'HP', 'CR'], ['Rat', 1, 0.25], ['Bat']] }),
  );
  expect(stored(table, 'Rat').sheet).toEqual({ maxHp: 1, cr: 0.25 });
  expect(text).toMatch(/Imported 2.*B, row 3, Bat: It has no hit points.*Skipped.*“Lore”/s);
});

test('a long list of remarks comes as a file, and a hidden built-in monster is named', () => {
  const table = fight({ srd: true });
  const rows = Array.from({ length: 40 }, (_, index) => `Imp ${index},1,odd${index}`);
  const { text, reply } = table.upload('dm', 'bestiary import', ['name,hp,size', 'Goblin,7,', ...rows].join('\n'));
  expect(text).toMatch(/in place of the built-in monsters: Goblin\..*35 more/s);
  expect(reply.file.text).toContain('Imp 39: Not read: size “odd39”');
});

test.each([
  [{ spells: [{ name: 'Zap', level: 1 }] }, /do not know the format/],
  [[1, 2, 3], /do not know the format/],
  ['Dear diary', /do not know the format/],
  [{ ...JSON_SAMPLES['Foundry 5'], type: 'character' }, /Use \/character import/],
  [{ data: { name: 'Hero', baseHitPoints: 8 } }, /Use \/character import/],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /neither text nor/],
  [workbook({ A: ROWS }).subarray(0, 500), /neither text nor/],
  [workbook({ A: ' '.repeat(41 * 2 ** 20) }), /unpacks to too much: the limit is 40 MB/],
])('what is no file of monsters is called that: %#', (content, cause) => {
  expect(imported(content).text).toMatch(cause);
});
