import { bestiaryWords, chosenBestiary, PRIVATE, saveMonsters } from '../../src/app/bestiaries.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { file, flag, required } from '../../src/app/options.ts';
import { contentsOf } from '../../src/files/contents.ts';
import type { ReadMonster } from '../../src/importers/monsters/monster.ts';
import { LIMITS } from '../../src/model/limits.ts';
import { onDemand } from '../../src/on-demand.ts';
import { type BestiaryKey, type MonsterRow, rowOf } from '../../src/store/bestiary.ts';
import { clip } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';
import { type Imported, importReport, namesOf, someLines } from '../../src/view/import-report.ts';

/** What one transaction may write or overwrite. A long heading, kept for each row, can make it many times the file. */
const MOST_MEGABYTES = 8;

const readers = onDemand(() => import('../../src/importers/monsters/book.ts'));

type Ready = MonsterRow & Imported & { bytes: number };

function requireModest(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    refuse(
      `One import writes or replaces at most ${MOST_MEGABYTES} MB of stat blocks. Split the file. Nothing was imported.`,
    );
}

/** A monster that is merely repeated counts once, and another of the same name gets a number. */
class Batch {
  readonly rows: Ready[] = [];
  readonly #context: Context;
  readonly #given = new Set<string>();
  /** For each name, the last number tried. */
  readonly #numbers = new Map<string, number>();
  #bytes = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  add({ monster, unread }: ReadMonster): void {
    let row = rowOf(monster);
    if (this.#given.has(row.json)) return;
    this.#given.add(row.json);
    const key = row.nameKey;
    while (this.#numbers.has(row.nameKey)) {
      const number = (this.#numbers.get(key) ?? 1) + 1;
      this.#numbers.set(key, number);
      const name = `${clip(monster.name, LIMITS.name - `${number}`.length - 3)} (${number})`;
      row = this.#numbers.has(keyOf(name)) ? row : rowOf({ ...monster, name });
    }
    this.#numbers.set(row.nameKey, 1);
    const bytes = Buffer.byteLength(row.json);
    this.#bytes += bytes;
    requireModest(this.#bytes);
    const hidesBuiltIn = Boolean(this.#context.services.monsters().exact(row.name));
    this.rows.push({ ...row, bytes, unread, hidesBuiltIn, isRenamed: row.nameKey !== key });
  }
}

/** Those that the shelf lacks, and those that it has with other numbers. */
function compared(context: Context, bestiaryKey: BestiaryKey, rows: Ready[]): { fresh: Ready[]; clashing: Ready[] } {
  const [fresh, clashing]: [Ready[], Ready[]] = [[], []];
  const { bestiary } = context.services.store;
  const taken = new Set(bestiary.keys(bestiaryKey));
  let total = 0;
  for (const row of rows) {
    const stored = taken.has(row.nameKey) ? bestiary.jsonAt(bestiaryKey, row.nameKey) : undefined;
    if (stored !== row.json) (stored ? clashing : fresh).push(row);
    total += Math.max(row.bytes, Buffer.byteLength(stored ?? ''));
    requireModest(total);
  }
  return { fresh, clashing };
}

export const bestiaryImport = command({
  name: 'bestiary import',
  description: "Import monsters from another tool or a spreadsheet: your own, or an editor's for the server",
  who: 'anyone',
  options: {
    file: required(file('JSON from Open5e, Foundry, 5etools, CritterDB and others, or a .csv or .xlsx file')),
    replace: flag('Replace the monsters of the same names'),
    private: PRIVATE,
  },
  *inSlices(reader, { file: name, replace, private: isPrivate }) {
    const bestiaryKey = chosenBestiary(reader, isPrivate);
    const contents = yield* contentsOf(reader.caller.upload?.bytes);
    const { readBook } = yield* readers();
    const batch = new Batch(reader);
    const found = yield* readBook(reader.rules, contents, name, (read) => batch.add(read));
    const { rows } = batch;
    if (!rows.length && !found.leftOut.length) refuse('That file holds no monsters.');
    if (!rows.length) refuse(['I can read no monster of that file.', ...someLines(found.leftOut)].join('\n'));
    // The shelf, and who may write to it, can have changed while the file was read.
    return (context) => {
      chosenBestiary(context, Boolean(bestiaryKey.ownerId));
      const { fresh, clashing } = compared(context, bestiaryKey, rows);
      if (clashing.length && !replace)
        refuse(
          `${bestiaryKey.ownerId ? 'You already have' : 'This server already has'} ${namesOf(clashing)}, with other numbers. Nothing was imported: add \`replace:true\`, or rename them.`,
        );
      saveMonsters(context, bestiaryKey, [...fresh, ...clashing]);
      return { reply: importReport(found, rows, clashing, bestiaryWords(bestiaryKey)) };
    };
  },
});
