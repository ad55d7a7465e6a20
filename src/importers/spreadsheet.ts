// A DM's own spreadsheet of monsters, saved as CSV.

import { optionReader } from '../app/command.ts';
import type { RawOptions } from '../app/request.ts';
import { atInSlices, validated } from '../files/text-file.ts';
import { STAT_BLOCK, statBlockFrom } from '../input/stat-block.ts';
import { ABILITIES, SAVE_ABILITIES } from '../model/abilities.ts';
import type { Rulebook } from '../model/condition.ts';
import { LIMITS } from '../model/limits.ts';
import type { Monster } from '../model/monster.ts';
import { SHEET } from '../model/sheet.ts';
import type { Sliced } from '../slices.ts';
import { clip, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { fold, oneLine, tidy } from '../text/typed.ts';
import { plainCsv, readCsv } from './csv.ts';
import { addDefences, type Defence } from './defences.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;
const LONGEST_CELL = 4000;
const MOST_COLUMNS = 200;
const MOST_PARAGRAPHS = 40;

const COLUMNS: Record<string, string[]> = {
  name: ['monster', 'creature', 'monstername', 'creaturename'],
  hp: ['hitpoints', 'maxhp', 'hpmax', 'health', 'avghp', 'averagehp'],
  ac: ['armorclass', 'armourclass'],
  cr: ['challenge', 'challengerating'],
  bonus: ['init', 'initiative', 'initiativebonus', 'initbonus'],
  speed: ['movement'],
  size: [],
  level: [],
  abilities: [],
  skills: [],
  deathsaves: [],
  saves: ['savingthrows'],
  spelldc: ['spellsavedc'],
  attacks: ['attack', 'attackname', 'weapon'],
  tohit: ['attackbonus', 'hitbonus'],
  damage: ['dmg', 'damagedice'],
  damagetype: [],
  resist: ['resists', 'resistance', 'resistances', 'damageresistances'],
  vulnerable: ['vulnerability', 'vulnerabilities', 'damagevulnerabilities'],
  immune: ['immunity', 'immunities', 'damageimmunities'],
  conditionimmune: ['conditionimmunities'],
  notes: ['note'],
  ...Object.fromEntries(Object.entries(ABILITIES).map(([ability, name]) => [ability, [name.toLowerCase()]])),
  fortitude: ['fort'],
  reflex: ['ref'],
  will: [],
};
const COLUMN_BY_KEY = new Map(
  Object.entries(COLUMNS).flatMap(([column, aliases]) => [column, ...aliases].map((key) => [key, column])),
);
const DEFENCES: [string, Defence][] = [
  ['resist', 'resist'],
  ['vulnerable', 'vulnerable'],
  ['immune', 'immune'],
  ['conditionimmune', 'immune'],
];
const NUMERIC = [
  'tohit',
  'hp',
  'ac',
  'cr',
  'bonus',
  'speed',
  'level',
  'spelldc',
  ...Object.keys(ABILITIES),
  ...Object.keys(SAVE_ABILITIES),
];

const readStatBlock = optionReader(STAT_BLOCK, 'A monster');

function columnOf(heading: string): string | undefined {
  if (!heading || heading.length > 100) return undefined;
  return COLUMN_BY_KEY.get(fold(tidy(heading)).replace(/\(.*\)|[^a-z]/g, ''));
}

function isHeader(row: string[]): boolean {
  const columns = row.slice(0, MOST_COLUMNS).map(columnOf);
  return columns.includes('name') && columns.includes('hp');
}

const endsSlice = (cell: string, index: number): boolean => cell.length > 200 || index % 100 === 99;

/** Enough of a cell of any length to tell what it is. */
const startOf = (cell: string): string => tidy(cell.trim().slice(0, LONGEST_CELL));

function* isData(row: string[]): Sliced<boolean> {
  for (const [index, cell] of row.entries()) {
    if (endsSlice(cell, index)) yield;
    const first = startOf(cell);
    if (first) return !/^(#|(sub|grand )?totals?:?$)/i.test(first) && !isHeader(row);
  }
  return false;
}

/** The delimiter is the one under which some row near the top names the columns: a title may stand above it. */
function* tableIn(text: string): Sliced<{ rows: string[][]; header: number }> {
  for (const delimiter of DELIMITERS) {
    const top = yield* readCsv(text, delimiter, HEADER_WITHIN);
    for (const [header, row] of top.rows.slice(0, HEADER_WITHIN).entries()) {
      yield;
      if (!isHeader(row)) continue;
      const { rows, fault } = yield* readCsv(text, delimiter);
      return fault ? refuse(`${fault} Nothing was imported.`) : { rows, header };
    }
  }
  return refuse(
    'I find no row of headings with both `name` and `hp`. A spreadsheet needs those two; `/help bestiary` lists the others.',
  );
}

interface Headings {
  read: { heading: string; column?: string }[];
  /** With the empty ones at the end, of which there may be any number. */
  count: number;
}

function* headingsIn(row: string[], number: number): Sliced<Headings> {
  if (row.findLastIndex(Boolean) >= MOST_COLUMNS) refuse(`A spreadsheet has at most ${MOST_COLUMNS} columns.`);
  const read: Headings['read'] = [];
  for (const cell of row.slice(0, MOST_COLUMNS)) {
    const heading = startOf(cell);
    const column = columnOf(heading);
    if (column && column !== 'notes' && read.some((earlier) => earlier.column === column))
      refuse(`Row ${number}: two columns both mean \`${column}\`. Rename or remove one.`);
    read.push({ heading, column });
    yield;
  }
  return { read, count: row.length };
}

/** A number as a spreadsheet shows it: "13.0", "15 (natural armor)", "30 ft.", "1 200". */
function plainNumber(column: string, cell: string): string {
  if (column !== 'cr' && /^\d{1,3}\.\d{3}$/.test(cell))
    refuse(`${quoted(cell)} could be thousands or a decimal. Write \`${column}\` without a separator.`);
  if (/^[+-]?\d(\.\d+)?e[+-]?\d+$/i.test(cell)) return String(Number(cell));
  if (column === 'cr') return cell;
  const plain = cell.replace(/^(\d{1,3})[ '’](\d{3})$/, '$1$2').replace(/^([+−-]?\d+)[.,]00?$/, '$1');
  if (column === 'speed')
    return /\d ?f(ee)?t/i.test(plain) ? String(Math.max(...(plain.match(/\d+/g) ?? []).map(Number))) : plain;
  return plain.replace(/^(\d+) ?\(.*\)$/, '$1');
}

/** One attack, spread over several columns. */
const attackFrom = ({ attacks = 'Attack', tohit = '', damage = '', damagetype = '' }: RawOptions): string =>
  `${attacks} ${tohit.replace(/^(?=\d)/, '+')} ${damage} ${damagetype}`.trim();

function* monsterIn(rules: Rulebook, { read, count }: Headings, row: string[]): Sliced<Monster> {
  const cells: RawOptions = {};
  const text: string[] = [];
  for (const [index, raw] of row.entries()) {
    if (raw.length > LONGEST_CELL) refuse(`A cell holds at most ${LONGEST_CELL} characters.`);
    if (endsSlice(raw, index)) yield;
    // A spreadsheet guards a leading sign with an apostrophe.
    const cell = tidy(oneLine(raw)).replace(/^'(?=[+=-])/, '');
    if (!cell || /^([-–—]|n\/?a)$/i.test(cell)) continue;
    if (index >= count)
      refuse('It has more cells than there are headings. A cell that holds the separator needs quotation marks.');
    const { heading, column } = read[index] ?? {};
    if (column && column !== 'notes') cells[column] = NUMERIC.includes(column) ? plainNumber(column, cell) : cell;
    else if (text.length < MOST_PARAGRAPHS)
      text.push(clip(heading && !column ? `${heading}: ${cell}` : cell, LIMITS.note));
  }
  const gather = (into: string, columns: string[]): void => {
    const parts = [cells[into], ...columns.map((column) => cells[column] && `${column} ${cells[column]}`)].filter(
      Boolean,
    );
    if (parts.length) cells[into] = parts.join(', ');
    if ((cells[into]?.length ?? 0) > LONGEST_CELL) refuse(`Its ${into} hold more than ${LONGEST_CELL} characters.`);
  };
  if (cells.tohit) cells.attacks = attackFrom(cells);
  else
    text.push(
      ...['damage', 'damagetype'].flatMap((column) =>
        cells[column] ? clip(`Damage: ${cells[column]}`, LIMITS.note) : [],
      ),
    );
  gather('abilities', Object.keys(ABILITIES));
  gather('saves', Object.keys(SAVE_ABILITIES));
  if (/^\d+[-/.]\w+[-/.]\d+$|^\d+[- ][a-z]{3}|^[a-z]{3}[- ]\d+$/i.test(cells.cr ?? ''))
    refuse(
      `The CR ${quoted(cells.cr ?? '')} has been turned into a date. Format that column as text, or write \`0.25\` for 1/4.`,
    );
  yield;
  const { resist: _r, vulnerable: _v, immune: _i, ...plain } = cells;
  const { name, sheet } = statBlockFrom(rules, readStatBlock(plain));
  for (const [column, defence] of DEFENCES) yield* addDefences(sheet, rules, defence, [cells[column] ?? '']);
  return { name, sheet: validated(SHEET, sheet), text: text.slice(0, MOST_PARAGRAPHS) };
}

export function* readSpreadsheet(rules: Rulebook, text: string): Sliced<{ monsters: Monster[]; unread: string[] }> {
  const { rows, header } = yield* tableIn(yield* plainCsv(text));
  const headings = yield* headingsIn(rows[header] ?? [], header + 1);
  const numbered: { row: string[]; number: number }[] = [];
  for (const [index, row] of rows.entries()) {
    if (index > header && (yield* isData(row))) numbered.push({ row, number: index + 1 });
    yield;
  }
  if (numbered.length > LIMITS.monsters)
    refuse(`A bestiary holds at most ${LIMITS.monsters} monsters, and that file has ${numbered.length}.`);
  const monsters: Monster[] = [];
  for (const { row, number } of numbered) {
    monsters.push(yield* atInSlices(`Nothing was imported. Row ${number}`, monsterIn(rules, headings, row)));
    yield;
  }
  return { monsters, unread: headings.read.flatMap(({ heading, column }) => (heading && !column ? heading : [])) };
}
