// Making text fit Discord's limits.
import { clip } from '../text/markdown.ts';
import { actionId, type Button, MESSAGE_LIMITS, type Message } from './message.ts';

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

export function inChunks<T>(items: readonly T[], size: number): T[][] {
  const chunks: T[][] = [];
  for (let start = 0; start < items.length; start += size) chunks.push(items.slice(start, start + size));
  return chunks;
}

/** The page that was asked for, and the command that shows another. */
export interface Paging {
  page?: number;
  command: string;
  options?: Record<string, string | number>;
}

export interface Page<T> {
  shown?: T;
  /** " · page 2 of 3", or nothing when there is one. */
  label: string;
  rows: Button[][];
}

/** One page, with buttons for its neighbours. A page past the end is the last. */
export function pageOf<T>(pages: T[], { page: wanted = 1, command, options }: Paging): Page<T> {
  const number = Math.max(1, Math.min(wanted, pages.length));
  const row = [number - 1, number + 1]
    .filter((page) => page >= 1 && page <= pages.length)
    .map((page) => ({
      label: page < number ? `‹ Page ${page}` : `Page ${page} ›`,
      action: actionId(command, { ...options, page }),
    }));
  return {
    shown: pages[number - 1],
    label: pages.length > 1 ? ` · page ${number} of ${pages.length}` : '',
    rows: row.length ? [row] : [],
  };
}

/** `ifEmpty` stands in for no lines. */
export function pagedEmbed(
  lines: readonly string[],
  { title, colour, ifEmpty = '' }: { title: string; colour: number; ifEmpty?: string },
  paging: Paging,
): { embed: NonNullable<Message['embed']>; rows: Button[][] } {
  const { shown, label, rows } = pageOf(paginate(lines, MESSAGE_LIMITS.embed), paging);
  return { embed: { title: `${title}${label}`, body: shown?.trim() || ifEmpty, colour }, rows };
}
