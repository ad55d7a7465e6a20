// The longest that anything inside the limits holds the process. Usage: npm run bench:worst [-- pattern]

import { join } from 'node:path';
import { pino } from 'pino';
import type { App } from '../src/app/app.ts';
import { type Answer, type Input, localRequestId } from '../src/app/request.ts';
import { assemble } from '../src/assemble.ts';
import { eraseSome } from '../src/history/erase.ts';
import { loadAll } from '../src/on-demand.ts';
import { Lines } from '../src/terminal/line.ts';
import { DAY } from '../src/timers/clock.ts';
import type { Message } from '../src/view/message.ts';
import { fullBooks } from '../test/bestiary/samples.ts';
import { beyondWizard, foundry, large } from '../test/characters/samples.ts';
import { HEAVY_BESTIARIES } from '../test/files/heavy-bestiaries.ts';
import { scratchFolder } from '../test/support/process.ts';
import { HEAVY_FIGHTS, HEAVY_LINES } from './heavy-fights.ts';
import { mapFile } from './map-files.ts';
import { printTable } from './timing.ts';

interface Stretch {
  ms: number;
  what: string;
}

/** A table on a database file, which notes each stretch of work that nothing can come between. */
class TimedTable {
  readonly stretches: Stretch[] = [];
  readonly app: App;
  now = Date.now();
  #latest?: Message;
  readonly #folder = scratchFolder();
  readonly #lines: Lines;

  constructor() {
    this.app = assemble(join(this.#folder.path, 'bot.db'), pino(), { now: () => this.now });
    this.#lines = new Lines(this.app.services.commands);
  }

  time<T>(what: string, work: () => T): T {
    const began = performance.now();
    const result = work();
    this.stretches.push({ ms: performance.now() - began, what });
    return result;
  }

  send(what: string, userId: string, input: Input): void {
    const caller = { guildId: 'guild', channelId: 'table', userId, managesServer: true, roleIds: [], botCanPost: true };
    let answer = this.time(what, () => this.app.begin({ ...caller, id: localRequestId(), input }));
    for (const work = answer.kind === 'working' && answer.work; work && answer.kind === 'working'; )
      answer = (this.time(what, () => work.next()).value as Answer | undefined) ?? answer;
    this.#latest = 'message' in answer ? answer.message : undefined;
    if (answer.kind === 'refusal') for (const one of this.stretches) if (one.what === what) one.what += ', refused';
  }

  say(line: string): void {
    const [, user = 'dm', typed = ''] = /^(?:(\w+): )?(.*)$/.exec(line) ?? [];
    this.send(`\`${line.slice(0, 40)}\``, user, { via: 'command', ...this.#lines.read(typed) });
  }

  /** The control of this label on the latest answer. */
  press(userId: string, label: RegExp): void {
    for (const row of this.#latest?.rows ?? []) {
      const action = Array.isArray(row) ? row.find((button) => label.test(button.label))?.action : row.action;
      const choice = Array.isArray(row) ? undefined : row.choices.find((one) => label.test(one.label));
      if (!action || !(Array.isArray(row) || choice)) continue;
      const values = choice && [choice.value];
      this.send(`Act: ${label.source}`, userId, { via: 'control', action, values, fromPrivate: true });
      return;
    }
    throw new Error(`No control ${label} on ${JSON.stringify(this.#latest).slice(0, 600)}`);
  }

  upload(command: string, name: string, file: string | Uint8Array): void {
    const upload = { name, bytes: Buffer.from(file) };
    this.send(`\`/${command}\``, 'dm', { via: 'command', command, options: { file: name }, upload });
  }

  close(): void {
    this.app.services.store.close();
    this.#folder.remove();
  }
}

function playHeavyFight(table: TimedTable, file: string): void {
  table.upload('combat import', 'fight.json', file);
  if (table.stretches.some(({ what }) => what.endsWith('refused'))) throw new Error('The fight was not imported');
  for (const line of [...HEAVY_LINES, '/pace deadline:1 hour']) table.say(line);
  table.now += DAY / 24;
  table.time('a deadline', () => table.app.wake('guild', 'table'));
  table.time('the board', () => table.app.board('guild', 'table'));
  table.send('`/forget`', 'ann', { via: 'control', action: 'forget?confirm=true', fromPrivate: true });
  while (table.time('an erasure', () => eraseSome(table.app.services.store)));
}

/** A wizard who is up, and 249 monsters with long stat blocks. */
function playCrowd(table: TimedTable, map?: string): void {
  table.say('/combat start');
  table.say(
    'ann: /join Mira class:wizard 20 abilities:8 14 14 20 12 10 hp:9000 initiative:30 spells:Fireball, Web, Meteor Swarm',
  );
  for (const [index, kind] of ['Mage', 'Lich', 'Adult Red Dragon', 'Kobold', 'Knight'].entries())
    table.say(`/add ${kind} count:${index ? 50 : 49} hp:900 initiative:${20 - index}`);
  if (map) {
    table.upload('map import', 'map.dd2vtt', map);
    for (const [kind, at] of Object.entries({
      mages: 'BE50',
      liches: 'AK50',
      dragons: 'T20',
      kobolds: 'AU60',
      knights: 'AU40',
    }))
      table.say(`/map place ${kind} at:${at}`);
    for (const line of ['/map place Mira at:AU50', '/map fog action:reveal', '/map darkness 60']) table.say(line);
  }
  table.say('/next');
  table.say('ann: /act');
  table.press('ann', /Fireball/);
  table.press('ann', map ? /^At / : /Mage 1$/);
  const lines = ['ann: /cast web at BA50 dc:15', 'ann: /move AP45', '/map show', '/next', '/move toward Mira by mages'];
  for (const line of map ? lines : ['/next']) table.say(line);
  table.say('/act');
  table.press('dm', /Dagger/);
  for (const line of ['/attack Mira with dagger by mages', '/next', '/undo', '/combat export']) table.say(line);
}

const trials: [string, (table: TimedTable) => void][] = [
  ['250 monsters with long stat blocks', (table) => playCrowd(table)],
  ['The same on 100×100 with 5,000 walls', (table) => playCrowd(table, mapFile(100, 100, 5000, true))],
  ...Object.entries(HEAVY_FIGHTS).map(([name, file]): (typeof trials)[number] => [
    name,
    (table) => playHeavyFight(table, file),
  ]),
  ...Object.entries({ 'D&D Beyond': beyondWizard, Foundry: foundry }).map(([tool, sheet]): (typeof trials)[number] => [
    `A 10 MB sheet from ${tool}`,
    (table) => table.upload('character import', 'sheet.json', large(sheet(), 10_000_000)),
  ]),
  ...Object.entries(fullBooks()).map(([format, file]): (typeof trials)[number] => [
    `2,000 monsters in ${format}`,
    (table) => table.upload('bestiary import', 'monsters', file),
  ]),
  ...HEAVY_BESTIARIES.map(([name, file]): (typeof trials)[number] => [
    `A bestiary: ${name}`,
    (table) => {
      table.upload('bestiary import', 'monsters', file());
      for (const line of ['/bestiary show', '/bestiary show tod', '/combat start', '/add Tood']) table.say(line);
    },
  ]),
];

await loadAll();
const rows: string[][] = [];
for (const [name, play] of trials.filter(([title]) => new RegExp(process.argv[2] ?? '').test(title))) {
  const table = new TimedTable();
  play(table);
  table.close();
  const longest = table.stretches.toSorted((a, b) => b.ms - a.ms);
  // With a pattern, the runners-up are shown too.
  for (const { ms, what } of longest.slice(0, process.argv[2] ? 6 : 1)) rows.push([name, ms.toFixed(0), what]);
}
printTable(['Case', 'Longest stretch, ms', 'In'], rows);
