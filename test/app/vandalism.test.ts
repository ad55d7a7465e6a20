// Whatever a stranger does, the DM can take it back.
import { describe, expect, test } from 'vitest';
import { eraseSome } from '../../src/history/erase.ts';
import { fight, type TestTable } from '../support/table.ts';

const forget = (table: TestTable, user = 'eve') => table.press(user, /Yes/, table.say(`${user}: /forget`));

function vandalised(...lines: string[]) {
  const table = fight({ fallback: () => 2 });
  table.say('eve: /join Vandal hp:5 initiative:18', 'eve: /damage 9999 to Bob, Cleo', ...lines);
  return table;
}

const ESCAPES = {
  'is forgotten': forget,
  'is forgotten, and the history rewritten': (table: TestTable) => {
    forget(table);
    while (eraseSome(table.app.services.store));
  },
  'leaves and deletes the character': (table: TestTable) => {
    table.press('eve', /delete/i, table.say('eve: /leave', 'eve: /character delete Vandal'));
  },
  'leaves for another fight': (table: TestTable) => {
    table.say('eve: /leave');
    Object.assign(table, { channel: 'cave' }).say('eve: /combat start', 'eve: /join Vandal');
    table.channel = 'table';
  },
};

describe.each(Object.entries(ESCAPES))('after a stranger kills the party and %s', (_, getAway) => {
  test('the DM can undo it, and redo it', () => {
    const table = vandalised();
    getAway(table);
    const after = table.view();
    let undos = 0;
    for (; table.who('Bob').life === 'dead'; undos++) table.say('/undo');
    expect([table.who('Bob').hp, table.who('Cleo').hp, table.turn]).toEqual([20, 30, '1 Bob']);
    expect(table.order).toEqual(['Bob', 'Orc', 'Cleo']);
    table.say(...Array(undos).fill('/redo'));
    expect(table.view()).toEqual(after);
  });

  test('a duration or spell tied to their character still ends', () => {
    const table = fight({ fallback: () => 2 });
    table.say('eve: /join Vandal hp:5 initiative:18', '/next', '/apply slowed on Orc for 1 round');
    table.say('eve: /cast Orc condition:baned concentration:true', '/damage 1 to Orc');
    getAway(table);
    while (table.who('Orc').hp < 60) table.say('/undo');
    table.next(4);
    expect(table.who('Orc')).toMatchObject({ slowed: 0, baned: 0 });
  });
});

test('one undo is enough after /forget, and never names who was forgotten', () => {
  const table = vandalised('eve: /next');
  forget(table);
  const told = [table.say('/combat log file:true').reply?.file?.text, table.say('/undo').text, table.say('/undo').text];
  expect(table.who('Bob').hp).toBe(20);
  expect(told.join()).not.toMatch(/Vandal|eve\b/);
});

test("an onlooker's /forget leaves undo, redo and late reactions alone", () => {
  const table = fight({ fallback: () => 2 });
  table.say('/combat settings locked:true', '/next', '/attack Cleo total:15 damage:5', '/damage 3 to Orc', '/undo');
  table.say('eve: /away until:2 days');
  forget(table);
  while (eraseSome(table.app.services.store));
  table.say('/redo', 'cy: /react use Shield');
  expect([table.who('Orc').hp, table.who('Cleo').hp]).toEqual([57, 30]);
});

test("a player keeps their own undo through another's /forget", () => {
  const table = fight();
  table.say('ann: /damage 4 to Orc');
  forget(table, 'cy');
  table.say('ann: /undo');
  expect([table.who('Orc').hp, table.order]).toEqual([60, ['Bob', 'Orc']]);
});

test('redo does not bring back a forgotten character', () => {
  const table = fight();
  table.say('eve: /join Vandal hp:5 initiative:1', '/undo');
  forget(table);
  table.try('/redo');
  expect(table.order).not.toContain('Vandal');
});

describe('with the DM gone', () => {
  test('the table is told of /combat dm, as is whoever needs the DM', () => {
    const table = fight();
    table.next();
    expect(forget(table, 'dm').answer).toMatchObject({
      elsewhere: [{ message: { content: expect.stringContaining('/combat dm') } }],
    });
    for (const line of ['ann: /next', 'ann: /endcombat', 'ann: /undo'])
      expect(table.refused(line)).toContain('/combat dm');
  });

  test('so is one who waits for a DM that has only left the server', () => {
    const table = fight();
    table.next();
    expect(table.refused('ann: /endcombat')).toContain('/combat dm');
    expect(table.refused('ann: /next')).not.toContain('/combat dm');
    table.wait(80);
    expect(table.refused('ann: /next')).toContain('/combat dm');
  });

  test("a player cannot take the channel's secrets by starting its next fight", () => {
    const table = fight({ fallback: () => 2 });
    table.say('/add Lurker hp:9 hidden:true', '/endcombat');
    forget(table, 'dm');
    expect(table.refused('ann: /combat start')).toContain('/combat dm');
    table.say('admin: /combat start');
  });
});

test('/myturns has the channels that it links to checked, since they may have been deleted', () => {
  const table = fight();
  table.channel = 'lobby';
  expect(table.say('ann: /myturns').answer).toMatchObject({ assumes: ['table'] });
});
