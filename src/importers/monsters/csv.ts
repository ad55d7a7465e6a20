// The rows of a CSV file, read a window at a time.
import Papa from 'papaparse';
import { MOST, TOO_MANY_VALUES } from '../../files/text-file.ts';
import type { Sliced } from '../../slices.ts';
import { refuse } from '../../text/refusal.ts';

const WINDOW = 2 ** 14;
const LONGEST_ROW = 2 ** 18;
const ROWS_AT_A_TIME = 1000;

/** With every line ended alike, and no more cells than the limit. */
export function* plainCsv(text: string): Sliced<string> {
  const pieces: string[] = [];
  let cells = 0;
  for (let from = 0; from < text.length; from += WINDOW) {
    const start = text.startsWith('\r\n', from - 1) && from ? from + 1 : from;
    const piece = text.slice(start, from + WINDOW).replace(/\r\n?/g, '\n');
    cells += piece.length - piece.replace(/[,;\t|\n]+/g, '').length;
    if (cells > MOST.values) refuse(TOO_MANY_VALUES);
    pieces.push(piece);
    yield;
  }
  return pieces.join('');
}

interface Row {
  cells: string[];
  misquoted: boolean;
  /** Where in its window the next row starts. */
  end: number;
}

function rowsAtStart(window: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  // Papa drops a leading byte-order mark without counting it, so it is given one to drop.
  Papa.parse<string[]>(`\ufeff${window}`, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      if (rows.push({ cells: data, misquoted: errors.length > 0, end: meta.cursor }) >= ROWS_AT_A_TIME) parser.abort();
    },
  });
  return rows;
}

/** At least the first `most` rows, if there are as many, and the first fault. */
export function* readCsv(
  text: string,
  delimiter: string,
  most = Number.POSITIVE_INFINITY,
): Sliced<{ rows: string[][]; fault?: string }> {
  const rows: string[][] = [];
  let fault: string | undefined;
  for (let from = 0, size = WINDOW; from < text.length && rows.length < most; ) {
    const window = text.slice(from, from + size);
    const read = rowsAtStart(window, delimiter);
    const whole = read.filter(({ end }) => end < window.length || from + size >= text.length);
    for (const { cells, misquoted } of whole) {
      rows.push(cells);
      if (misquoted) fault ??= `Row ${rows.length}: a quotation mark is not closed, or has text after it.`;
    }
    if (!whole.length && size >= LONGEST_ROW) {
      fault ??= `Row ${rows.length + 1}: a row holds at most ${LONGEST_ROW} characters. Is a quotation mark not closed?`;
      break;
    }
    from += whole.at(-1)?.end ?? 0;
    size = whole.length ? WINDOW : 2 * size;
    yield;
  }
  return { rows, fault };
}
