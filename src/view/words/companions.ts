// Summoned creatures, and changes of form.
import type { BlockNumbers } from '../../model/events/roster.ts';
import { bold, literal } from '../../text/markdown.ts';
import { listed } from '../../text/words.ts';
import { bracketed, hpWords, standing, type Wording } from './wording.ts';

/** Of creatures that are numbered in a row. */
export const namesWords = (names: string[]): string =>
  names.length > 3 ? `${bold(names[0] ?? '')} to ${bold(names.at(-1) ?? '')}` : listed(names.map(bold));

function blockWords(headline: string, sheet: BlockNumbers | undefined, ...more: (string | undefined)[]): string {
  const numbers = sheet ? [hpWords(sheet), sheet.ac && `AC ${sheet.ac}`, literal(sheet.attacks.join(', '))] : [];
  const notes = (sheet?.notes ?? []).slice(0, 3).map((note) => `📝 Yours to apply: ${literal(note)}`);
  return [[headline, ...numbers, ...more].filter(Boolean).join(' · '), ...notes].join('\n');
}

export const COMPANIONS = {
  summoned: ({ names, other, concentration, sheet }) =>
    blockWords(
      `🐾 ${namesWords(names)} ${names.length > 1 ? 'appear' : 'appears'}, to act on ${literal(other?.name ?? '')}'s turn`,
      sheet,
      concentration && `while concentration on ${literal(concentration)} lasts`,
    ),
  vanished: ({ names, cause }) =>
    `💨 ${listed(names.map(bold), 'and', 4)} ${names.length > 1 ? 'are' : 'is'} gone${bracketed(cause && literal(cause))}.`,
  transformed: ({ form, sheet }, who) => blockWords(`🐾 ${who} changes form: ${bold(form)}`, sheet),
  reverted: (event, who) =>
    `🐾 ${who} is back in their own form${event.sheet?.excess ? `, and ${event.sheet.excess} damage carries over` : ''}${standing(event)}`,
} satisfies Partial<Wording>;
