// What a host needs to know: start-up, a large database, capacity and memory. Usage: npm run bench:scale [-- pattern]
import { seededRoller } from '../src/dice/rollers.ts';
import { DiscordClient, USERS } from '../test/support/discord-client.ts';
import { GUILD } from '../test/support/discord-server.ts';
import { TestTable } from '../test/support/table.ts';
import { fightOf } from './cases.ts';
import { type BotFront, discordFront } from './fronts.ts';
import { median, medians, printTable } from './timing.ts';

const [ENCOUNTERS, HISTORY, SOAK, LANES, SERVERS] = [100_000, 10_000, 200_000, 20, 2500];
const FIRST_CHANNEL = 700_000_000_000_000_000n;
const PLAY = ['/damage 1d4 fire to Ogre', '/next', '/attack Ogre by:Bob12 damage:1d4', '/next', '/heal 5 to Ogre'];

const rows: string[][] = [];
const times = (ours: number, other: number): string => `${(ours / other).toFixed(2)}x`;
const withIds = (line: string): string =>
  line.replace(/^(?:(\w+): )?/, (_, user: keyof typeof USERS = 'dm') => `${USERS[user]}: `);

/** Starts fights in some channels, and plays on in the first. */
function filled(path: string, fights: number, commands: number): TestTable {
  const table = new TestTable({ path, fallback: seededRoller('scale'), srd: true });
  table.guild = GUILD;
  table.now = Date.now();
  const { store, storageLimits } = table.app.services;
  // One user starts every fight here.
  storageLimits.user = storageLimits.server;
  store.write(() => {
    for (let index = fights - 1; index >= 0; index--) {
      table.channel = String(FIRST_CHANNEL + BigInt(index));
      const lines =
        index < LANES
          ? fightOf(12).filter((line) => index === 0 || !/Bob|Cleo/.test(line))
          : ['/combat start', '/add Wolf count:4', '/next'];
      table.say(...lines.map(withIds));
      store.outbox.deleteDelivered();
      store.outbox.delivered.clear();
    }
  });
  for (let count = 0; count < commands; count++) {
    // Nobody must die of so long a fight.
    table.say(
      withIds(
        count % 500 ? `${PLAY[count % PLAY.length]}${count % 5 === 2 ? ' force:true' : ''}` : '/heal 5000 to all',
      ),
    );
  }
  return table;
}

const botWith = (fights: number, commands = 0, look?: (table: TestTable) => void): Promise<BotFront> =>
  discordFront('turniquet', (path) => {
    const table = filled(path, fights, commands);
    look?.(table);
    table.app.services.store.close();
    return table.channel;
  });

async function startUp(): Promise<void> {
  const taken = { turniquet: [] as number[], floor: [] as number[] };
  for (let run = 0; run < 9; run++) {
    for (const bot of ['turniquet', 'floor'] as const) {
      const front = await discordFront(bot);
      taken[bot].push(front.startUpMs);
      await front.close();
    }
  }
  const [ours, bare] = [median(taken.turniquet), median(taken.floor)];
  rows.push(['Start-up', `${ours.toFixed(0)} ms, ${times(ours, bare)} the bare bot's`]);
}

/** In long runs the bare bot's few lines stay in the processor's caches, which is the hardest comparison. */
async function longRuns(): Promise<void> {
  const [ours, bare] = [await botWith(1), await discordFront('floor')];
  const run = async (front: BotFront, line: string): Promise<number> => {
    const taken: number[] = [];
    for (let count = 0; count < 150; count++) {
      const began = performance.now();
      await front.say(line);
      taken.push(performance.now() - began);
    }
    return median(taken);
  };
  for (let batch = 0; batch < 15; batch++) for (const front of [ours, bare]) await run(front, '/next');
  for (const line of ['/next', 'press Next']) {
    const ratios: number[] = [];
    for (let batch = 0; batch < 9; batch++) ratios.push((await run(ours, line)) / (await run(bare, '/next')));
    rows.push([`\`${line}\`, 150 times in a row`, `${times(median(ratios), 1)} the bare bot's time`]);
  }
  await Promise.all([ours.close(), bare.close()]);
}

async function largeFile(): Promise<void> {
  const large = await botWith(ENCOUNTERS, HISTORY);
  const small = await botWith(1);
  for (let run = 0; run < 8; run++) await medians([small, large].map((front) => [front, { line: '/next' }]));
  for (const line of ['/next', '/damage 1d4 fire to Ogre', '/status']) {
    const [onEmpty = 0, onLarge = 0] = await medians([small, large].map((front) => [front, { line, runs: 600 }]));
    rows.push([`\`${line}\` on the large file`, `${times(onLarge, onEmpty)} its time on an empty one`]);
  }
  await Promise.all([large.close(), small.close()]);
}

async function historySize(): Promise<void> {
  const front = await botWith(1, HISTORY, ({ app }) => {
    const client = app.services.store.db.$client;
    const one = (query: string): number => Number(client.prepare(query).pluck().get());
    const bytes =
      one("select sum(pgsize) from dbstat where name like 'history%'") / one('select count(*) from history');
    rows.push(['History on disk, with its index', `${bytes.toFixed(0)} bytes a command`]);
  });
  await front.close();
}

/** Returns commands a second. */
async function load({ server }: BotFront, commands: number): Promise<number> {
  const began = performance.now();
  const lanes = Array.from({ length: LANES }, async (_, lane) => {
    const client = new DiscordClient(server, String(FIRST_CHANNEL + BigInt(lane)));
    for (let count = 0; count < commands / LANES; count++) {
      const { private: refused, text } = await client.slash('dm', 'next');
      if (refused) throw new Error(text);
      server.calls.length = 0;
    }
  });
  await Promise.all(lanes);
  return (1000 * commands) / (performance.now() - began);
}

async function memory(): Promise<void> {
  const [ours, bare] = [await botWith(LANES), await discordFront('floor')];
  const report = (when: string, used: number, floor: number): number =>
    rows.push([`Memory, ${when}`, `${used.toFixed(0)} MB, ${times(used, floor)} the bare bot's`]);
  report('idle', ours.megabytes(), bare.megabytes());
  const rates: number[] = [];
  const [used, floor]: [number[], number[]] = [[], []];
  // Memory rises and falls with each collection, so one reading says little.
  for (let done = SOAK / 100; done <= SOAK; done += SOAK / 100) {
    rates.push(await load(ours, SOAK / 100));
    await load(bare, SOAK / 100);
    used.push(ours.megabytes());
    floor.push(bare.megabytes());
    if (done % (SOAK / 4) === 0)
      report(`median up to ${done.toLocaleString('en')} commands`, median(used.slice(-25)), median(floor.slice(-25)));
  }
  report('highest', Math.max(...used), Math.max(...floor));
  rows.push([`Turns a second, ${LANES} channels at once`, median(rates).toFixed(0)]);
  await Promise.all([ours.close(), bare.close()]);
}

async function manyServers(): Promise<void> {
  const [ours, bare] = [
    await discordFront('turniquet', undefined, SERVERS),
    await discordFront('floor', undefined, SERVERS),
  ];
  // Its answer shows that the servers before it have arrived.
  await ours.say('/help');
  const used = ours.megabytes();
  rows.push([
    `Memory, idle in ${SERVERS.toLocaleString('en')} servers`,
    `${used.toFixed(0)} MB, ${times(used, bare.megabytes())} the bare bot's`,
  ]);
  await Promise.all([ours.close(), bare.close()]);
}

for (const measure of [startUp, longRuns, largeFile, historySize, manyServers, memory])
  if (new RegExp(process.argv[2] ?? '', 'i').test(measure.name)) await measure();
printTable(['Measure', 'Figure'], rows);
