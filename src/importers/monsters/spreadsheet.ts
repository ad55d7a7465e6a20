// A DM's own spreadsheet of monsters, as CSV or as the sheets of a workbook.
import type { Worksheet } from '../../files/contents.ts';
import type { Sliced } from '../../slices.ts';
import { literal } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { tidy } from '../../text/typed.ts';
import { columnOf } from './columns.ts';
import { plainCsv, readCsv } from './csv.ts';
import { LONGEST_TEXT } from './markup.ts';
import type { Fields } from './monster.ts';
import { type Cell, LONGEST_CELL, wordsOf } from './reading.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;
const MOST_COLUMNS = 200;

/** One monster of a file, yet to be read. */
export interface Candidate {
  /** "Row 4". */
  place: string;
  /** As far as it can be told without reading the rest. */
  name: string;
  fields: () => Fields | Sliced<Fields>;
}

function isHeader(row: string[]): boolean {
  const columns = row.slice(0, MOST_COLUMNS).map(columnOf);
  return columns.includes('name') && columns.includes('hp');
}

function* headerIn(rows: string[][]): Sliced<number> {
  for (const [index, row] of rows.slice(0, HEADER_WITHIN).entries()) {
    yield;
    if (isHeader(row)) return index;
  }
  return -1;
}

/** Enough of a cell of any length to tell what it is. */
const startOf = (cell: string): string => tidy(cell.trim().slice(0, LONGEST_CELL));

function* isData(row: string[], name: string): Sliced<boolean> {
  for (const [index, cell] of row.entries()) {
    if (cell.length > 200 || index % 100 === 99) yield;
    const first = startOf(cell);
    if (first) return !/^(#|(sub|grand )?totals?:?$)/i.test(first) && !(columnOf(name) === 'name' && isHeader(row));
  }
  return false;
}

/** The delimiter is the one under which some row near the top names the columns: a title may stand above it. */
export function* csvSheet(csv: string): Sliced<Worksheet | undefined> {
  const text = yield* plainCsv(csv);
  for (const delimiter of DELIMITERS) {
    const top = yield* readCsv(text, delimiter, HEADER_WITHIN);
    if ((yield* headerIn(top.rows)) < 0) continue;
    const { rows, fault } = yield* readCsv(text, delimiter);
    return fault ? refuse(`${fault} Nothing was imported.`) : { name: '', rows };
  }
  return undefined;
}

type Heading = Omit<Cell, 'value'>;

function* headingsIn(row: string[], place: string): Sliced<Heading[]> {
  if (row.findLastIndex(Boolean) >= MOST_COLUMNS) refuse(`A spreadsheet has at most ${MOST_COLUMNS} columns.`);
  const headings: Heading[] = [];
  for (const cell of row.slice(0, MOST_COLUMNS)) {
    const heading = startOf(cell);
    const column = heading ? columnOf(heading) : 'notes';
    if ((column === 'name' || column === 'hp') && headings.some((earlier) => earlier.column === column))
      refuse(`${place}: two columns both mean \`${column}\`. Rename or remove one.`);
    headings.push({ heading, column });
    yield;
  }
  return headings;
}

const NUMERIC = /^(hp|ac|cr|level|str|dex|con|int|wis|cha)$/;

/**
 * A separator in a cell without quotation marks shifts all that follows. The numbers are still in place if each is one,
 * and the surplus is words.
 */
function cellsInPlace(cells: Cell[], surplus: string): Cell[] {
  const numbers = cells.filter(({ column = '' }) => NUMERIC.test(column));
  const last = cells.indexOf(numbers.at(-1) as Cell);
  if (
    !/\p{L}/u.test(surplus) ||
    last === cells.length - 1 ||
    !numbers.every(({ value }) => /^\s*\d/.test(String(value)))
  )
    refuse('It has more cells than there are headings. A cell that holds the separator needs quotation marks.');
  return cells.slice(0, last + 1);
}

function fieldsOf(headings: Heading[], width: number, row: string[]): Fields {
  if (row.some((cell) => cell.length > LONGEST_TEXT)) refuse(`A cell holds at most ${LONGEST_TEXT} characters.`);
  // A spreadsheet guards a leading sign with an apostrophe.
  const cells = headings.map((heading, index) => ({
    ...heading,
    value: (row[index] ?? '').replace(/^'(?=[+=-])/, ''),
  }));
  const surplus = row.slice(width).join('').trim();
  if (!surplus) return { cells, isSpreadsheet: true };
  const placed = cellsInPlace(cells, surplus);
  const rest = wordsOf(row.slice(placed.length).join(', '));
  return {
    cells: placed,
    isSpreadsheet: true,
    notes: [`Not read, since its row has more cells than headings: ${rest}`],
  };
}

/** Undefined if it has no row of headings. */
export function* rowsOf({ name: sheet, rows }: Worksheet, most: number): Sliced<Candidate[] | undefined> {
  const header = yield* headerIn(rows);
  if (header < 0) return undefined;
  const placeOf = (index: number): string => `${sheet ? `${literal(startOf(sheet))}, row` : 'Row'} ${index + 1}`;
  const top = rows[header] ?? [];
  const headings = yield* headingsIn(top, placeOf(header));
  const nameAt = headings.findIndex(({ column }) => column === 'name');
  const candidates: Candidate[] = [];
  for (const [index, row] of rows.entries()) {
    const name = row[nameAt] ?? '';
    if (index > header && (yield* isData(row, name)))
      candidates.push({ place: placeOf(index), name, fields: () => fieldsOf(headings, top.length, row) });
    if (candidates.length > most) break;
    yield;
  }
  return candidates;
}
