// Fights at the edge of the limits, each heavy in its own way, as files to import.

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

interface Shape {
  creatures?: number;
  creature?: (index: number) => object;
  conditions?: object[];
  fight?: object;
  settings?: object;
}

/** The first two are ann's and cy's. */
function file({ creatures = 250, creature, conditions = [], fight, settings }: Shape): string {
  return JSON.stringify({
    format: 'turniquet-fight',
    version: 1,
    settings,
    fight: { id: 'f', round: 0, vacated: [], ...fight },
    conditions,
    creatures: times(creatures, (arrival) => ({
      ...{ id: `m${arrival}`, name: `Foe ${arrival + 1}`, side: 'enemies', group: 'Foe', arrival, life: 'up' },
      ...{ sheet: { maxHp: 99_999 }, hp: 99_999, tempHp: 0, track: 0, applications: [] },
      seat: { place: { initiative: 10, bonus: 0, arrival: 0 }, lastRound: 0 },
      ...creature?.(arrival),
      ...[
        { name: 'Bob', owner: 'ann', hidden: false },
        { name: 'Cleo', owner: 'cy', hidden: false },
      ][arrival],
    })),
  });
}

const chained = (count: number, fields: object): object[] =>
  times(count, (index) => ({
    ...{ id: `c${index}`, name: `Curse ${index}`, emoji: '🔸', ...fields },
    implies: times(Math.min(10, count - index - 1), (step) => `c${index + step + 1}`),
  }));

const cursed = (): object => ({ applications: [{ condition: 'c0' }] });
const holding = (count: number, application: (index: number, bearer: number) => object) => (bearer: number) => ({
  applications: times(count, (index) => application(index, bearer)),
});
const ongoing = (amount: string): object => ({ ongoing: { amount, type: 'fire', when: 'turn-start' } });
const MODIFIERS = times(8, () => ({ on: times(60, () => ['attack', 'check', 'will']), effect: 'advantage' }));
const DICE_MODIFIERS = times(8, () => ({ on: [['attack'], ['save']], effect: { dice: '-1d4' } }));
const BUILT_IN = ['poisoned', 'burning', 'blessed', 'slowed', 'restrained', 'bleeding', 'wet', 'weakened'];

export const HEAVY_FIGHTS: Record<string, string> = {
  '250 creatures under 8 conditions': file({
    creature: holding(8, (index) => ({ condition: BUILT_IN[index], expiry: { kind: 'rounds', left: 9, given: 9 } })),
  }),
  '250 players': file({ creature: (index) => ({ owner: `user${index}`, side: 'party' }) }),
  '248 hidden creatures': file({ creature: () => ({ hidden: true }) }),
  '80 under 60 implied conditions that roll 200 dice': file({
    creatures: 80,
    creature: cursed,
    conditions: chained(60, ongoing('200d2')),
  }),
  '250 under 20 implied conditions': file({ creature: cursed, conditions: chained(20, ongoing('1')) }),
  '12 under 200 implied conditions': file({ creatures: 12, creature: cursed, conditions: chained(200, ongoing('1')) }),
  '250 under 2,880 kinds of roll': file({ creature: cursed, conditions: chained(6, { modifiers: MODIFIERS }) }),
  '250 under 100 penalty dice': file({ creature: cursed, conditions: chained(12, { modifiers: DICE_MODIFIERS }) }),
  '1 MB of grips and concentration': file({
    creature: (bearer) => ({
      concentration: { on: 'a spell', owed: times(100, () => 10) },
      ...holding(30, (index) => ({ condition: 'grappled', source: `m${(bearer + index) % 250}`, concentration: true }))(
        bearer,
      ),
    }),
  }),
  '1 MB of saves and durations': file({
    creature: holding(24, (index) => ({
      condition: BUILT_IN[index % 8],
      save: { kind: 'will', dc: 99 },
      expiry: { kind: 'rounds', left: 9, given: 9, at: 'm9' },
    })),
  }),
  '1 MB of different dice': file({
    creature: holding(30, (index, bearer) => ({ condition: 'burning', amount: `200d${300 + bearer}kh${index + 50}` })),
  }),
  '80 stacks of 200 dice': file({
    creature: holding(20, (index) => ({
      condition: 'bleeding-token',
      stacks: 4,
      amount: `${200 - index}d${2 + index}kh1`,
    })),
  }),
  '1 MB of sheets': file({
    creature: () => ({ sheet: { maxHp: 99_999, notes: times(9, () => `fire ${'*'.repeat(390)}`) } }),
  }),
  'long names with accents': file({
    creature: (index) => ({ name: `${'é to '.repeat(11)}${index}`, group: `${'ü on '.repeat(11)}${index}` }),
  }),
  '2,000 empty seats and 250 sides': file({
    settings: { order: 'sides' },
    creature: (arrival) => ({
      ...{ side: `side ${arrival}`, group: undefined },
      seat: { place: { initiative: 1, bonus: 0, arrival }, lastRound: 0 },
    }),
    fight: {
      vacated: times(2000, (arrival) => ({
        id: `v${arrival}`,
        place: { initiative: 5, bonus: 0, arrival },
        lastRound: 0,
      })),
    },
  }),
};

const LONG_LIST = times(600, (index) => `f ${1 + (index % 9)}0`).join();

/** Played in this order on each of those. Many are refused, and a refusal must be quick too. */
export const HEAVY_LINES = [
  ...['/status', '/next', '/status', '/status json:true', '/status Bob', 'ann: /status', '/combat export'],
  ...[
    '/attack Cleo by:Bob total:14 damage:5 distance:5',
    '/damage 3',
    '/damage 1 to everyone',
    '/heal 200d6 to everyone',
  ],
  ...['/cast everyone save:reflex 14 damage:200d6 fire by:Bob force:true somatic:true', '/undo', '/redo'],
  ...['/attack everyone damage:100d6 by:Bob force:true', '/attack everyone damage:100d6 by:Bob force:true distance:5'],
  ...['/influence intimidate target:everyone by:Bob force:true outnumbered:false'],
  ...['/apply dazed on everyone', '/undo', '/apply wet on everyone for 2', '/clear wet from everyone'],
  ...[
    '/initiative everyone',
    '/undo',
    '/initiative enemies after:Bob',
    '/undo',
    '/edit everyone initiative:3',
    '/undo',
  ],
  ...[`/damage 1 target:${LONG_LIST}`, `/damage ${'é to '.repeat(780)}`, `/apply ${'wet, '.repeat(780)}`],
  ...[`/status ${'é'.repeat(3900)}`, '/do action by:Bob', '/aid help target:Cleo by:Bob', '/reaction enemies'],
  ...['cy: /react use Shield', '/next', '/next', '/undo', '/catchup', 'ann: /catchup', '/combat log', 'ann: /myturns'],
  ...[
    'ann: /combat log file:true',
    '/combat log file:true',
    '/damage 99999 to everyone',
    '/undo',
    'ann: /character list',
  ],
  ...['/remove enemies', '/undo', '/endcombat confirm:true', '/rest long', '/undo', '/combat start', '/undo', '/undo'],
];
