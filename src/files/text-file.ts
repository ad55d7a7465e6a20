// An uploaded file as text or JSON, and errors that say where in it they are.
import type * as z from 'zod';
import type { Sliced } from '../slices.ts';
import { clip, literal } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { tidy } from '../text/typed.ts';

const MOST_MEGABYTES = 10;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST = { depth: 32, values: 1_000_000, fields: 10_000, text: 20_000 };
export const TOO_MANY_VALUES = `That file holds too much: the limit is ${MOST.values} values or cells. Split it.`;

export function requireSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuse(`That file is too large: the limit is ${MOST_MEGABYTES} MB. Split it.`);
}

/** About as many characters as are read between two yields. */
const PIECE = 20_000;

const notJson = (why: string): never => refuse(`That file is not valid JSON: ${why}. Nothing was imported.`);

/** For each long list or object, by the place of its opening bracket: the places of that, its commas and colons, and its end. */
type Outline = Map<number, number[]>;

/** Counts brackets before anything is built from them, so that a small file cannot fill the memory. */
function* outlineOf(text: string): Sliced<Outline> {
  const outline: Outline = new Map();
  const open: number[][] = [];
  let [values, inString, escaped] = [0, false, false];
  const scan = (from: number, to: number): void => {
    for (let index = from; index < to; index++) {
      const character = text[index];
      if (escaped) escaped = false;
      else if (character === '"') inString = !inString;
      else if (inString) escaped = character === '\\';
      else if (character === '[' || character === '{') {
        if (open.push([index]) > MOST.depth)
          refuse(`That file is nested too deeply: the limit is ${MOST.depth} levels.`);
        values++;
      } else if (character === ']' || character === '}') {
        const marks = open.pop() ?? [index];
        const start = marks[0] as number;
        marks.push(index);
        if (index - start > PIECE) outline.set(start, marks);
      } else if (character === ',' || character === ':') {
        const marks = open.at(-1)?.push(index) ?? 0;
        if (character === ',') values++;
        else if (marks > 2 * MOST.fields)
          refuse(`That file holds too much: the limit is ${MOST.fields} fields in one object.`);
      }
    }
  };
  for (let from = 0; from < text.length; from += PIECE) {
    scan(from, Math.min(from + PIECE, text.length));
    if (values > MOST.values) refuse(TOO_MANY_VALUES);
    yield;
  }
  if (open.length && text.length > PIECE) notJson('a bracket or a quotation mark is not closed');
  return outline;
}

function parsed(piece: string, offset: number): unknown {
  try {
    return JSON.parse(piece);
  } catch (error) {
    const why = (error as Error).message
      .replace(/(?<=at position )(\d+).*/, (_, position: string) => String(offset + Number(position)))
      .replace(/end of JSON input$/, `end of a value at position ${offset + piece.length}`);
    return notJson(literal(clip(tidy(why), 200)));
  }
}

/** `JSON.parse` reads whatever is short, and the long lists and objects are put together from that. */
function* valueIn(text: string, outline: Outline, from: number, to: number): Sliced<unknown> {
  const piece = text.slice(from, to);
  const start = from + piece.search(/[^ \t\r\n]|$/);
  const marks = outline.get(start);
  if (Math.floor(from / PIECE) < Math.floor((to + 1) / PIECE)) yield;
  if (!marks) return parsed(piece, from);
  const wrongAt = (position: number): never => notJson(`something is out of place at position ${position}`);
  const isList = text[start] === '[';
  const end = marks.pop() as number;
  if (text[end] !== (isList ? ']' : '}') || /[^ \t\r\n]/.test(text.slice(end + 1, to))) wrongAt(end);
  if (marks.length === 1 && !/[^ \t\r\n]/.test(text.slice(start + 1, end))) return isList ? [] : {};
  const items: unknown[] = [];
  for (const [index, mark] of marks.entries()) {
    const isField = !isList && index % 2 === 1;
    if ((text[mark] === ':') !== isField || (isField && typeof items.at(-1) !== 'string')) wrongAt(mark);
    items.push(yield* valueIn(text, outline, mark + 1, marks[index + 1] ?? end));
  }
  if (isList) return items;
  if (items.length % 2) wrongAt(end);
  return Object.fromEntries(items.flatMap((key, index) => (index % 2 ? [] : [[key, items[index + 1]]])));
}

/** Gives what `JSON.parse` would, a little at a time. */
export function* readJson(text: string): Sliced<unknown> {
  return yield* valueIn(text, yield* outlineOf(text), 0, text.length);
}

const placed = (place: string, error: unknown): unknown =>
  error instanceof Refusal ? new Refusal(`${place}: ${error.message}`) : error;

/** Puts the place, such as a row or a field, before any refusal. */
export function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

export function* atInSlices<T>(place: string, read: Sliced<T>): Sliced<T> {
  try {
    return yield* read;
  } catch (error) {
    throw placed(place, error);
  }
}

/** `within` is the path to the value, when it is part of a larger one. */
export function validated<T>(schema: z.ZodType<T>, value: unknown, within: PropertyKey[] = []): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (!issue) return data as T;
  const path = [...within, ...issue.path]
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
  return refuse(
    `${path ? `The field ${literal(clip(tidy(path), 100))}` : 'It'} is wrong (${literal(clip(tidy(issue.message), 200))}). Nothing was imported.`,
  );
}
