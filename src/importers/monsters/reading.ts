// One monster as it is read: its fields by what they mean, and whatever could not be made out.
import { spend } from '../../budget.ts';
import { LIMITS } from '../../model/limits.ts';
import { attempt } from '../../text/attempt.ts';
import { clip } from '../../text/markdown.ts';
import { tidy } from '../../text/typed.ts';
import { isRecord } from '../loose.ts';
import { columnOf } from './columns.ts';

export const MOST_ITEMS = 200;
export const LONGEST_CELL = 4000;
const MOST_DETAILS = 40;
const DEEPEST = 4;

export interface Cell {
  heading: string;
  column?: string;
  value: unknown;
}

export const cellsOf = (fields: object): Cell[] =>
  Object.entries(fields).map(([heading, value]) => ({ heading, column: columnOf(heading), value }));

export const isBlank = (value: unknown): boolean =>
  typeof value === 'string'
    ? value.length < LONGEST_CELL && /^([-–—]|n\/?a|nan|null|\[\]|\{\})?$/i.test(value.trim())
    : value === undefined || value === null || (typeof value === 'object' && !Object.keys(value).length);

/** A field of an object, in any letter case. The first of `keys` that it has. */
export function fieldOf(from: unknown, ...keys: string[]): unknown {
  if (!isRecord(from)) return undefined;
  const given = Object.keys(from).slice(0, MOST_ITEMS);
  spend(given.length / 10);
  for (const key of keys) {
    const found = given.find((one) => one.length === key.length && one.toLowerCase() === key);
    if (found && !isBlank(from[found])) return from[found];
  }
  return undefined;
}

/** A list, or one thing as a list of one. */
export const itemsIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : isBlank(value) ? [] : [value]);

/** Any value in words, on one line. */
export function wordsOf(value: unknown, depth = 0): string {
  spend(1 + (typeof value === 'string' ? Math.min(value.length, LONGEST_CELL) / 10 : 0));
  if (typeof value !== 'object' || !value) return tidy(clip(String(value ?? ''), LONGEST_CELL));
  if (depth === DEEPEST) return '…';
  let words = '';
  for (const [key, item] of Object.entries(value).slice(0, MOST_ITEMS)) {
    if (words.length > LONGEST_CELL) break;
    if (isBlank(item) || item === false) continue;
    const parts = [
      Array.isArray(value) ? '' : wordsOf(key.replaceAll('_', ' ')),
      item === true ? '' : wordsOf(item, depth + 1),
    ];
    words += `${words && ', '}${parts.join(' ').trim()}`;
  }
  return clip(words, LONGEST_CELL);
}

/** The one word or number that a value stands for: that of `{ "name": "Fire" }` or `{ "Value": 17 }`. */
export const gistOf = (value: unknown): string => wordsOf(fieldOf(value, 'value', 'average', 'name') ?? value);

/** Some tools keep a list as JSON inside a text. */
export function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || value.length > 25 * LONGEST_CELL || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export class Reading {
  /** For the DM: what bears on a fight and is not applied. */
  readonly notes = new Set<string>();
  /** For `/bestiary show`. */
  readonly details: string[] = [];
  readonly #byColumn = new Map<string, Cell[]>();

  constructor(cells: Cell[]) {
    for (const cell of cells) {
      const others = this.#byColumn.get(cell.column ?? '');
      if (others) others.push(cell);
      else this.#byColumn.set(cell.column ?? '', [cell]);
    }
  }

  /** Those that hold something. */
  cells(column: string): Cell[] {
    return (this.#byColumn.get(column) ?? []).filter(({ value }) => !isBlank(value)).slice(0, MOST_ITEMS);
  }

  values(column: string): unknown[] {
    return this.cells(column).map(({ value }) => value);
  }

  isLeftBlank(column: string): boolean {
    return this.#byColumn.has(column) && !this.cells(column).length;
  }

  note(text: string): void {
    if (this.notes.size < MOST_ITEMS) this.notes.add(clip(text, LIMITS.note));
  }

  get isFull(): boolean {
    return this.details.length >= MOST_DETAILS;
  }

  detail(text: string): void {
    if (!this.isFull) this.details.push(clip(text, LIMITS.note));
  }

  /** The items of a list, as many as are read. */
  items(label: string, value: unknown): unknown[] {
    const items = itemsIn(unpacked(value));
    if (items.length > MOST_ITEMS) this.note(`Not read: ${label} past the first ${MOST_ITEMS}`);
    return items.slice(0, MOST_ITEMS);
  }

  /** What `read` refuses, or gives nothing for, becomes a note. */
  attempt<T>(label: string, value: unknown, read: () => T | undefined): T | undefined {
    const result = attempt(read);
    if (result !== undefined) return result;
    this.note(`Not read: ${label} “${clip(wordsOf(value), LIMITS.note / 2)}”`);
    return undefined;
  }

  /** Of several columns that mean the same, the first that can be read. */
  one<T>(column: string, label: string, read: (text: string, value: unknown) => T | undefined): T | undefined {
    const all = this.values(column).flatMap(
      (value) => this.attempt(label, value, () => read(gistOf(value), value)) ?? [],
    ) as T[];
    if (new Set(all).size > 1)
      this.note(`Its ${label} is given as ${[...new Set(all)].join(' and as ')}. The first is used`);
    return all[0];
  }
}
