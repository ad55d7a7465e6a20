// Times each command through Discord, beside a bare bot, and through the terminal. Usage: npm run bench [-- pattern]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from '../src/on-demand.ts';
import { scratchFolder } from '../test/support/process.ts';
import { bestiaries, CASES, fightOf } from './cases.ts';
import { discordFront, terminalFront } from './fronts.ts';
import { medians, printTable } from './timing.ts';

const SIZES = [12, 100];

const cases = CASES.filter(({ line }) => new RegExp(process.argv[2] ?? '').test(line));
const rows = cases.map(({ line }) => [`\`${line}\``]);
await loadAll();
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
printTable(heads, rows);
