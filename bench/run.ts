// Times each command through Discord, beside a bare bot, and through the terminal. Usage: npm run bench [-- pattern]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../test/support/process.ts';
import { bestiaries, CASES, type Case, fightOf } from './cases.ts';
import { discordFront, type Front, terminalFront } from './fronts.ts';

const SIZES = [12, 100];
const RUNS = 60;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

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
async function medians(runs: [Front, Case][]): Promise<number[]> {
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

const cases = CASES.filter(({ line }) => new RegExp(process.argv[2] ?? '').test(line));
const rows = cases.map(({ line }) => [`\`${line}\``]);
const floor = await discordFront('floor');
for (const size of SIZES) {
  const fronts = [await discordFront('turniquet'), terminalFront()] as const;
  for (const front of fronts) {
    for (const line of fightOf(size)) await front.say(line);
    await front.rest();
  }
  const folder = scratchFolder();
  process.env.INIT_CWD = folder.path;
  for (const [name, text] of Object.entries(bestiaries(size))) writeFileSync(join(folder.path, name), text);
  for (const line of ['/combat export', 'keep fight.json', 'ann: /character export', 'keep character.json'])
    await fronts[1].say(line);
  // Both bots get hot before anything is timed.
  for (let run = 0; run < 8; run++)
    await medians([
      [fronts[0], { line: '/next' }],
      [floor, { line: '/next' }],
    ]);
  for (const [index, one] of cases.entries()) {
    const [discord = 0, bare = 0] = await medians([
      [fronts[0], one],
      [floor, { line: '/next' }],
    ]);
    const [terminal = 0] = await medians([[fronts[1], one]]);
    rows[index]?.push(`${(discord / bare).toFixed(1)}x`, terminal.toFixed(2));
  }
  for (const front of fronts) await front.close();
  folder.remove();
}
await floor.close();

const heads = ['Command', ...SIZES.flatMap((size) => [`Discord, ${size}`, `Terminal ms, ${size}`])];
for (const row of [heads, heads.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
