// No command, timer or reader makes another server wait, and nobody fills the disk.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Queue } from '../../src/app/queue.ts';
import { fight, TestTable } from '../support/table.ts';

const TOO_MUCH = /more work than I do/;

/** Each condition implies the next ten, and rolls 200 dice as a turn starts. */
function heavyFight(creatures: number, conditions: number): string {
  const ids = Array.from({ length: conditions }, (_, index) => `c${index}`);
  return JSON.stringify({
    format: 'turniquet-fight',
    version: 1,
    fight: { id: 'f', round: 0, vacated: [] },
    conditions: ids.map((id, index) => ({
      ...{ id, name: `Curse ${index}`, emoji: '🔸', implies: ids.slice(index + 1, index + 11) },
      ongoing: { amount: '200d2', type: 'fire', when: 'turn-start' },
    })),
    creatures: Array.from({ length: creatures }, (_, arrival) => ({
      ...{ id: `m${arrival}`, name: `Foe ${arrival + 1}`, side: 'enemies', group: 'Foe', arrival, life: 'up' },
      ...{ sheet: { maxHp: 99999 }, hp: 99999, tempHp: 0, track: 0 },
      seat: { place: { initiative: 10, bonus: 0, arrival: 0 }, lastRound: 0 },
      applications: [{ condition: 'c0' }],
    })),
  });
}

function crowd(): TestTable {
  const table = fight({ fallback: () => 2 });
  for (const name of 'ABCD') table.say(`/add Kobold ${name} count:50 hp:9000 abilities:dex 14`);
  table.say('/add Rat count:47 hp:9000');
  return table;
}

describe('the budget of work', () => {
  test('refuses a turn that is too heavy, and leaves the DM a way out', () => {
    const table = new TestTable({ fallback: () => 1 });
    table.upload('dm', 'combat import', heavyFight(250, 20));
    expect(table.refused('/next')).toMatch(TOO_MUCH);
    table.say('/endcombat', '/undo', '/remove Foe');
    expect(table.order).toEqual([]);
  });

  test('is above the largest realistic fight', () => {
    const table = crowd();
    table.say(...['poisoned', 'burning', 'blessed', 'slowed', 'prone'].map((id) => `/apply ${id} on everyone for 9`));
    table.say('/next', '/attack Cleo total:15 damage:5', '/cast enemies save:reflex 15 damage:20d6 fire + 20d6 cold');
    expect(table.next(8).text).toMatch(/Round 2/);
    table.say('/status', '/catchup', '/combat log file:true', '/undo', '/redo', '/endcombat confirm:true');
  });

  test('refuses a late reaction that would replay too much', () => {
    const table = crowd();
    table.say('/next', '/attack Cleo total:15 damage:5', ...Array(60).fill('/damage 1 to enemies'));
    expect(table.refused('cy: /react use Shield')).toMatch(TOO_MUCH);
  });

  test('counts the reading of names', () => {
    expect(crowd().refused(`/damage amount:1 target:${Array(1300).fill('or').join()}`)).toMatch(TOO_MUCH);
  });

  test('a fight is refused past 1 MB', () => {
    const table = new TestTable();
    const notes = JSON.stringify(Array(10).fill('x'.repeat(388)));
    table.upload('dm', 'combat import', heavyFight(250, 1).replaceAll('"sheet":{', `"sheet":{"notes":${notes},`));
    expect(table.refused('/apply blinded on everyone for 9 save will 12')).toMatch(/larger than 1 MB/);
  });
});

describe('a timer that fails', () => {
  test('stops, and tells the DM once', () => {
    const table = fight();
    table.say('/apply poisoned on Orc', '/pace remind:off deadline:1 hour');
    // No face is given for the poison's die.
    expect(table.wait(5)).toMatchObject([{ pings: ['dm'], content: expect.stringMatching(/have stopped/) }]);
    expect([table.logged.length, table.turn]).toEqual([1, '1 Bob']);
  });

  test('is stopped on disk before it runs, so that it stays stopped if the process dies', () => {
    const table = fight();
    table.say('/apply poisoned on Orc', '/pace remind:off deadline:1 hour');
    const { store } = table.app.services;
    const due: unknown[] = [];
    table.fallback = () => {
      due.push(store.timers.due(table.now));
      return 1;
    };
    table.wait(1);
    expect([due, table.turn]).toEqual([[[]], '1 Orc']);
  });
});

describe('the queue', () => {
  let id = 0;
  const request = (table: TestTable, user: string, command: string, options = {}) => ({
    ...table.caller(user),
    id: String(--id),
    input: { via: 'command', command, options },
  });

  test.each([
    ['combat log', { file: 'true' }],
    ['catchup', {}],
  ])('/%s reads a long history in slices', (command, options) => {
    const table = fight();
    table.say(...Array(40).fill('/heal 1 to Orc'));
    expect([...table.app.begin(request(table, 'cy', command, options)).work].length).toBeGreaterThan(40);
  });

  test('a user has at most three long commands under way', async () => {
    const table = fight();
    table.say(...Array(40).fill('/heal 1 to Orc'));
    const queue = new Queue(table.app);
    // With the clock stopped, all four are taken up together.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    const answers = await Promise.all([1, 2, 3, 4].map(() => queue.answer(request(table, 'cy', 'catchup'))));
    expect(answers.map(({ kind }) => kind)).toEqual(['private', 'private', 'private', 'refusal']);
  });

  test("one user's backlog does not stand in front of another's command", async () => {
    const table = fight();
    const queue = new Queue(table.app);
    const answered: string[] = [];
    await Promise.all(
      [...Array(30).fill('ann'), 'cy'].map((user) =>
        queue.answer(request(table, user, 'status')).then(() => answered.push(user)),
      ),
    );
    expect(answered.indexOf('cy')).toBe(1);
  });
});

describe('the limits on storage', () => {
  function filled(limits: object) {
    const table = fight();
    Object.assign(table.app.services.storageLimits, limits);
    let count = 0;
    while (table.try('ann: /heal 1 to Orc').kind !== 'refusal') expect(++count).toBeLessThan(1000);
    return table;
  }

  test('stop one user, who keeps all their history, and nobody else', () => {
    const table = filled({ user: 50_000 });
    expect(table.refused('ann: /next')).toMatch(/STORAGE_MB_PER_USER/);
    table.say('ann: /status', 'ann: /character export', 'ann: /undo', 'cy: /damage 1 to Orc');
    expect(table.say('ann: /combat log file:true').reply?.file?.text).toMatch(/starts a fight/);
  });

  test('are not reset by /forget', () => {
    const table = filled({ user: 50_000 });
    table.press('ann', /Yes/, table.say('ann: /forget'));
    expect(table.refused('ann: /join Bob hp:9 initiative:1')).toMatch(/STORAGE_MB_PER_USER/);
  });

  test('stop one server, and no other', () => {
    const table = filled({ server: 50_000 });
    expect(table.refused('/next')).toMatch(/STORAGE_MB_PER_SERVER/);
    table.say('/undo');
    Object.assign(table, { guild: 'far', channel: 'tower' }).say('/combat start');
  });
});
