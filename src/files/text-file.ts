// An uploaded file as text or JSON, and errors that say where in it they are.
import * as z from 'zod';
import { clip, literal } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { tidy } from '../text/typed.ts';

const MOST_MEGABYTES = 5;
export const MOST = { depth: 32, values: 400_000, text: 20_000 };
export const TOO_MANY_VALUES = `That file holds too much: the limit is ${MOST.values} values or cells. Split it.`;

export function requireSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) refuse(`That file is too large: the limit is ${MOST_MEGABYTES} MB. Split it.`);
}

export function textOf(bytes: Uint8Array = new Uint8Array()): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('That file is not UTF-8 text. Save it as JSON, or from a spreadsheet as "CSV UTF-8".');
  }
}

/** Counts brackets before anything is built from them, so that a small file cannot fill the memory. */
function requireModest(text: string): void {
  let [depth, values, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString && character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '[' || character === '{') {
      depth++;
      values++;
    } else if (character === ']' || character === '}') depth--;
    else if (character === ',') values++;
    if (depth > MOST.depth) refuse(`That file is nested too deeply: the limit is ${MOST.depth} levels.`);
    if (values > MOST.values) refuse(TOO_MANY_VALUES);
  }
}

export function jsonIn(text: string): unknown {
  requireModest(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(
      `That file is not valid JSON: ${literal(clip(tidy((error as Error).message), 200))}. Nothing was imported.`,
    );
  }
}

/** Puts the place, such as a row or a field, before any refusal. */
export function at<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) refuse(`${place}: ${error.message}`);
    throw error;
  }
}

/** A list that is read only up to its first fault. Zod would describe every one, and a small file can hold enough to fill the memory. */
export function some<T>(item: z.ZodType<T>, most: number, fewest = 0): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .min(fewest)
    .max(most)
    .transform((values, context) => {
      const items: T[] = [];
      for (const [index, value] of values.entries()) {
        const { data, error } = item.safeParse(value);
        const issue = error?.issues[0];
        if (issue) {
          context.addIssue({ code: 'custom', message: issue.message, path: [index, ...issue.path] });
          return z.NEVER;
        }
        items.push(data as T);
      }
      return items;
    });
}

export function validated<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (!issue) return data as T;
  const path = issue.path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
  return refuse(
    `${path ? `The field ${literal(clip(tidy(path), 100))}` : 'It'} is wrong (${literal(clip(tidy(issue.message), 200))}). Nothing was imported.`,
  );
}
