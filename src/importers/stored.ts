// A bestiary keeps a monster's paragraphs, and its actions are read from them as it joins a fight.
import { BUDGET, OverBudget, spend, withBudget } from '../budget.ts';
import { LIMITS } from '../model/limits.ts';
import type { Monster } from '../model/monster.ts';
import type { Sheet } from '../model/sheet.ts';
import { finish } from '../slices.ts';
import { DEFENCE_LABELS } from './defence-labels.ts';
import { addProviso, type Defence } from './defences.ts';
import { type Entry, readEntries, SECTION_LABELS, type Section } from './stat-text/block.ts';
import { readHeading } from './stat-text/heading.ts';

const PARAGRAPH = /^(?<name>.{1,200}?)\.(?: (?<text>.*))?$/;
const STARTS_ACTIONS = /^Multiattack\b|^.{1,200}? Attack(?: Roll)?: ?[+-]/;
const READING_BUDGET = BUDGET / 2;

/** Without `traitCount`, the traits are taken to end at the first attack. */
function entriesOf({ text: paragraphs, traitCount }: Monster): Entry[] {
  const traits = traitCount ?? paragraphs.findIndex((paragraph) => STARTS_ACTIONS.test(paragraph));
  // The notes of a spreadsheet's row are no stat block.
  if (traits < 0) return [];
  return paragraphs.flatMap((paragraph, index) => {
    const [labelled, label = ''] =
      Object.entries(SECTION_LABELS).find(([, one]) => one && paragraph.startsWith(one)) ?? [];
    const { name, text = '' } = PARAGRAPH.exec(paragraph.slice(label.length))?.groups ?? {};
    const section = (labelled ?? (index < traits ? 'trait' : 'action')) as Section;
    return name ? { section, name, text } : [];
  });
}

/** A note that is a defence with a proviso becomes that defence. */
function withProvisos(stored: Sheet): Sheet {
  const sheet = { ...stored };
  const notes = stored.notes?.filter((note) => {
    const [defence, label] = Object.entries(DEFENCE_LABELS).find(([, words]) => note.startsWith(`${words} `)) ?? [];
    return !label || !addProviso(sheet, defence as Defence, note.slice(label.length + 1));
  });
  return { ...sheet, notes: notes?.length ? notes : undefined };
}

function reread(monster: Monster, entries: Entry[]): Sheet {
  const sheet: Sheet = { ...monster.sheet, attacks: [], traits: undefined, spells: undefined };
  const actions = finish(readEntries(sheet, entries));
  if (monster.traitCount !== undefined) return { ...monster.sheet, actions };
  const read = sheet.attacks ?? [];
  const wordless = monster.sheet.attacks?.filter(
    ({ name }) => !read.some((one) => one.name === readHeading(name).name),
  );
  return { ...sheet, attacks: [...read, ...(wordless ?? [])].slice(0, LIMITS.attacks), actions };
}

/** The sheet with which a monster joins a fight. Undefined if its text is too long to read in one command. */
export function sheetInPlay(stored: Monster): Sheet | undefined {
  if (stored.sheet.srd) return stored.sheet;
  const monster = { ...stored, sheet: withProvisos(stored.sheet) };
  const entries = entriesOf(monster);
  if (!entries.length) return monster.sheet;
  spend(entries.length * 100);
  try {
    return withBudget(() => reread(monster, entries), READING_BUDGET);
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
