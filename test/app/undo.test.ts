import { expect, test } from 'vitest';
import { fight, TestTable } from '../support/table.ts';

test('undo goes back a command at a time, across turns and /endcombat, and redo rolls nothing again', () => {
  const table = fight().dice(5, 6, 3);
  const states = [table.stored()];
  for (const line of [
    '/apply burning 2d6 on Orc',
    '/damage 20 to Cleo',
    '/next',
    '/next',
    '/next',
    '/heal 1d4 to Cleo',
    '/remove Bob',
    '/endcombat',
  ]) {
    table.say(line);
    states.push(table.stored());
  }
  for (const state of states.toReversed().slice(1)) {
    expect(table.say('/undo').publicText).toMatch(/@dm undid/);
    expect(table.stored()).toBe(state);
  }
  for (const state of states.slice(1)) {
    table.say('/redo');
    expect(table.stored()).toBe(state);
  }
});

test('it is more than 200 commands deep', () => {
  const table = fight();
  table.next(250);
  table.say(...Array(250).fill('/undo'));
  expect(table.turn).toBe('1 Bob');
});

test('it says what it took back, and a restored turn pings its player', () => {
  const table = fight();
  expect(table.say('/damage 7 to Bob', '/undo').text).toBe(
    '↩️ @dm undid /damage.\n    [💥 Bob takes 7 damage → 13/20 HP]\nBob is now at 20/20 HP.',
  );
  expect(table.say('/next', '/undo').posted?.pings).toEqual(['ann']);
});

test('a new change ends what could be redone', () => {
  const table = fight();
  table.say('/damage 1 to Orc', '/undo', '/damage 2 to Orc');
  expect(table.refused('/redo')).toMatch(/nothing to redo/);
  expect(new TestTable().refused('/undo')).toMatch(/nothing to undo/);
});

test('a player undoes only the latest command, if it is theirs and rolled no dice', () => {
  const table = fight().dice(3);
  table.say('ann: /damage 1d6 to Orc');
  expect(table.refused('ann: /undo')).toMatch(/rolled dice/);
  table.say('ann: /damage 4 to Orc');
  expect(table.refused('cy: /undo')).toMatch(/not yours/);
  table.say('ann: /undo', 'ann: /redo', '/undo');
  expect(table.refused('ann: /redo')).toMatch(/only what you undid/);
  expect(table.who('Orc').hp).toBe(57);
});

test("the Undo button takes back only its own card's command, once", () => {
  const table = fight();
  const card = table.next();
  table.say('/damage 1 to Orc');
  const offer = table.press('dm', /Undo/, card);
  expect([offer.kind, offer.text, table.who('Orc').hp]).toEqual([
    'private',
    expect.stringMatching(/no longer the latest[\s\S]*Orc takes 1/),
    59,
  ]);
  table.press('dm', /Take this back/, offer);
  table.press('dm', /Undo/, card);
  expect(table.refused(() => table.press('dm', /Undo/, card))).toMatch(/That turn is over/);
  expect(table.turn).toBe('1 Bob');
});

test('it leaves roles alone', () => {
  const table = fight();
  expect(table.say('/damage 5 to Orc', '/combat dm user:eve', '/undo').text).toMatch(/later \/combat dm stands/);
  expect(table.view('eve').combatants[1].hp).toBe(60);
});

test("a player's undo stops at a character that has changed elsewhere", () => {
  const table = fight({ fallback: () => 2 });
  table.say('/endcombat', 'ann: /damage 3 to Cleo');
  Object.assign(table, { channel: 'cave' }).say('/combat start', 'cy: /join Cleo');
  table.channel = 'table';
  expect(table.refused('ann: /undo')).toMatch(/Cleo has since changed.*only the DM/);
});

test('a rolled duration counts as dice', () => {
  const table = fight().dice(3);
  table.say('ann: /apply blinded on Orc for 1d4 rounds');
  expect(table.refused('ann: /undo')).toMatch(/rolled dice/);
});
