import { expect, test } from 'vitest';
import { buttonsOf, plainFight } from '../support/table.ts';

/** eve has imported a fight with ann's Bob and cy's Cleo, on a server where they have no characters. */
function planted() {
  const table = plainFight('/damage 3 to Bob');
  const file = table.say('/combat export').reply?.file?.text ?? '';
  Object.assign(table, { guild: 'far', channel: 'cave' });
  return { table, file, imported: table.upload('eve', 'combat import', file) };
}

const listOf = (table, user) => table.say(`${user}: /character list`).text;

function inNook(table, ...lines) {
  table.channel = 'nook';
  table.say('/combat start', ...lines);
  table.channel = 'cave';
}

test("another's character plays, but takes no name or place of theirs", () => {
  const { table, imported } = planted();
  expect(imported.posted?.pings).toEqual(['ann']);
  expect(listOf(table, 'ann')).toMatch(/None yet/);
  expect(table.complete('ann', 'join', 'name')).toEqual([]);
  inNook(table, 'ann: /join Bob hp:7', ...Array.from({ length: 24 }, (_, n) => `ann: /join Twin ${n} hp:1`));
  expect(table.say('ann: /next').posted?.pings).toEqual(['eve']);
});

test('Accept makes it theirs alone, and undo takes that back', () => {
  const { table, imported } = planted();
  expect(table.refused(() => table.press('dm', /Accept/, imported))).toMatch(/No character here is waiting/);
  expect(table.refused('cy: /character accept Bob')).toMatch(/not waiting for you/);
  expect(table.press('ann', /Accept/, imported).publicText).toMatch(/Bob is now one of/);
  expect([listOf(table, 'ann'), listOf(table, 'cy')]).toEqual([
    expect.stringMatching(/Bob/),
    expect.stringMatching(/None yet/),
  ]);
  table.say('ann: /undo');
  expect(listOf(table, 'ann')).toMatch(/None yet/);
  table.say('ann: /redo', 'ann: /leave');
  expect(listOf(table, 'ann')).toMatch(/Bob.*17\/20/);
});

test('/join accepts it, even in a locked fight that has begun', () => {
  const { table } = planted();
  table.say('eve: /combat settings locked:true', 'ann: /join bo');
  expect(listOf(table, 'ann')).toMatch(/Bob/);
});

test('a taken name asks for another, and a full list for room', () => {
  const { table } = planted();
  inNook(table, 'ann: /join Bob hp:7', ...Array.from({ length: 25 }, (_, n) => `cy: /join Twin ${n} hp:1`));
  for (const line of ['ann: /character accept', 'ann: /join Bob']) expect(table.refused(line)).toMatch(/with rename/);
  expect(table.refused('cy: /character accept')).toMatch(/25 characters/);
  table.say('ann: /character accept rename:Robert');
  expect(listOf(table, 'ann')).toMatch(/Bob.*Robert|Robert.*Bob/s);
});

test('the importer learns nothing of the characters that others have', () => {
  const { table, file, imported } = planted();
  inNook(table, 'ann: /join Bob hp:7');
  table.channel = 'den';
  expect(table.upload('eve', 'combat import', file).publicText).toBe(imported.publicText);
});

test('it stays after the fight, and is plainly not kept when it leaves', () => {
  const { table } = planted();
  const ended = table.say('eve: /endcombat');
  expect(table.press('ann', /Accept/, ended).kind).toBe('public');
  expect(table.say('cy: /leave').text).toMatch(/Cleo leaves, and is not kept/);
  expect([listOf(table, 'ann'), listOf(table, 'cy')]).toEqual([
    expect.stringMatching(/Bob/),
    expect.stringMatching(/None yet/),
  ]);
});

test("the importer's own are theirs at once", () => {
  const { table, file } = planted();
  table.channel = 'den';
  const { posted } = table.upload('ann', 'combat import', file.replace('"cy"', '"ann"'));
  expect(posted?.embed?.body).toMatch(/Cleo/);
  expect(buttonsOf(posted).map(({ label }) => label)).not.toContain('Accept');
  expect(listOf(table, 'ann')).toMatch(/Bob.*Cleo|Cleo.*Bob/s);
});

test('a late reaction plays an acceptance again', () => {
  const { table } = planted();
  table.say('eve: /next', 'eve: /attack Bob total:13 damage:5', 'ann: /character accept', 'ann: /react use Shield');
  expect(listOf(table, 'ann')).toMatch(/Bob.*17\/20/);
});

test('/add player is unaccepted too, and answers alike whether or not the name is taken', () => {
  const table = Object.assign(plainFight(), { channel: 'cave' });
  table.say('eve: /combat start');
  const [taken, free] = ['Bob', 'Zed'].map((name) => table.say(`eve: /add ${name} hp:9 initiative:1 player:ann`));
  expect(taken.text.replaceAll('Bob', 'Zed')).toBe(free.text);
  expect(listOf(table, 'ann')).not.toMatch(/Zed/);
  table.pick(table.press('ann', /Accept/, free), 'Zed');
  expect(listOf(table, 'ann')).toMatch(/Zed/);
  table.say('eve: /add Own hp:9 player:eve');
  expect(listOf(table, 'eve')).toMatch(/Own/);
});
