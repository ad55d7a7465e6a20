import { expect, test } from 'vitest';
import { mapFight, shownAt } from './support.ts';

const LURKER = '/add Lurker hp:20 hidden:true initiative:0';
const DUNGEON = ['/map wall A1:E9', '/map door path:F2 F3', '/map fog hide'];

test('walking into a hidden creature stops the move, and tells the DM who it is', () => {
  const table = mapFight(LURKER, '/map place Lurker at:E2');
  const moved = table.say('ann: /move G2');
  expect(table.who('Bob')).toMatchObject({ at: 'D2', movement: 20 });
  expect(moved.posted.pings).toEqual(['dm']);
  expect(JSON.stringify([moved.posted, table.press('ann', /What is there/, moved).reply])).not.toMatch(/Lurker/);
  expect(table.press('dm', /What is there/, moved).text).toMatch(/stopped by Lurker/);
});

test('a hidden creature may take its opportunity attack, of which the table was not told', () => {
  const table = mapFight(LURKER, '/map place Lurker at:A2');
  expect(table.say('ann: /move F2').posted).toMatchObject({ pings: [], rows: [] });
  expect(table.say('/attack Bob by:Lurker damage:4 roll:19').text).toMatch(/opportunity attack/);
  expect(table.who('Bob').hp).toBe(36);
});

test('the dark lifts through an open door, and what stands in it has no place until then', () => {
  const table = mapFight(...DUNGEON, 'ann: /move E2');
  expect(shownAt(table, 'Brute')).toBeUndefined();
  expect(table.refused('ann: /move Brute')).toMatch(/nowhere on the map that you can see/);
  table.say('ann: /map door');
  expect(shownAt(table, 'Brute')).toBe('J2');
  table.say('/undo');
  expect(shownAt(table, 'Brute')).toBeUndefined();
});

test('a refusal is the same whatever is in the dark', () => {
  const refusals = (...lines: string[]) => {
    const table = mapFight(...DUNGEON, ...lines);
    return ['G2', 'J2', 'Brute'].map((to) => table.refused(`ann: /move ${to}`));
  };
  expect(refusals('/map place Brute at:G2', '/map wall J2 K3', '/map terrain F1:K3 kind:difficult')).toEqual(
    refusals('/map place Brute at:off'),
  );
});

test('what the DM does in the dark is not posted, and a move out of it is told from where it is seen', () => {
  const table = mapFight(...DUNGEON, '/map place Cleo at:A9', '/map place Bob at:E9', '/next');
  for (const line of ['/map wall M1 M5', '/map place Brute at:H3', '/move G2', '/apply shocked on Brute'])
    expect(table.say(line).publicText).not.toMatch(/[A-T]\d/);
  expect(table.say('/map door F2', '/move D2').publicText).toMatch(/Brute moves out of the dark to D2/);
});

test('the DM reveals and hides areas', () => {
  const table = mapFight(...DUNGEON, '/map fog reveal area:I1:K3');
  expect(shownAt(table, 'Brute')).toBe('J2');
  table.say('/map fog hide area:J2');
  expect(shownAt(table, 'Brute')).toBeUndefined();
});

test('a player cannot look into the dark by placing their character there', () => {
  const table = mapFight('/endcombat confirm:true', '/combat start', '/map new 9x9 dark:true');
  expect(table.refused('ann: /map place Bob at:C3')).toMatch(/has not seen C3/);
});

test.each(['/apply burning on Brute', '/map light K2', '/map terrain L2 kind:fire', '/map darkness off'])(
  'in darkness, %s shows a creature that was out of sight',
  (line) => {
    const table = mapFight('/map darkness 30', '/map fog hide');
    expect(shownAt(table, 'Brute')).toBeUndefined();
    table.say(line);
    expect(shownAt(table, 'Brute')).toBe('J2');
  },
);

test("a monster may stop in a hidden ally's space, which only the DM is told, and the ally steps aside when it is seen", () => {
  const table = mapFight(LURKER, '/map place Lurker at:H2', '/next');
  const moved = table.say('/move H2');
  expect([moved.publicText, moved.text]).toEqual([
    '👣 Brute moves 10 ft from J2 to H2.',
    expect.stringMatching(/Lurker is hidden in/),
  ]);
  table.say('/edit Lurker hidden:false');
  expect([table.who('Brute').at, table.who('Lurker').at === 'H2']).toEqual(['H2', false]);
});

test('a creature that grows in a cell neither sees nor steps through its walls', () => {
  const table = mapFight('/map place Cleo at:off', '/map wall B2:B2', '/edit Bob size:large');
  for (const to of ['D4', 'toward Brute', 'away']) expect(table.refused(`ann: /move ${to}`)).toMatch(/no way|get no/);
  table.say('/map fog hide');
  expect(shownAt(table, 'Brute')).toBeUndefined();
  table.say('/map erase path:C2 C3', 'ann: /move D2');
});

test('a player can undo a move, but not one that has shown them something', () => {
  const table = mapFight(...DUNGEON, LURKER, '/map place Lurker at:B4', 'ann: /move E2', 'ann: /undo', 'ann: /move B5');
  expect(table.refused('ann: /undo')).toMatch(/showed you something new/);
  table.say('ann: /move E2', 'ann: /map door');
  expect(table.refused('ann: /undo')).toMatch(/showed you something new/);
});

test('a door that a monster opens in the dark is not posted', () => {
  const table = mapFight(...DUNGEON, '/map door K2 K3', '/next');
  expect(table.say('/map door')).toMatchObject({ text: expect.stringMatching(/Brute opens/), publicText: '' });
});
