// An uploaded file as text or JSON, and errors that say where in it they are.
import type { z } from 'zod';
import { clip, literal } from '../text/markdown.ts';
import { Refusal, refuse } from '../text/refusal.ts';
import { tidy } from '../text/typed.ts';

const MOST_MEGABYTES = 5;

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

export function jsonIn(text: string): unknown {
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
