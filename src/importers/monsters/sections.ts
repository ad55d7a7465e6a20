// A monster's traits and actions, as the paragraphs that a stat block would have.
import { resourceIn } from '../../engine/actions/resources.ts';
import { TYPES } from '../../input/damage.ts';
import { parseAttacks } from '../../input/typed-attacks.ts';
import { LIMITS } from '../../model/limits.ts';
import type { SavedAttack } from '../../model/sheet.ts';
import type { Sliced } from '../../slices.ts';
import { clip } from '../../text/markdown.ts';
import { signed } from '../../text/words.ts';
import { isRecord } from '../loose.ts';
import type { Entry, Section } from '../stat-text/block.ts';
import { plainText } from './markup.ts';
import { bonusIn, wholeIn } from './numbers.ts';
import { paragraphsIn } from './paragraphs.ts';
import { fieldOf, gistOf, itemsIn, type Reading, wordsOf } from './reading.ts';

const SECTIONS: Record<string, Section> = {
  trait: 'trait',
  action: 'action',
  bonusaction: 'bonus-action',
  reaction: 'reaction',
  legendaryaction: 'legendary-action',
  mythicaction: 'legendary-action',
  lairaction: 'lair',
};
const COUNTS_USES = /can take \d legendary action|^legendary action uses/i;
const IS_STAT_TEXT = /attack(?: roll)?[:.] ?[+−-]|saving throw/i;

/** "Recharge 5-6", "3/Day": a text, or its parts. */
function limitWords(usage: unknown): string {
  if (!isRecord(usage)) return wordsOf(usage).replace(/^\((.*)\)$/, '$1');
  const type = wordsOf(fieldOf(usage, 'type'));
  const number = wholeIn(wordsOf(fieldOf(usage, 'times', 'min_value', 'param')), 1, 99);
  if (/rest/i.test(type)) return '1/Short Rest';
  if (/day/i.test(type) && number) return `${number}/Day`;
  return /recharge/i.test(type) && number ? `Recharge ${number}${number < 6 ? '-6' : ''}` : type;
}

/** An attack that is given as numbers alone. */
function attackWords(action: unknown): string {
  const bonus = bonusIn(wordsOf(fieldOf(action, 'attack_bonus')));
  const amounts = itemsIn(fieldOf(action, 'damage') ?? action)
    .slice(0, LIMITS.effects)
    .flatMap((part) => {
      const dice = wordsOf(fieldOf(part, 'damage_dice'));
      const plus = bonusIn(wordsOf(fieldOf(part, 'damage_bonus')));
      const type = TYPES.exact(gistOf(fieldOf(part, 'damage_type'))) ?? '';
      return dice ? `${dice}${plus ? signed(plus) : ''} ${type} damage` : [];
    });
  if (bonus === undefined || (!bonus && !amounts.length)) return '';
  return `Attack: ${bonus < 0 ? '' : '+'}${bonus} to hit.${amounts.length ? ` Hit: ${amounts.join(' plus ')}.` : ''}`;
}

function entryOf(item: unknown, column: string): Entry | undefined {
  const given = plainText(wordsOf(fieldOf(item, 'name', 'title'))).replace(/[.:]$/, '');
  const desc = itemsIn(fieldOf(item, 'desc', 'description', 'content', 'text', 'entries')).slice(0, LIMITS.actions);
  const words = desc.map((part) => (typeof part === 'string' ? part : wordsOf(part))).join('\n');
  const text = plainText(words) || attackWords(item);
  if (!given && !text) return undefined;
  const name = clip(given || 'Unnamed', LIMITS.note / 4);
  const limit = resourceIn(name) ? '' : limitWords(fieldOf(item, 'usage', 'usage_limits', 'recharge'));
  const labels = [
    clip(limit.replace(/^(?=[1-6](?:\D6)?$)/, 'Recharge '), LIMITS.name),
    column === 'mythicaction' && 'mythic',
  ];
  return {
    section: /^lair actions?$/i.test(name) ? 'lair' : (SECTIONS[column] as Section),
    name: [name, ...labels.flatMap((label) => (label ? `(${label})` : []))].join(' '),
    text,
  };
}

export interface Sections {
  entries: Entry[];
  /** Those in the short form of a typed sheet. */
  attacks: SavedAttack[];
  legendaryUses?: number;
}

function addTyped(found: Sections, reading: Reading, text: string): void {
  found.attacks.push(...(reading.attempt('attack', text, () => parseAttacks(text)) ?? []));
}

function addText(found: Sections, reading: Reading, marked: string, first: Section): void {
  const { entries, prefaces } = paragraphsIn(plainText(marked), first);
  found.entries.push(...entries);
  for (const [section, text] of Object.entries(prefaces) as [Section, string][]) {
    const uses = section === 'legendary-action' ? usesIn(text) : undefined;
    found.legendaryUses ??= uses;
    if (uses || /^(no(ne)?|false|0)$/i.test(text)) continue;
    if (section === 'lair') found.entries.push({ section, name: 'Lair action', text });
    else if (section === 'action' && !entries.length) addTyped(found, reading, wordsOf(marked.replaceAll('\n', '; ')));
    else reading.note(`Not read: ${text}`);
  }
}

const usesIn = (text: string): number | undefined =>
  wholeIn(/(?:^|can take |uses: )([1-9])\b/i.exec(text)?.[1] ?? '', 1, 9);

/** An attack may be spread over columns, and those of several be numbered: "Attack 2", "To hit 2". */
function addAttackColumns(found: Sections, reading: Reading): void {
  const columns = ['attacks', 'tohit', 'damage', 'damagetype'].map((column) => reading.cells(column));
  const numberOf = ({ heading }: { heading: string }): string => /\d+/.exec(heading)?.[0] ?? '1';
  for (const number of [...new Set(columns.flat().map(numberOf))].slice(0, LIMITS.attacks)) {
    const [names = [], ...parts] = columns.map((cells) => cells.filter((cell) => numberOf(cell) === number));
    const [bonus, ...damage] = parts.map((cells) => wordsOf(cells[0]?.value));
    const given = names.map(({ value }) => (typeof value === 'string' ? value : wordsOf(value))).join('\n');
    const name = wordsOf(given.trim().replace(/;?\r?\n/g, '; '));
    const hit = damage.join(' ').trim();
    if (bonus) addTyped(found, reading, `${name || 'Attack'} ${bonus.replace(/^(?=\d)/, '+')} ${hit}`.trim());
    else if (hit) reading.note(`Not read, having no bonus to hit: attack “${`${name} ${hit}`.trim()}”`);
    else if (IS_STAT_TEXT.test(name)) addText(found, reading, given, 'action');
    else addTyped(found, reading, name);
  }
}

/** Traits come first, since a stored stat block tells them from actions by their place. */
export function* sectionsIn(reading: Reading): Sliced<Sections> {
  const found: Sections = { entries: [], attacks: [] };
  for (const value of reading.values('legendaryuses')) found.legendaryUses ??= usesIn(wordsOf(value));
  for (const [column, section] of Object.entries(SECTIONS)) {
    for (const item of reading.values(column).flatMap((value) => reading.items('paragraphs', value))) {
      yield;
      const entry = isRecord(item) && entryOf(item, column);
      // Some list the sentence that counts the legendary actions as one of them.
      const uses = entry && section === 'legendary-action' && COUNTS_USES.test(entry.name) && usesIn(entry.name);
      if (uses) found.legendaryUses ??= uses;
      else if (entry) found.entries.push(entry);
      else if (typeof item === 'string') addText(found, reading, item, section);
      else if (!isRecord(item) && item !== null) addText(found, reading, wordsOf(item), section);
    }
  }
  for (const value of reading.values('spellcasting')) {
    yield;
    const text = plainText(typeof value === 'string' ? value : wordsOf(value));
    if (text.includes(':')) found.entries.push({ section: 'trait', name: 'Spellcasting', text });
    else if (!/^(no(ne)?|false|0)$/i.test(text)) reading.detail(`Spellcasting: ${wordsOf(text)}`);
  }
  yield;
  addAttackColumns(found, reading);
  const rank = ({ section }: Entry): number => Number(section !== 'trait');
  return { ...found, entries: found.entries.sort((a, b) => rank(a) - rank(b)) };
}
