// JSON of which nothing can be assumed. A field that is missing or of another type reads as nothing.
import { spend } from '../budget.ts';
import { LIMITS } from '../model/limits.ts';
import { clip } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { tidy } from '../text/typed.ts';

export type Loose = Record<string, unknown>;

const LONGEST_LIST = 2000;
const LONGEST_TEXT = 300;

export const isRecord = (value: unknown): value is Loose =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `path` is keys with dots between them. */
export function valueAt(from: unknown, path: string): unknown {
  spend(0.3);
  let value = from;
  for (const key of path.split('.')) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Loose)[key];
  }
  return value ?? undefined;
}

export function recordAt(from: unknown, path: string): Loose {
  const value = valueAt(from, path);
  return isRecord(value) ? value : {};
}

/** A list, or the values of an object that stands for one. */
export function listAt(from: unknown, path: string): unknown[] {
  const value = valueAt(from, path);
  const list = isRecord(value) ? Object.values(value) : Array.isArray(value) ? value : [];
  if (list.length > LONGEST_LIST)
    refuse(`That file holds too much: the limit is ${LONGEST_LIST} entries in one list of a sheet.`);
  spend(list.length / 2);
  return list;
}

export const recordsAt = (from: unknown, path: string): Loose[] => listAt(from, path).filter(isRecord);

const asText = (value: unknown): string =>
  typeof value === 'string' ? tidy(clip(value, LONGEST_TEXT)) : typeof value === 'number' ? String(value) : '';

/** A word, a name or a formula, on one line. */
export const textAt = (from: unknown, path: string): string => asText(valueAt(from, path));

/** One word counts as a list of one. */
export const wordsAt = (from: unknown, path: string): string[] =>
  [textAt(from, path), ...listAt(from, path).map(asText)].filter(Boolean);

export const nameAt = (from: unknown, path: string): string => clip(textAt(from, path), LIMITS.name);

export function numberAt(from: unknown, path: string): number | undefined {
  const value = valueAt(from, path);
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** What a table of ours has under a key from a file. */
export const entryOf = <T>(table: Record<string, T>, key: string | number | undefined): T | undefined =>
  key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;

export const oneOf = <T extends string>(known: readonly T[], word: string | undefined): T | undefined =>
  known.find((one) => one === word);
