// Running text, cut into its named traits and actions. Its line breaks may have been lost, or fall anywhere.
import { spend } from '../../budget.ts';
import { spellsOf } from '../../input/spells.ts';
import type { Entry, Section } from '../stat-text/block.ts';

const SECTION_TITLES: Record<string, Section> = {
  traits: 'trait',
  'special traits': 'trait',
  actions: 'action',
  'bonus actions': 'bonus-action',
  reactions: 'reaction',
  'legendary actions': 'legendary-action',
  'mythic actions': 'legendary-action',
  'lair actions': 'lair',
  // The bot runs none of these.
  'regional effects': 'trait',
  'villain actions': 'trait',
  'utility spells': 'trait',
};
const WORD = "\\p{Lu}[\\p{L}'’/!-]{0,24}";
const SMALL_WORD = 'of|the|a|an|and|or|to|in|on|from|with|for|by|at|into|upon|as|is|&|\\+\\d';
const BRACKETS = '(?: ?\\([^()]{1,80}\\)){0,2}';
const ATTACK_LINE = '(?:Melee|Ranged)\\s[\\w ]{0,25}[Aa]ttack';
const titles = (change: (title: string) => string): string[] => Object.keys(SECTION_TITLES).map(change);
const TITLE = [
  ...titles((title) => title.toUpperCase()),
  ...titles((title) => title.replace(/\b\w/g, (letter) => letter.toUpperCase())),
  ...titles((title) => title.replace(/^\w/, (letter) => letter.toUpperCase())),
].join('|');
const NAME = `(?:\\+\\d )?${WORD}(?:,? (?:(?:${SMALL_WORD}) ){0,2}(?!(?:${TITLE})\\s)${WORD}){0,5}(?:,? \\+\\d)?`;
const AT_A_START = '(?<=^|\\n|[.!?:)”"] )';

/** A section's title, or a name: in title case, or in any case where an attack or a limit shows that it is one. */
const MARK = new RegExp(
  [
    `(?<=^|\\s)(?<!(?:Legendary|Bonus|Lair|Mythic|Villain|Costs \\d|\\(\\d) )(?<title>${TITLE})(?:[:.]?(?=\\n|$)|:?(?= [\\p{Lu}+]))`,
    `(?:${AT_A_START}|(?<=\\p{Ll}\\*? ))(?<name>${NAME}${BRACKETS})(?<stop>[.:!?])(?=\\s\\S)`,
    `${AT_A_START}(?<loose>\\p{Lu}[\\p{L}'’ -]{1,30}?(?:${BRACKETS}(?=[.:]\\s${ATTACK_LINE})| \\((?:[Rr]echarge|[Cc]osts|\\d/)[^()]{1,40}\\)))[.:](?=\\s)`,
  ].join('|'),
  'gu',
);

/** What opens a part of a paragraph, and looks like a name. */
const NO_NAME =
  /^(?:Hit|Miss|Hit or Miss|(?:\w+ )?Failures?|Success|Failure or Success|Trigger|Response|At Will|Cantrips? \(at.*|(?:Melee|Ranged)\b.*Attack(?: Roll)?|\w+ Saving Throw|Legendary Action Uses|Languages .*|Senses .*|\w+ Immunities .*)$/i;

/** Each of the "following breath weapons", or of a vampire's weaknesses, belongs to the paragraph that lists them. */
function isPartOf(name: string, { name: title, text }: Entry): boolean {
  if (name.includes('(')) return false;
  if (/Weakness(es)?$/.test(title)) return text.includes(':');
  return /\b(following|below)\b/.test(text) && name.includes(' ') && title.includes(name.split(' ').at(-1) ?? '');
}

/** With its line break lost, a list's last spell runs into the next name. The length of what belongs to the spell. */
function endOfSpell(list: string, name: string): number {
  const words = name.split(' ');
  for (let count = words.length - 1; count > 0; count--) {
    const taken = words.slice(0, count).join(' ');
    const last = (list + taken).split(/[,:] /).at(-1) ?? '';
    if (spellsOf('2024').exact(last)) return taken.length + 1;
  }
  return 0;
}

/** Where the labelled lines at the top of a stat block end. */
export function firstParagraphAt(text: string): number {
  for (const { index, groups: { title, name, loose, stop } = {} } of text.matchAll(MARK)) {
    const isName = text[index - 1] === '\n' && stop !== ':' && !NO_NAME.test(name ?? loose ?? '');
    if (title || isName) return index;
  }
  return text.length;
}

export interface Paragraphs {
  entries: Entry[];
  /** What stands before a section's first name, such as how many legendary actions there are. */
  prefaces: Partial<Record<Section, string>>;
}

export function paragraphsIn(text: string, first: Section): Paragraphs {
  spend(text.length / 2);
  const found: Paragraphs = { entries: [], prefaces: {} };
  let [section, from, isMythic] = [first, 0, false];
  let open: Entry | undefined;
  const hasActionsTitle = /\b(?<!(?:Legendary|Bonus|Lair|Mythic|Costs \d) )(Actions|ACTIONS)\b/.test(text);
  const close = (end: number): void => {
    const words = text.slice(from, end).replaceAll('\n', ' ').trim();
    if (open) found.entries.push({ ...open, text: words });
    else if (words) found.prefaces[section] = `${found.prefaces[section] ?? ''} ${words}`.trim();
  };
  for (const { 0: mark, index, groups: { title, name, stop, loose } = {} } of text.matchAll(MARK)) {
    const before = text.slice(from, index);
    const startsLine = !index || text[index - 1] === '\n';
    const endsSentence = !before.trim() || /[.!?”"]\)?\s$/.test(before.slice(-3));
    // A list of spells ends with no full stop.
    const isAfterList = /spell ?casting/i.test(open?.name ?? '') && /:/.test(before);
    let heading = (name ?? loose ?? '').replaceAll('\n', ' ');
    if (title ? !startsLine && !endsSentence && !isAfterList : NO_NAME.test(heading)) continue;
    let start = index;
    if (!title) {
      const isWhole = open ? before.trim() && (endsSentence || isAfterList) : endsSentence || startsLine;
      const startsAttack = new RegExp(`^\\s${ATTACK_LINE}`).test(text.slice(index + mark.length, index + 120));
      if (
        !(isWhole || (startsLine && startsAttack) || (before.trim() && /\((Recharge|Costs|\d\/)/i.test(heading))) ||
        (stop === ':' && !startsLine && !startsAttack)
      )
        continue;
      if (open && isPartOf(heading, { ...open, text: before })) continue;
      if (isAfterList && !startsLine && !endsSentence) start += endOfSpell(before, heading);
      heading = heading.slice(start - index);
      if (section === 'trait' && !hasActionsTitle && (startsAttack || /^multiattack/i.test(heading)))
        section = 'action';
    }
    close(start);
    from = index + mark.length;
    if (title) [section, isMythic] = [SECTION_TITLES[title.toLowerCase()] as Section, /^mythic/i.test(title)];
    open = title ? undefined : { section, name: isMythic ? `${heading} (mythic)` : heading, text: '' };
  }
  close(text.length);
  return found;
}
