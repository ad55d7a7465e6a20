// Making text fit Discord's limits.
import { clip } from '../text/markdown.ts';
import { actionId, type Button } from './message.ts';

export const lengthOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length + 1, -1);

/** Splits lines into pages of at most `limit` characters. There is always a first page. */
export function paginate(lines: readonly string[], limit: number): string[] {
  const pages: string[] = [];
  let page = '';
  for (const line of lines.map((whole) => clip(whole, limit))) {
    if (page && page.length + line.length >= limit) {
      pages.push(page);
      page = '';
    }
    page += page ? `\n${line}` : line;
  }
  return [...pages, page];
}

export interface Page {
  text: string;
  /** " · page 2 of 3", or nothing when there is one. */
  label: string;
  rows: Button[][];
}

export function pagerRows(number: number, count: number, actionFor: (page: number) => string): Button[][] {
  const pages = [number - 1, number + 1].filter((page) => page >= 1 && page <= count);
  const row = pages.map((page) => ({
    label: page < number ? `‹ Page ${page}` : `Page ${page} ›`,
    action: actionFor(page),
  }));
  return row.length ? [row] : [];
}

/** One page, with buttons that run `command` again for its neighbours. A page past the end is the last. */
export function pageOf(
  pages: string[],
  wanted: number,
  command: string,
  options: Record<string, string | number> = {},
): Page {
  const number = Math.min(wanted, pages.length);
  return {
    text: pages[number - 1] ?? '',
    label: pages.length > 1 ? ` · page ${number} of ${pages.length}` : '',
    rows: pagerRows(number, pages.length, (page) => actionId(command, { ...options, page })),
  };
}
