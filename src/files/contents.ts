// What a file holds. The libraries that decode it are large and cannot pause, so they have a thread of their own.
import type { Sliced } from '../slices.ts';
import { refuse } from '../text/refusal.ts';
import { MOST, TOO_MANY_VALUES } from './text-file.ts';
import { Thread } from './thread.ts';

const MOST_UNPACKED_MEGABYTES = 40;

const FAULTS = {
  unreadable:
    'I cannot read that file: it is neither text nor a sound .xlsx workbook. Save it again as .json, .csv or .xlsx, with no password.',
  unpacked: `That file unpacks to too much: the limit is ${MOST_UNPACKED_MEGABYTES} MB. Split it.`,
  cells: TOO_MANY_VALUES,
};
const TOO_HEAVY = 'That file takes too long or too much memory to unpack. Save the sheet that you need as CSV.';

export interface Worksheet {
  name: string;
  rows: string[][];
}
export type Contents = { text: string } | { worksheets: Worksheet[] };

type Part = { text: string } | { sheet: string; rows: string[][] } | { fault: keyof typeof FAULTS };

const decoder = new Thread<{ bytes: Uint8Array; most: Record<'unpacked' | 'cells', number> }, Part>(
  new URL('./decoder.js', import.meta.url),
  TOO_HEAVY,
);

export function* contentsOf(bytes: Uint8Array = new Uint8Array(), ifFaulty?: string): Sliced<Contents> {
  const most = { unpacked: MOST_UNPACKED_MEGABYTES * 2 ** 20, cells: MOST.values };
  const worksheets: Worksheet[] = [];
  for (const part of yield* decoder.run({ bytes, most })) {
    if ('text' in part) return part;
    if ('fault' in part) refuse(ifFaulty ?? FAULTS[part.fault]);
    if (worksheets.at(-1)?.name === part.sheet) worksheets.at(-1)?.rows.push(...part.rows);
    else worksheets.push({ name: part.sheet, rows: part.rows });
  }
  return { worksheets };
}

/** `ifNotText` is the refusal for anything else. */
export function* readText(bytes?: Uint8Array, ifNotText?: string): Sliced<string> {
  const contents = yield* contentsOf(bytes, ifNotText);
  return 'text' in contents
    ? contents.text
    : refuse(ifNotText ?? 'That is a workbook. Only `/bestiary import` takes one.');
}
