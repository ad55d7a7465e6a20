// A monster from its fields. Whatever bears on a fight is read or noted, and only a lack of name or HP refuses it.
import { allEffects } from '../../engine/actions/effect-tree.ts';
import { USUAL_AC } from '../../engine/creatures/stats.ts';
import { validated } from '../../files/text-file.ts';
import { parseName } from '../../input/name.ts';
import type { Rulebook } from '../../model/condition.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Monster } from '../../model/monster.ts';
import { SHEET, type Sheet } from '../../model/sheet.ts';
import type { Sliced } from '../../slices.ts';
import { clip } from '../../text/markdown.ts';
import { refuse } from '../../text/refusal.ts';
import { oneLine } from '../../text/typed.ts';
import { capitalised, listed } from '../../text/words.ts';
import { addDefences } from '../defences.ts';
import type { NamedAction } from '../stat-text/action.ts';
import { type Entry, paragraphOf, readEntries } from '../stat-text/block.ts';
import { readHeading } from '../stat-text/heading.ts';
import { sensesIn } from '../stat-text/senses.ts';
import { numbersIn } from './numbers.ts';
import { addProficiencies } from './proficiencies.ts';
import { type Cell, gistOf, isBlank, LONGEST_CELL, Reading, wordsOf } from './reading.ts';
import { sectionsIn } from './sections.ts';

const DEALS_DAMAGE = /^.{0,150}\dd\d.{0,40}damage/s;
const MOST = { paragraphs: 40, length: 3000, notes: 20 };

/** A monster's fields, with what its format's reader could not put into them. */
export interface Fields {
  cells: Cell[];
  notes?: string[];
  /** Its other columns are all kept as text, and a 0 may stand for none. */
  isSpreadsheet?: boolean;
}

export interface ReadMonster {
  /** Without its actions, which would double its size, and are read again from its text when it is added. */
  monster: Monster;
  actions: NamedAction[];
  /** What could not be read or applied. It is among the sheet's notes too. */
  unread: string[];
}

export const nameIn = ({ cells }: Fields): string =>
  gistOf(cells.find(({ column, value }) => column === 'name' && !isBlank(value))?.value);

function* addDetails(reading: Reading, { cells, isSpreadsheet }: Fields): Sliced<void> {
  for (const [index, { heading, column, value }] of cells.entries()) {
    const isKept =
      !column ||
      column === 'detail' ||
      column === 'senses' ||
      (isSpreadsheet && ['aside', 'description'].includes(column));
    if (index % 50 === 49 || typeof value === 'object') yield;
    if ((!isKept && column !== 'notes') || isBlank(value) || value === false || reading.isFull) continue;
    const words = wordsOf(typeof value === 'string' ? oneLine(value.slice(0, LONGEST_CELL)) : value);
    const label = column === 'notes' ? '' : capitalised(wordsOf(heading).replaceAll('_', ' '));
    if (words) reading.detail(label ? `${label}: ${words}` : words);
  }
}

export const doesSomething = ({ effects, routines }: NamedAction): boolean =>
  Boolean(routines) || effects.some(({ type }) => type !== 'note');

/** What a DM would take to be in hand, and is not. */
function noteGaps(reading: Reading, sheet: Sheet, entries: Entry[], actions: NamedAction[]): void {
  for (const { section, name, text } of entries) {
    if (section === 'trait' || !/^.{0,60}[+−-] ?\d+ to hit(?! with)|^.{0,40}attack roll:/i.test(text)) continue;
    const title = readHeading(name).name;
    const effects = allEffects(actions.filter((one) => one.name.startsWith(title)).flatMap((one) => one.effects));
    if (!effects.some(({ type }) => type === 'attack')) reading.note(`Not read: the attack roll of ${title}`);
    else if (DEALS_DAMAGE.test(text) && !effects.some(({ type }) => type === 'damage'))
      reading.note(`Not read: the damage of ${title}`);
  }
  if (sheet.ac === undefined && reading.isLeftBlank('ac')) reading.note(`Its AC is left blank, so it is ${USUAL_AC}`);
  const [spells] = reading.values('spells');
  if (spells && !sheet.spells) reading.note(`Not read: spells “${wordsOf(spells)}”`);
  const hasLair = reading.values('description').some((text) => typeof text === 'string' && /lair action/i.test(text));
  if (hasLair && !entries.some(({ section }) => section === 'lair'))
    reading.note('Not read: the lair actions in its description');
}

export function* readMonster(rules: Rulebook, fields: Fields): Sliced<ReadMonster> {
  const name = parseName(nameIn(fields) || refuse('It has no name.'));
  const reading = new Reading(fields.cells);
  for (const note of fields.notes ?? []) reading.note(note);
  const sheet = numbersIn(reading);
  yield* addProficiencies(sheet, reading, Boolean(fields.isSpreadsheet));
  yield* addDefences(sheet, rules, reading);
  const { entries: all, attacks, legendaryUses } = yield* sectionsIn(reading);
  // A stored paragraph's name ends at its first full stop.
  const entries = all.slice(0, MOST.paragraphs).map((one) => ({ ...one, name: one.name.replace(/\.(?= |$)/g, '') }));
  const surplus = [...all.slice(MOST.paragraphs), ...attacks.slice(LIMITS.attacks)].map((one) => one.name);
  if (surplus.length) reading.note(`Its sheet has no room for ${listed(surplus)}`);
  if (attacks.length || entries.length) sheet.attacks = attacks.slice(0, LIMITS.attacks);
  const senses = reading.cells('senses').filter(({ value }) => !/^(0|no|false)$/i.test(wordsOf(value)));
  const traits = sensesIn(senses.map(({ heading, value }) => `${heading} ${wordsOf(value)}`).join());
  if (traits.length) sheet.traits = traits;
  const actions = yield* readEntries(sheet, entries, legendaryUses);
  const text: string[] = [];
  for (const entry of entries) {
    const paragraph = paragraphOf(entry);
    if (paragraph.length > MOST.length) reading.note(`Not read: the end of ${entry.name}, which is too long`);
    text.push(clip(paragraph, MOST.length));
    yield;
  }
  noteGaps(reading, sheet, entries, actions);
  yield* addDetails(reading, fields);
  const notes = [...reading.notes, ...(sheet.notes ?? [])].slice(0, MOST.notes);
  const monster: Monster = {
    name,
    sheet: validated(SHEET, { ...sheet, notes: notes.length ? notes : undefined }),
    text,
    traitCount: entries.filter(({ section }) => section === 'trait').length,
    details: reading.details.length ? reading.details : undefined,
  };
  return { monster, actions, unread: [...reading.notes].slice(0, MOST.notes) };
}
