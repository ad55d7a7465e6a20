// A file of monsters, read whole. One that cannot be read is named and left out.

import { OverBudget } from '../../budget.ts';
import type { Contents } from '../../files/contents.ts';
import type { Rulebook } from '../../model/condition.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Sliced } from '../../slices.ts';
import { bold, clip } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { bookIn } from './formats.ts';
import { doesSomething, type ReadMonster, readMonster } from './monster.ts';
import { isBlank, wordsOf } from './reading.ts';

const MOST_UNKNOWN = 100;

export interface Findings {
  format: string;
  /** Each with its place and the cause, as Markdown. */
  leftOut: string[];
  /** Headings and fields that hold something, and mean nothing to the bot. */
  unknown: string[];
  skippedSheets: string[];
  actions: number;
  /** Those of which the bot rolls or applies anything. */
  actionsRun: number;
}

/** Each monster is given to `keep` as it is read, so that a long book is never held twice. */
export function* readBook(
  rules: Rulebook,
  contents: Contents,
  fileName: string,
  keep: (read: ReadMonster) => void,
): Sliced<Findings> {
  const { format, candidates, skipped = [] } = yield* bookIn(contents, fileName);
  const found: Findings = { format, leftOut: [], unknown: [], skippedSheets: skipped, actions: 0, actionsRun: 0 };
  const unknown = new Set<string>();
  for (const candidate of candidates) {
    yield;
    let read: ReadMonster;
    try {
      const given = candidate.fields();
      const fields = 'cells' in given ? given : yield* given;
      yield;
      read = yield* readMonster(rules, fields);
      for (const { heading, column, value } of fields.cells)
        if (!column && unknown.size < MOST_UNKNOWN && !isBlank(value)) unknown.add(heading);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      yield;
      const name = clip(wordsOf(candidate.name), LIMITS.name);
      const cause = error instanceof OverBudget ? 'Its stat block is too long to read.' : error.message;
      found.leftOut.push(`${candidate.place}${name && `, ${bold(name)}`}: ${cause}`);
      continue;
    }
    found.actions += read.actions.length;
    found.actionsRun += read.actions.filter(doesSomething).length;
    keep(read);
  }
  yield;
  return { ...found, unknown: [...unknown].map((heading) => wordsOf(heading.slice(0, LIMITS.name))) };
}
