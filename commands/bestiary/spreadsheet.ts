// A DM's own spreadsheet of monsters, saved as CSV.
import Papa from 'papaparse';
import { optionReader } from '../../src/app/command.ts';
import type { RawOptions } from '../../src/app/request.ts';
import { ABILITIES, SAVE_ABILITIES } from '../../src/engine/abilities.ts';
import { LIMITS } from '../../src/engine/model.ts';
import type { Monster } from '../../src/engine/monster.ts';
import type { Rulebook } from '../../src/engine/vocabulary.ts';
import { SHEET_SCHEMA } from '../../src/files/schemas.ts';
import { at, MOST, TOO_MANY_VALUES, validated } from '../../src/files/text-file.ts';
import { clip, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { fold, oneLine, tidy } from '../../src/text/typed.ts';
import { addDefences, type Defence } from './defences.ts';
import { STAT_BLOCK, statBlockFrom } from './stat-block.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;
const LONGEST_CELL = 4000;
const MOST_COLUMNS = 200;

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
  if (heading.length > 100) return undefined;
  return COLUMN_BY_KEY.get(fold(tidy(heading)).replace(/\(.*\)|[^a-z]/g, ''));
}

const isHeader = (row: string[]): boolean =>
  ['name', 'hp'].every((wanted) => row.some((cell) => columnOf(cell) === wanted));

/** The delimiter is the one under which some row near the top names the columns: a title may stand above it. */
function tableIn(text: string): { rows: string[][]; header: number } {
  if (text.length - text.replace(/[,;\t|\n]+/g, '').length > MOST.values) refuse(TOO_MANY_VALUES);
  for (const delimiter of DELIMITERS) {
    const header = Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN }).data.findIndex(isHeader);
    if (header < 0) continue;
    const {
      data,
      errors: [error],
    } = Papa.parse<string[]>(text, { delimiter });
    if (error)
      refuse(
        `Row ${(error.row ?? 0) + 1}: a quotation mark is not closed, or has text after it. Nothing was imported.`,
      );
    return { rows: data, header };
  }
  return refuse(
    'I find no row of headings with both `name` and `hp`. A spreadsheet needs those two; `/help bestiary` lists the others.',
  );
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

function monsterIn(rules: Rulebook, headings: { heading: string; column?: string }[], row: string[]): Monster {
  const cells: RawOptions = {};
  const text: string[] = [];
  for (const [index, raw] of row.entries()) {
    if (raw.length > LONGEST_CELL) refuse(`A cell holds at most ${LONGEST_CELL} characters.`);
    // A spreadsheet guards a leading sign with an apostrophe.
    const cell = tidy(oneLine(raw)).replace(/^'(?=[+=-])/, '');
    if (!cell || /^([-–—]|n\/?a)$/i.test(cell)) continue;
    const { heading, column } =
      headings[index] ??
      refuse('It has more cells than there are headings. A cell that holds the separator needs quotation marks.');
    if (column === 'notes' || !column) text.push(clip(heading && !column ? `${heading}: ${cell}` : cell, LIMITS.note));
    else cells[column] = NUMERIC.includes(column) ? plainNumber(column, cell) : cell;
  }
  const gather = (into: string, columns: string[]): void => {
    const parts = [cells[into], ...columns.map((column) => cells[column] && `${column} ${cells[column]}`)].filter(
      Boolean,
    );
    if (parts.length) cells[into] = parts.join(', ');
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
  const { resist: _r, vulnerable: _v, immune: _i, ...plain } = cells;
  const { name, sheet } = statBlockFrom(rules, readStatBlock(plain));
  for (const [column, defence] of DEFENCES) addDefences(sheet, rules, defence, [cells[column] ?? '']);
  return { name, sheet: validated(SHEET_SCHEMA, sheet), text: text.slice(0, 40) };
}

export function readSpreadsheet(rules: Rulebook, text: string): { monsters: Monster[]; unread: string[] } {
  const { rows, header } = tableIn(text.replace(/\r\n?/g, '\n'));
  const headings = rows[header] ?? [];
  if (headings.findLastIndex(Boolean) >= MOST_COLUMNS) refuse(`A spreadsheet has at most ${MOST_COLUMNS} columns.`);
  const columns = headings.map(columnOf);
  const twice = columns.find((column, index) => column && column !== 'notes' && columns.indexOf(column) !== index);
  if (twice) refuse(`Row ${header + 1}: two columns both mean \`${twice}\`. Rename or remove one.`);
  const isData = (row: string[]): boolean =>
    row.some((cell) => tidy(cell)) &&
    !isHeader(row) &&
    !/^(#|(sub|grand )?totals?:?$)/i.test(tidy(row.find((cell) => tidy(cell)) ?? ''));
  const numbered = rows
    .map((row, index) => ({ row, number: index + 1 }))
    .slice(header + 1)
    .filter(({ row }) => isData(row));
  if (numbered.length > LIMITS.monsters)
    refuse(`A bestiary holds at most ${LIMITS.monsters} monsters, and that file has ${numbered.length}.`);
  const read = headings.map(tidy).map((heading) => ({ heading, column: columnOf(heading) }));
  const monsters = numbered.map(({ row, number }) =>
    at(`Nothing was imported. Row ${number}`, () => monsterIn(rules, read, row)),
  );
  return { monsters, unread: headings.filter((heading, index) => !columns[index] && tidy(heading)).map(tidy) };
}
