// What a map costs: its picture, a move, and memory. Usage: npm run bench:map
import type { MapView } from '../src/view/map/map-view.ts';
import { Pictures } from '../src/view/map/picture.ts';
import { TestTable } from '../test/support/table.ts';
import { discordFront } from './fronts.ts';
import { mapFile } from './map-files.ts';
import { printTable } from './timing.ts';

const RUNS = 60;

function tableOn(file: string, creatures: number): TestTable {
  const table = new TestTable({ fallback: () => 1 });
  table.say('/combat start', 'ann: /join Bob hp:40 initiative:30');
  table.upload('dm', 'map import', file);
  table.say('/map fog action:reveal', '/map place Bob at:B2');
  for (let left = creatures - 1; left > 0; left -= 50)
    table.say(`/add Foe ${'abcde'[Math.floor(left / 50)]} count:${Math.min(50, left)} hp:9 initiative:${left % 20}`);
  table.say('/map place enemies at:R13', '/next');
  return table;
}

/** Milliseconds a run: of CPU in all threads, and of the main thread. */
async function costOf(work: () => unknown): Promise<string[]> {
  for (let run = 0; run < RUNS; run++) await work();
  const [cpu, loop] = [process.cpuUsage(), performance.eventLoopUtilization()];
  for (let run = 0; run < RUNS; run++) await work();
  const { user, system } = process.cpuUsage(cpu);
  return [(user + system) / 1000, performance.eventLoopUtilization(loop).active].map((ms) => (ms / RUNS).toFixed(1));
}

const rows: string[][] = [];
for (const [name, file, creatures] of [
  ['20×15, 12 creatures', mapFile(20, 15, 20, false), 12],
  ['20×15 over art', mapFile(20, 15, 20, true), 12],
  ['100×100 over art, 250 creatures, 5,000 walls', mapFile(100, 100, 5000, true), 250],
] as const) {
  const table = tableOn(file, creatures);
  const pictures = new Pictures((id) => table.app.services.store.maps.bytes(id));
  for (const [what, view] of [
    ["The card's picture", table.card.reply?.map],
    ['`/map show`', table.say('/map show').reply?.map],
  ] as [string, MapView][]) {
    const { bytes } = await pictures.draw(view);
    rows.push([name, what, ...(await costOf(() => pictures.draw(view))), (bytes.length / 1000).toFixed(0)]);
  }
  let turn = 0;
  rows.push([name, '`/move`', ...(await costOf(() => table.say(`/move ${turn++ % 2 ? 'B2' : 'G6'} force:true`))), '']);
}
printTable(['Map', 'What', 'CPU ms', 'Main thread ms', 'kB'], rows);

const bot = await discordFront('turniquet');
async function megabytesAfterTurns(): Promise<number> {
  for (let turn = 0; turn < 500; turn++) await bot.say('/next');
  return bot.megabytes();
}
for (const line of ['/combat start', '/add Foe count:12 hp:9']) await bot.say(line);
const before = await megabytesAfterTurns();
for (const line of ['/map new 20x15', '/map place enemies at:J8']) await bot.say(line);
console.log(
  `\n500 turns with a map take ${((await megabytesAfterTurns()) - before).toFixed(0)} MB more than 500 without.`,
);
await bot.close();
