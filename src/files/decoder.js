// A thread that turns a file's bytes into text, or into the cells of a workbook. It is JavaScript so that it runs with no build.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { serve } from './serve.js';

/** Offered other code pages too, the detector takes a lone "é" in a short file for one of theirs. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'windows-1252'];
const ZIPPED = /zip$|spreadsheetml/;
const ZIP_PIECE = 2 ** 12;
const CELLS_A_MESSAGE = 5000;

/** It counts what comes out, since the sizes that an archive declares may be false. */
async function unpacksTooLarge(bytes, most) {
  const { Unzip, UnzipInflate } = await import('fflate');
  let size = 0;
  const archive = new Unzip((file) => {
    file.ondata = (error, data) => {
      if (error) throw error;
      size += data.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length && size <= most.unpacked; from += ZIP_PIECE)
    archive.push(bytes.subarray(from, from + ZIP_PIECE), from + ZIP_PIECE >= bytes.length);
  return size > most.unpacked;
}

const cellText = (value) => (value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? ''));

async function* workbookParts(bytes, most) {
  if (await unpacksTooLarge(bytes, most)) return yield { fault: 'unpacked' };
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(Buffer.from(bytes));
  let [cells, characters] = [0, 0];
  for (const { sheet, data } of sheets) {
    const rowsAMessage = Math.ceil(CELLS_A_MESSAGE / (data[0]?.length || 1));
    for (let from = 0; from < data.length; from += rowsAMessage) {
      const rows = data.slice(from, from + rowsAMessage).map((row) => row.map(cellText));
      for (const row of rows) {
        cells += row.length || 1;
        // One shared string may fill any number of cells.
        characters += row.reduce((sum, cell) => sum + cell.length, 0);
      }
      if (cells > most.cells) return yield { fault: 'cells' };
      if (characters > most.unpacked) return yield { fault: 'unpacked' };
      yield { sheet, rows };
    }
  }
}

async function* partsOf({ bytes, most }) {
  const { encoding, mimeType } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  if (encoding) yield { text: legacyHookDecode(bytes, encoding) };
  else if (ZIPPED.test(mimeType)) yield* workbookParts(bytes, most);
  else yield { fault: 'unreadable' };
}

serve(partsOf);
