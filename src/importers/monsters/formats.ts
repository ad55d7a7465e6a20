// Which format a file is in, told by its shape, and where its monsters are.
import type { Contents, Worksheet } from '../../files/contents.ts';
import { readJson } from '../../files/text-file.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sliced } from '../../slices.ts';
import { refuse } from '../../text/refusal.ts';
import { isRecord, type Loose, textAt, valueAt } from '../loose.ts';
import { columnOf } from './columns.ts';
import { critterFields, isCritter } from './critterdb.ts';
import { fiveEToolsReader, isFiveETools } from './five-e-tools.ts';
import { foundryFields, isFoundryActor } from './foundry.ts';
import { improvedInitiativeFields, isImprovedInitiative } from './improved-initiative.ts';
import { LONGEST_TEXT } from './markup.ts';
import type { Fields } from './monster.ts';
import { isOpen5eCreature, joinedTables, open5eFields } from './open5e.ts';
import { isStatBlock, pastedFields } from './pasted.ts';
import { cellsOf, fieldOf, gistOf, MOST_ITEMS, unpacked } from './reading.ts';
import { type Candidate, csvSheet, rowsOf } from './spreadsheet.ts';

const UNKNOWN =
  'I do not know the format of that file. I read monsters from 5e-database, Open5e, Foundry, Improved Initiative, CritterDB and 5etools, and from a spreadsheet with columns for `name` and `hp`.';
const NO_HEADINGS =
  'I do not know the format of that file: it is not JSON, and has no row of headings with both `name` and `hp`. A spreadsheet needs those two; `/help bestiary` lists the others.';
const TOO_MANY = `A bestiary holds at most ${LIMITS.monsters} monsters, and that file has more. Split it.`;
/** Open5e's tables have several rows for a monster. */
const MOST_ROWS = 10 * LIMITS.monsters;
const DEEPEST = 2;

export interface Book {
  format: string;
  candidates: Candidate[];
  /** A workbook's sheets that hold no table of monsters. */
  skipped?: string[];
}

function hasNameAndHp(record: Loose): boolean {
  const columns = Object.keys(record).slice(0, MOST_ITEMS).map(columnOf);
  return columns.includes('name') && columns.includes('hp');
}

interface Format {
  name: string;
  fits: (record: Loose) => boolean;
  reader: (records: Loose[], file: unknown) => (record: Loose) => Fields | Sliced<Fields>;
}

const plain: Format['reader'] = () => (record) => ({ cells: cellsOf(record) });
const hasAny = (record: Loose, ...keys: string[]): boolean => hasNameAndHp(record) && keys.some((key) => key in record);

const FORMATS: Format[] = [
  { name: 'Foundry', fits: isFoundryActor, reader: () => foundryFields },
  { name: 'CritterDB', fits: isCritter, reader: () => critterFields },
  { name: 'Improved Initiative', fits: isImprovedInitiative, reader: () => improvedInitiativeFields },
  { name: '5etools', fits: isFiveETools, reader: fiveEToolsReader },
  { name: 'Open5e', fits: isOpen5eCreature, reader: () => open5eFields },
  { name: '5e-database', fits: (record) => hasAny(record, 'proficiencies'), reader: plain },
  { name: 'Open5e', fits: (record) => hasAny(record, 'speed_json', 'strength_save'), reader: plain },
  { name: 'JSON', fits: hasNameAndHp, reader: plain },
];

const formatOf = (record: unknown): Format | undefined =>
  isRecord(record) ? FORMATS.find(({ fits }) => fits(record)) : undefined;

function refuseOtherKinds(json: unknown): void {
  const kind = textAt(json, 'format');
  if (kind === 'turniquet-fight') refuse('That is an exported fight. Use `/combat import`.');
  const isBeyond = ['baseHitPoints', 'data.baseHitPoints', 'character.baseHitPoints'].some(
    (path) => valueAt(json, path) !== undefined,
  );
  if (kind === 'turniquet-character' || isBeyond || textAt(json, 'type') === 'character')
    refuse("That is a player's character. Use `/character import`.");
}

/** One monster, a list of them, or whatever holds such lists. Of a list with any monster in it, every item counts. */
function* recordsIn(value: unknown, depth = 0): Sliced<unknown[]> {
  if (formatOf(value)) return [value];
  if (typeof value !== 'object' || !value || depth > DEEPEST) return [];
  if (Array.isArray(value) && isRecord(valueAt(value, '0.fields')))
    return value.length > MOST_ROWS ? refuse(TOO_MANY) : yield* joinedTables(value.filter(isRecord));
  // Other lists of a 5etools file, such as its objects and vehicles, have hit points too.
  if (isRecord(value) && Array.isArray(value.monster)) return value.monster;
  const found: unknown[] = [];
  for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    yield;
    if (Array.isArray(value) && formatOf(item)) return value;
    // Improved Initiative's backup keeps each creature under a key of its own, beside its encounters and characters.
    const [, shelf] = /^(?:ImprovedInitiative\.)?([A-Z]\w+)\.[\w-]+$/.exec(String(key).slice(0, MOST_ITEMS)) ?? [];
    if (!shelf || shelf === 'Creatures')
      found.push(...(yield* recordsIn(shelf ? unpacked(item) : item, depth + 1)).slice(0, LIMITS.monsters + 1));
    if (found.length > LIMITS.monsters || Number(key) > LIMITS.monsters) break;
  }
  return found;
}

function* jsonBook(json: unknown): Sliced<Book> {
  refuseOtherKinds(json);
  const items = yield* recordsIn(json);
  if (items.length > LIMITS.monsters) refuse(TOO_MANY);
  const formats: (Format | undefined)[] = [];
  for (const item of items) {
    formats.push(formatOf(item));
    yield;
  }
  // The most particular one, since a monster may lack the fields that tell its format.
  const usual = FORMATS.find((format) => formats.includes(format)) ?? refuse(UNKNOWN);
  const readers = new Map(
    [...new Set(formats)].map((format) => [format, (format ?? usual).reader(items.filter(isRecord), json)]),
  );
  const candidates = items.map((item, index) => ({
    place: `Monster ${index + 1}`,
    get name() {
      return gistOf(fieldOf(item, 'name'));
    },
    fields: () => (isRecord(item) && readers.get(formats[index])?.(item)) || refuse('It is not a monster.'),
  }));
  return { format: usual.name, candidates };
}

function* spreadsheetBook(worksheets: Worksheet[]): Sliced<Book> {
  const book = { format: 'spreadsheet', candidates: [] as Candidate[], skipped: [] as string[] };
  for (const worksheet of worksheets) {
    const rows = yield* rowsOf(worksheet, LIMITS.monsters);
    if (!rows) book.skipped.push(worksheet.name);
    else if (book.candidates.push(...rows) > LIMITS.monsters) refuse(TOO_MANY);
  }
  return book.skipped.length < worksheets.length ? book : refuse(NO_HEADINGS);
}

export function* bookIn(contents: Contents, fileName: string): Sliced<Book> {
  if ('worksheets' in contents) return yield* spreadsheetBook(contents.worksheets);
  const { text } = contents;
  if (!/\S/.test(text)) refuse('That file is empty.');
  if (/\.json$/i.test(fileName) || /^\s*(?:\[\s*["[{\]]|\{\s*["}])/.test(text))
    return yield* jsonBook(yield* readJson(text));
  const worksheet = yield* csvSheet(text);
  if (worksheet) return yield* spreadsheetBook([worksheet]);
  if (text.length > LONGEST_TEXT || !isStatBlock(text)) refuse(NO_HEADINGS);
  return {
    format: 'stat block',
    candidates: [{ place: 'The stat block', name: '', fields: () => pastedFields(text) }],
  };
}
