import { bestiaryWords, chosenBestiary, PRIVATE, saveMonsters } from '../../src/app/bestiaries.ts';
import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { file, flag, required } from '../../src/app/options.ts';
import { readText } from '../../src/files/contents.ts';
import { readJson } from '../../src/files/text-file.ts';
import { readFiveEMonsters } from '../../src/importers/five-e.ts';
import { readSpreadsheet } from '../../src/importers/spreadsheet.ts';
import type { Monster } from '../../src/model/monster.ts';
import type { Sliced } from '../../src/slices.ts';
import { type BestiaryKey, type MonsterRow, rowOf } from '../../src/store/bestiary.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed, plural } from '../../src/text/words.ts';

/** What one transaction may write or overwrite. A long heading, kept for each row, can make it many times the file. */
const MOST_MEGABYTES = 8;

type Ready = MonsterRow & { bytes: number; noted: boolean };

const namesOf = (monsters: MonsterRow[]): string =>
  listed(
    monsters.map(({ name }, index) => (index < 6 ? bold(name) : '')),
    'and',
    6,
  );

function requireModest(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    refuse(
      `One import writes or replaces at most ${MOST_MEGABYTES} MB of stat blocks. Split the file. Nothing was imported.`,
    );
}

/** A row that is merely repeated counts once. */
function* distinct(monsters: Monster[]): Sliced<Ready[]> {
  const byKey = new Map<string, Ready>();
  let total = 0;
  for (const monster of monsters) {
    const row = rowOf(monster);
    const earlier = byKey.get(row.nameKey);
    if (earlier && earlier.json !== row.json)
      refuse(`The file has two different monsters called ${bold(monster.name)}. Rename one. Nothing was imported.`);
    const bytes = Buffer.byteLength(row.json);
    if (!earlier) total += bytes;
    requireModest(total);
    byKey.set(row.nameKey, { ...row, bytes, noted: Boolean(monster.sheet.notes) });
    yield;
  }
  return [...byKey.values()];
}

/** Those that the shelf lacks, and those that it has with other numbers. */
function compared(context: Context, bestiaryKey: BestiaryKey, rows: Ready[]): { fresh: Ready[]; clashing: Ready[] } {
  const [fresh, clashing]: [Ready[], Ready[]] = [[], []];
  let total = 0;
  for (const row of rows) {
    const stored = context.services.store.bestiary.jsonAt(bestiaryKey, row.nameKey);
    if (stored !== row.json) (stored ? clashing : fresh).push(row);
    total += Math.max(row.bytes, Buffer.byteLength(stored ?? ''));
    requireModest(total);
  }
  return { fresh, clashing };
}

export const bestiaryImport = command({
  name: 'bestiary import',
  description: "Import monsters from 5e-database JSON or a CSV spreadsheet: your own, or an editor's for the server",
  who: 'anyone',
  options: {
    file: required(file('A .json or .csv file')),
    replace: flag('Replace the monsters of the same names'),
    private: PRIVATE,
  },
  *inSlices(reader, { file: name, replace, private: isPrivate }) {
    const { ownerId } = chosenBestiary(reader, isPrivate);
    const text = yield* readText(reader.caller.upload?.bytes);
    const { monsters, unread } =
      /\.json$/i.test(name) || /^\s*[[{]\s*["[{\]}]/.test(text)
        ? { monsters: yield* readFiveEMonsters(reader.rules, yield* readJson(text)), unread: [] }
        : yield* readSpreadsheet(reader.rules, text);
    const rows = yield* distinct(monsters);
    if (!rows.length) refuse('That file holds no monsters.');
    // The shelf, and who may write to it, can have changed while the file was read.
    return (context) => {
      const bestiaryKey = chosenBestiary(context, Boolean(ownerId));
      const { fresh, clashing } = compared(context, bestiaryKey, rows);
      if (clashing.length && !replace)
        refuse(
          `${ownerId ? 'You already have' : 'This server already has'} ${namesOf(clashing)}, with other numbers. Nothing was imported: add \`replace:true\`, or rename them.`,
        );
      saveMonsters(context, bestiaryKey, [...fresh, ...clashing]);
      const noted = rows.filter((row) => row.noted);
      const lines = [
        `📖 Imported ${plural(rows.length, 'monster')} into ${bestiaryWords(bestiaryKey)}: ${namesOf(rows)}.`,
        clashing.length && `Replaced: ${namesOf(clashing)}.`,
        noted.length && `Defences with a proviso are shown to the DM, not applied: ${namesOf(noted)}.`,
        unread.length && `Kept as text, since I don't know these columns: ${listed(unread.map(quoted), 'and', 6)}.`,
      ];
      return { reply: { content: lines.filter(Boolean).join('\n') } };
    };
  },
});
