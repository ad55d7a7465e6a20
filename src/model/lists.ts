// Lists and records that are read only up to their first fault.
// Zod would describe every one, and a small file can hold enough to fill the memory.
// They are built on first use, which keeps that work out of start-up.

import * as z from 'zod';
import { spend } from '../budget.ts';

const PART_COST = 3;

const CONTENTS = z.registry<{ key?: object; item: object }>();

/** What a schema that was made here holds, refined or not. */
export const contentsOf = (schema: z.core.$ZodType): { key?: z.ZodType; item: z.ZodType } | undefined =>
  CONTENTS.get(schema) as ReturnType<typeof contentsOf>;

function parsePart<T>(schema: z.ZodType<T>, value: unknown, key: PropertyKey, context: z.RefinementCtx): T {
  spend(PART_COST);
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) context.addIssue({ code: 'custom', message: issue.message, path: [key, ...issue.path] });
  return data as T;
}

export function some<T>(item: z.ZodType<T>, most: number, fewest = 0): z.ZodType<T[]> {
  const list = z.lazy(() =>
    z
      .array(z.unknown())
      .min(fewest)
      .max(most)
      .transform((values, context) => {
        const items: T[] = [];
        for (const [index, value] of values.entries()) {
          items.push(parsePart(item, value, index, context));
          if (context.issues.length) return z.NEVER;
        }
        return items;
      }),
  );
  CONTENTS.add(list, { item });
  return list;
}

export function someByKey<T>(key: z.ZodType<string>, item: z.ZodType<T>, most: number): z.ZodType<Record<string, T>> {
  const record = z.lazy(() =>
    z
      .record(z.string(), z.unknown())
      .refine((values) => Object.keys(values).length <= most, { error: `expected at most ${most} fields` })
      .transform((values, context) => {
        const entries: [string, T][] = [];
        for (const [name, value] of Object.entries(values)) {
          entries.push([parsePart(key, name, name, context), parsePart(item, value, name, context)]);
          if (context.issues.length) return z.NEVER;
        }
        return Object.fromEntries(entries);
      }),
  );
  CONTENTS.add(record, { key, item });
  return record;
}
