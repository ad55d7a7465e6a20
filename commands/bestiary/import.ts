import { command } from '../../src/app/command.ts';
import { file, flag, required } from '../../src/app/options.ts';
import type { Monster } from '../../src/engine/monster.ts';
import { jsonIn, textOf } from '../../src/files/text-file.ts';
import { sameJson } from '../../src/same-json.ts';
import { bold, quoted } from '../../src/text/markdown.ts';
import { refuse } from '../../src/text/refusal.ts';
import { keyOf } from '../../src/text/typed.ts';
import { listed, plural } from '../../src/text/words.ts';
import { requireEditor } from '../input/editor.ts';
import { readFiveEMonsters } from './five-e.ts';
import { saveMonsters } from './known.ts';
import { readSpreadsheet } from './spreadsheet.ts';

const namesOf = (monsters: Monster[]): string =>
  listed(
    monsters.map(({ name }) => bold(name)),
    'and',
    6,
  );

/** A row that is merely repeated counts once. */
function distinct(monsters: Monster[]): Monster[] {
  const byName = new Map<string, Monster>();
  for (const monster of monsters) {
    const earlier = byName.get(keyOf(monster.name));
    if (earlier && !sameJson(earlier, monster))
      refuse(`The file has two different monsters called ${bold(monster.name)}. Rename one. Nothing was imported.`);
    byName.set(keyOf(monster.name), monster);
  }
  return [...byName.values()];
}

export const bestiaryImport = command({
  name: 'bestiary import',
  description: 'Import monsters from 5e-database JSON or your own spreadsheet as CSV (Manage Server)',
  who: 'anyone',
  options: {
    file: required(file('A .json or .csv file')),
    replace: flag("Replace this server's monsters of the same names"),
  },
  change(call, { file: name, replace }) {
    requireEditor(call);
    const text = textOf(call.upload?.bytes);
    const read =
      /\.json$/i.test(name) || /^\s*[[{]\s*["[{\]}]/.test(text)
        ? { monsters: readFiveEMonsters(call.rules, jsonIn(text)), unread: [] }
        : readSpreadsheet(call.rules, text);
    const monsters = distinct(read.monsters);
    if (!monsters.length) refuse('That file holds no monsters.');
    const clashing = monsters.filter(
      (monster) => !sameJson(monster, call.services.store.bestiary.get(call.caller.guildId, monster.name) ?? monster),
    );
    if (clashing.length && !replace)
      refuse(
        `This server already has ${namesOf(clashing)}, with other numbers. Nothing was imported: add \`replace:true\`, or rename them.`,
      );
    saveMonsters(call, monsters);
    const noted = monsters.filter(({ sheet }) => sheet.notes);
    const lines = [
      `📖 Imported ${plural(monsters.length, 'monster')}: ${namesOf(monsters)}.`,
      clashing.length && `Replaced: ${namesOf(clashing)}.`,
      noted.length && `Defences with a proviso are shown to the DM, not applied: ${namesOf(noted)}.`,
      read.unread.length &&
        `Kept as text, since I don't know these columns: ${listed(read.unread.map(quoted), 'and', 6)}.`,
    ];
    call.reply = { content: lines.filter(Boolean).join('\n') };
  },
});
