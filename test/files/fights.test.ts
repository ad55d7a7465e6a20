import { expect, test } from 'vitest';
import { finish } from '../../src/slices.ts';
import { fight, type TestTable } from '../support/table.ts';

function exported() {
  const table = fight({ fallback: () => 2 });
  table.say(
    'admin: /condition define Hexed damage:3 necrotic persistent:true',
    '/add Lurker hp:9 hidden:true initiative:1',
    '/apply hexed on Bob',
    '/apply burning 5 on Orc for 2',
    '/next',
  );
  return { table, file: table.say('/combat export').reply?.file?.text ?? '' };
}

const keptUp = (applications) => ({ on: 'Fog', owed: [], away: { applications: { gone: applications } } });

const moveTo = (table: TestTable, guild: string, channel: string) => Object.assign(table, { guild, channel });

test('an export is for the DM, and an import is refused during a fight', () => {
  const { table, file } = exported();
  expect(table.refused('ann: /combat export')).toMatch(/Only the DM/);
  expect(table.refused(() => table.upload('dm', 'combat import', file))).toMatch(/already running/);
});

test('on another server the fight goes on exactly, with its secrets and its own conditions', () => {
  const { table, file } = exported();
  moveTo(table, 'far', 'cave');
  const { posted } = table.upload('eve', 'combat import', `\ufeff${file}`);
  expect([posted?.pings, /Lurker/.test(JSON.stringify(posted))]).toEqual([['eve'], false]);
  table.say('eve: /combat dm user:dm', '/apply hexed on Cleo');
  table.next(9);
  expect(['Bob', 'Orc', 'Cleo'].map((name) => table.who(name).hp)).toEqual([14, 50, 21]);
  table.say('/endcombat');
  expect(table.condition('Bob', 'hexed')?.stacks).toBe(1);
  expect(table.say('/condition show').text).not.toMatch(/Hexed/);
});

test('a clash with a character or a definition becomes a copy for that fight, and neither is overwritten', () => {
  const { table, file } = exported();
  table.say('/damage 5 to Bob', '/endcombat', 'admin: /condition edit hexed damage:9');
  table.say('/combat dm user:ann');
  expect(table.upload('ann', 'combat import', file).publicText).toMatch(/Bob is a copy for this fight/);
  table.say('/next', '/next', '/next', 'ann: /edit Bob ac:1', 'ann: /next');
  expect(table.who('Bob').hp).toBe(17);
  expect(table.say('ann: /character list').text.match(/Bob/g)).toHaveLength(1);
  table.say('/endcombat', '/combat start', 'ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ hp: 15, ac: 12 });
  expect(table.condition('Bob', 'hexed')?.dice).toBe('9');
});

test('an export is of version 2', () => {
  expect(JSON.parse(exported().file)).toMatchObject({ format: 'turniquet-fight', version: 2 });
});

test('a file sets no term that only the bot sets', () => {
  const { table, file } = exported();
  const game = JSON.parse(file);
  Object.assign(game.conditions[0], { dmClears: true, stacks: { max: 2, becomes: 'doomed' } });
  moveTo(table, 'far', 'cave').upload('dm', 'combat import', JSON.stringify(game));
  const [{ dmClears, stacks }] = JSON.parse(table.stored()).fight.imported;
  expect([dmClears, stacks]).toEqual([undefined, { max: 2 }]);
});

test('an import is one undo, which brings the party back', () => {
  const { table, file } = exported();
  table.say('/endcombat');
  const before = table.stored();
  table.upload('dm', 'combat import', file);
  table.say('/undo');
  expect(table.stored()).toBe(before);
});

test.each([
  [
    (game) => {
      game.version = 3;
    },
    /format version 3, from a newer Turniquet/,
  ],
  [
    (game) => {
      game.version = 0;
    },
    /field version is wrong/,
  ],
  [
    (game) => {
      game.fight.vacated = [{ id: 'gone' }];
    },
    /fight\.vacated\[0\]\.place/,
  ],
  [
    (game) => {
      game.fight.departed = [{ id: 'gone', durations: [], exhaustion: { levels: 1, gained: ['odd'] } }];
    },
    /fight\.departed\[0\]\.exhaustion\.gained/,
  ],
  [
    (game) => {
      game.creatures[1].concentration = keptUp([{ condition: 'downed' }]);
    },
    /Downed goes by/,
  ],
  [
    (game) => {
      for (const creature of game.creatures) creature.concentration = keptUp(Array(20).fill({ condition: 'wet' }));
    },
    /more than one character can have/,
  ],
  [
    (game) => {
      game.format = 'other';
    },
    /not a file from \/combat export/,
  ],
  [
    (game) => {
      game.creatures[1].hp = -4;
    },
    /creatures\[1\]\.hp/,
  ],
  [
    (game) => {
      game.creatures[1].hp = 61;
    },
    /creatures\[1\], Orc: hp is above/,
  ],
  [
    (game) => {
      game.creatures[1].life = 'dying';
    },
    /does not go with 60 hp/,
  ],
  [
    (game) => {
      game.creatures[1].name = 'BOB';
    },
    /same id or name/,
  ],
  [
    (game) => {
      game.creatures[1].applications[0].amount = '9999d6';
    },
    /applications\[0\]\.amount.*expected dice/,
  ],
  [
    (game) => {
      game.creatures[2].seat = undefined;
    },
    /seat is missing/,
  ],
  [
    (game) => {
      game.conditions = [];
    },
    /“hexed” is neither built in nor in the file/,
  ],
  [
    (game) => {
      game.conditions[0].implies = ['hexed'];
    },
    /would loop/,
  ],
  [
    (game) => {
      game.fight.turn.pending = ['nobody'];
    },
    /fight\.turn/,
  ],
])('a faulty file is refused whole, naming the field: %#', (spoil, cause) => {
  const { table, file } = exported();
  const game = JSON.parse(file);
  spoil(game);
  moveTo(table, 'far', 'cave');
  expect(table.refused(() => table.upload('dm', 'combat import', JSON.stringify(game)))).toMatch(cause);
  expect(table.say('ann: /character list').text).toMatch(/None yet/);
});

/** Each of the creatures has the first of a chain of conditions. */
function chainedFight(creatures: number, conditions: number, fields = {}) {
  const game = JSON.parse(exported().file);
  const ids = Array.from({ length: conditions }, (_, n) => `c${n}`);
  game.fight = { id: 'f', round: 0, vacated: [] };
  game.conditions = ids.map((id, n) => ({ id, name: `Curse ${n}`, emoji: '🔸', implies: ids.slice(n + 1, n + 11) }));
  game.creatures = Array.from({ length: creatures }, (_, n) => ({
    ...{ ...game.creatures[1], id: `m${n}`, name: `Foe ${n}`, applications: [{ condition: 'c0' }] },
    ...fields,
  }));
  return JSON.stringify(game);
}

test('a game that is too much for one table is refused', () => {
  const table = moveTo(fight(), 'far', 'cave');
  const refusal = (file) => table.refused(() => table.upload('dm', 'combat import', file));
  expect(refusal(chainedFight(250, 200))).toMatch(/more work than I do/);
  expect(refusal(chainedFight(250, 1, { sheet: { maxHp: 60, notes: Array(20).fill('x'.repeat(400)) } }))).toMatch(
    /1.25 MB/,
  );
});

test('an import is read in slices, and yields to a fight that starts meanwhile', () => {
  const table = moveTo(fight(), 'far', 'cave');
  const upload = { name: 'file', bytes: Buffer.from(chainedFight(20, 30)) };
  const input = { via: 'command', command: 'combat import', options: { file: 'file' }, upload } as const;
  const { work } = table.app.begin({ ...table.caller('dm'), id: '987654321', input });
  for (let slice = 0; slice < 50; slice++) expect(work.next().done).toBe(false);
  table.say('/combat start');
  expect(finish(work).message.content).toMatch(/already running/);
});
