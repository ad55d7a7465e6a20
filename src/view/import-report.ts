// What `/bestiary import` answers: what came in, and all that did not.

import { groupBy } from '../group-by.ts';
import type { Findings } from '../importers/monsters/book.ts';
import { bold, clip, literal, quoted } from '../text/markdown.ts';
import { listed, plural } from '../text/words.ts';
import { MESSAGE_LIMITS, type Message } from './message.ts';

const MOST_SHOWN = 5;
const LONGEST_LINE = 160;

export interface Imported {
  name: string;
  /** What could not be read or applied. */
  unread: string[];
  /** An earlier monster of the file has the name that it was given. */
  isRenamed: boolean;
  hidesBuiltIn: boolean;
}

export const namesOf = (monsters: { name: string }[]): string =>
  listed(
    monsters.map(({ name }, index) => (index < MOST_SHOWN ? bold(name) : '')),
    'and',
    MOST_SHOWN,
  );

export const someLines = (lines: string[]): string[] => [
  ...lines.slice(0, MOST_SHOWN).map((line) => `- ${clip(line, LONGEST_LINE)}`),
  ...(lines.length > MOST_SHOWN ? [`- and ${lines.length - MOST_SHOWN} more`] : []),
];

/** The commonest first, each with those that have it. */
function noteLines(monsters: Imported[]): string[] {
  const notes = monsters.flatMap(({ name, unread }) => unread.map((note) => ({ name, note })));
  return [...groupBy(notes, ({ note }) => note)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([note, all], index) =>
      index < MOST_SHOWN
        ? `${bold(all[0]?.name ?? '')}${all.length > 1 ? ` and ${all.length - 1} more` : ''}: ${literal(note)}`
        : '',
    );
}

const withoutMarkdown = (text: string): string => text.replace(/\\(.)|\*\*|`/g, '$1');

/** `where` is the bestiary. What the message has no room for is in its file. */
export function importReport(found: Findings, monsters: Imported[], replaced: Imported[], where: string): Message {
  const { format, leftOut, unknown, skippedSheets, actions, actionsRun } = found;
  const noted = monsters.filter(({ unread }) => unread.length);
  const renamed = monsters.filter(({ isRenamed }) => isRenamed);
  const hiding = monsters.filter(({ hidesBuiltIn }) => hidesBuiltIn);
  const notes = noteLines(noted);
  const lines = [
    `📖 Imported ${plural(monsters.length, 'monster')} (${format}) into ${where}: ${namesOf(monsters)}.`,
    actions > actionsRun &&
      `I run ${actionsRun} of their ${plural(actions, 'action')}, wholly or in part. The DM is told the rest on using them.`,
    replaced.length && `Replaced: ${namesOf(replaced)}.`,
    hiding.length && `\`/add\` now finds these in place of the built-in monsters: ${namesOf(hiding)}.`,
    renamed.length && `Numbered, since the file has others of their names: ${namesOf(renamed)}.`,
    leftOut.length && [`⚠️ Left out ${leftOut.length}:`, ...someLines(leftOut)].join('\n'),
    noted.length &&
      [
        `📝 Kept as notes for the DM, and not applied, on ${plural(noted.length, 'monster')}:`,
        ...someLines(notes),
      ].join('\n'),
    unknown.length &&
      `Kept as text, since I don't know these ${format === 'spreadsheet' ? 'columns' : 'fields'}: ${listed(unknown.map(quoted), 'and', MOST_SHOWN)}.`,
    skippedSheets.length &&
      `Skipped, with no headings for \`name\` and \`hp\`: ${listed(skippedSheets.slice(0, 100).map(quoted), 'and', MOST_SHOWN)}.`,
  ];
  const content = lines.filter(Boolean).join('\n');
  const isWhole = [leftOut, notes, unknown, renamed].every(({ length }) => length <= MOST_SHOWN);
  if (isWhole && content.length <= MESSAGE_LIMITS.content) return { content };
  const text = [
    ...leftOut.map((line) => `Left out: ${withoutMarkdown(line)}`),
    ...renamed.map(({ name }) => `Numbered: ${name}`),
    ...unknown.map((heading) => `Unknown, and kept as text: ${heading}`),
    ...noted.flatMap(({ name, unread }) => unread.map((note) => `${name}: ${note}`)),
  ];
  const ending = '\nThe file lists them all.';
  return {
    content: clip(content, MESSAGE_LIMITS.content - ending.length) + ending,
    file: { name: 'import-report.txt', text: `${text.join('\n')}\n` },
  };
}
