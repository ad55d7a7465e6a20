import type { Case } from './cases.ts';
import type { Front } from './fronts.ts';

const RUNS = 60;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

async function timeOnce(front: Front, { line, before = [], after = [] }: Case): Promise<number> {
  const start = front.undoable();
  for (const step of before) await front.say(step);
  const began = performance.now();
  await front.say(line);
  const took = performance.now() - began;
  for (const step of after) await front.say(step);
  while (front.undoable() > start) await front.say('/undo');
  return took;
}

/** The fronts take turns, so that all meet the same state of the machine. */
export async function medians(runs: [Front, Case][]): Promise<number[]> {
  const times: number[][] = runs.map(() => []);
  const count = runs[0]?.[1].runs ?? RUNS;
  for (let run = -Math.ceil(count / 3); run < count; run++) {
    for (const [index, [front, one]] of runs.entries()) {
      const took = await timeOnce(front, one);
      if (run >= 0) times[index]?.push(took);
    }
  }
  for (const [front] of runs) await front.rest();
  return times.map(median);
}

export function printTable(heads: string[], rows: string[][]): void {
  for (const row of [heads, heads.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}
