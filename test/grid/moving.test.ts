import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buttonsOf, menuOf, type Said, TestTable } from '../support/table.ts';
import { mapFight } from './support.ts';

const GRAPPLE = ['/map place Brute at:A2', '/apply grappled on Brute source:Bob'];

test.each([
  ['open ground', [], 'F5', 10],
  ['5-10-5 diagonals', ['/map diagonals 5-10-5'], 'F5', 5],
  ['5-10-5 over two moves', ['/map diagonals 5-10-5', 'ann: /move C3'], 'square D4', 15],
  ['a wall, whose corner is not cut', ['/map wall C1 C4'], 'C2', 5],
  ['difficult ground', ['/map terrain C1:D15 kind:difficult'], 'E2', 5],
  ["an ally's space", ['/map wall A2:E2', '/map place Cleo at:C2'], 'D2', 15],
  ["an ally's space in 2024", ['/map wall A2:E2', '/map place Cleo at:C2', '/combat settings edition:2024'], 'D2', 20],
  ["a far smaller foe's space", ['/map wall A2:E2', '/add Rat', '/map place Rat at:C2'], 'D2', 15],
  ['Slowed', ['/apply slowed on Bob'], 'D2', 5],
  ['a Dash', ['ann: /use dash'], 'I2', 25],
  ['two Dashes', ['ann: /use dash', 'ann: /use dash as:bonus-action'], 'I2', 55],
  ['dash:true', [], 'I2 dash:true', 25],
  ['standing up', ['/apply prone on Bob'], 'D2', 5],
  ['standing up beforehand', ['/apply prone on Bob', 'ann: /do stand'], 'D2', 5],
  ['crawling', ['/apply prone on Bob'], 'D2 crawl:true', 10],
  ['dragging', GRAPPLE, 'D2', 10],
  ['dragging what is Tiny', [...GRAPPLE, '/edit Brute size:tiny'], 'D2', 20],
  ['letting go', GRAPPLE, 'D2 release:true', 20],
  ['a climb', [], 'up 20 ft', 10],
  ['flying over difficult ground', ['/map terrain A1:T15 kind:difficult'], 'F2 height:10', 10],
  ['the Fly spell', ['/cast fly on Bob by:Cleo as:free force:true'], 'L9 height:10', 10],
  ['squeezing', ['/edit Bob size:large', '/map wall D1 D2; D3 D16'], 'D2', 15],
])('%s', (_, lines, to, left) => {
  expect(mapFight(...lines, `ann: /move ${to}`).who('Bob').movement).toBe(left);
});

test.each([
  [[], 'K5', /takes 45 ft, and Bob has 30 ft left. That gets as far as H\d. With dash:true/],
  [['/map terrain A1:T15 kind:difficult'], 'F2', /takes 40 ft \(difficult ground\).* as far as E2/],
  [['/map wall A2:E2', '/map place Brute at:C2'], 'D2', /no way/],
  [['/map place Brute at:C2'], 'C2', /Brute is in the way/],
  [['/map place Brute at:C2'], 'Brute', /next to Brute already/],
  [['/map place Brute at:C2 height:40'], 'Brute', /40 ft up/],
  [['/apply restrained on Bob'], 'C2', /can't move while Restrained/],
  [['/apply frightened on Bob source:Brute'], 'C2', /Frightened of Brute/],
  [['ann: /use dodge'], 'C2 dash:true', /no action left/],
  [['/next'], 'C2', /not the turn of Bob/],
  [['/map place Bob at:off'], 'C2', /not on the map/],
  [[], 'K5 force:true', /Only the DM/],
])('after %j, a move to %s is refused', (lines, to, words) => {
  expect(mapFight(...lines).refused(`ann: /move ${to}`)).toMatch(words);
});

test('next to, toward and away from a creature', () => {
  const table = mapFight('ann: /move toward Brute');
  expect(table.who('Bob')).toMatchObject({ at: 'H2', movement: 0 });
  table.say('/next', '/move Bob');
  expect(table.who('Brute')).toMatchObject({ at: 'I2', movement: 25 });
  table.say('/move away from Bob');
  expect(table.who('Brute').at).toMatch(/^N/);
});

test('a group closes in, each to a square of its own', () => {
  const table = mapFight('/add Imp count:3 hp:5 initiative:19', '/map place imps at:F3', '/next', '/move Bob by imps');
  const squares = [1, 2, 3].map((n) => table.who(`Imp ${n}`).at);
  expect(new Set(squares).size).toBe(3);
  for (const square of squares) expect(square).toMatch(/^[ABC][123]$/);
});

test('a label that is also a square is asked about only if the creature is within a move', () => {
  const table = mapFight('/add Dummy count:2 hp:5', '/map place Dummy 2 at:T15', 'ann: /move D2', '/undo');
  table.say('/map place Dummy 2 at:B6');
  const asked = table.say('ann: /move D2');
  expect(menuOf(asked).choices.map(({ label }) => label)).toEqual(['The square D2', 'Next to Dummy 2, at B6']);
  table.pick(asked, 'Next to Dummy 2, at B6');
  expect(table.who('Bob').at).toBe('B5');
});

test('the dragged come along', () => {
  expect(mapFight(...GRAPPLE, 'ann: /move E2').who('Brute')).toMatchObject({ at: 'D2', grappled: 1 });
});

test('a teleport is made with the next move, and spends no movement', () => {
  const table = mapFight('/map terrain A7:H9 kind:difficult', '/next', '/next', 'cy: /cast misty step');
  expect(table.refused('cy: /move I8')).toMatch(/35 ft away/);
  table.say('cy: /move H8');
  expect(table.who('Cleo')).toMatchObject({ at: 'H8', movement: 30 });
});

test('a push slides the target until a wall, and tears it from a grapple', () => {
  const table = mapFight(
    '/map place Brute at:C8',
    '/map place Bob at:B9',
    '/apply grappled on Brute source:Bob',
    '/next',
    '/next',
  );
  table.say('cy: /cast thunderwave on Brute');
  expect(table.who('Brute')).toMatchObject({ at: 'E8', grappled: 0 });
  expect(table.say('/undo', '/map wall E1 E16', 'cy: /cast thunderwave on Brute').publicText).toMatch(
    /D8 \(stopped by a wall/,
  );
});

test('companions appear beside their summoner, and may be put within the range of the spell', () => {
  const table = mapFight('/next', '/next', 'cy: /summon 2 wolves');
  for (const name of ['Wolf 1', 'Wolf 2']) expect(table.who(name).at).toMatch(/^[ABC][789]$/);
  table.say('/cast conjure animals 2 dire wolves by:Cleo force:true', 'cy: /map place Dire Wolf 1 at:K8');
  expect(table.refused('cy: /map place Dire Wolf 2 at:R8')).toMatch(/within 60 ft/);
});

function choose(table: TestTable, { reply, user }: Said, label: RegExp): Said {
  const menu = reply.rows.find((row) => row.choices?.some((choice) => label.test(choice.label)));
  const values = [menu.choices.find((choice) => label.test(choice.label)).value];
  return table.send(user, { via: 'control', action: menu.action, values, fromPrivate: true });
}

test('the panel moves with no typing, and a menu is good for one move', () => {
  const table = mapFight('/map place Brute at:F2');
  const screen = table.press('ann', /^Move \(30 ft\)/, table.press('ann', /^Act/));
  const after = choose(table, screen, /Next to Brute/);
  expect(table.who('Bob')).toMatchObject({ at: 'E2', movement: 15 });
  expect(table.refused(() => choose(table, screen, /Away from Brute/))).toMatch(/from before a move/);
  const careful = table.press('ann', /Disengage first/, table.press('ann', /^Move \(15 ft\)/, after));
  const moved = choose(table, choose(table, careful, /Column C/), /C4/);
  expect(table.who('Bob')).toMatchObject({ at: 'C4', left: { action: 0 } });
  expect(buttonsOf(moved.posted)).toEqual([]);
});

test('a move survives a restart, and is undone after it', () => {
  const path = join(mkdtempSync(join(tmpdir(), 'map-')), 'test.db');
  const first = new TestTable({ path });
  first.say(
    '/combat start',
    'ann: /join name:Bob hp:9 initiative:5',
    '/map new 9x9',
    '/map wall C1 C4',
    '/map place Bob at:B2',
  );
  first.say('/next', 'ann: /move C2');
  first.app.services.store.close();
  const table = new TestTable({ path });
  expect(table.who('Bob')).toMatchObject({ at: 'C2', movement: 5 });
  expect(table.refused('ann: /move B2')).toMatch(/takes 25 ft/);
  table.say('/undo');
  expect(table.who('Bob')).toMatchObject({ at: 'B2', movement: 30 });
});

test('a flyer comes down when the spell that holds it up ends', () => {
  const table = mapFight('/cast fly on Bob by:Cleo as:free force:true', 'ann: /move up 20', '/apply prone on Bob');
  expect(table.who('Bob').height).toBe(20);
  expect(table.say('/apply dazed on Cleo').publicText).toMatch(/Bob falls 20 ft/);
});

test('a creature that grows makes room for itself', () => {
  const table = mapFight('/map place Bob at:T15', '/edit Bob size:large');
  expect(table.who('Bob').at).toBe('S14');
});

test('the swallowed go with the swallower', () => {
  const table = mapFight(
    '/add Giant Toad initiative:19',
    '/map place Giant Toad at:C2',
    '/next',
    '/attack Bob with:bite roll:19',
  );
  table.say('/attack Bob with:swallow roll:19', '/move F2');
  expect(table.who('Bob').at).toBe('F2');
});

test('of several who are named, the nearest that lives is meant', () => {
  const table = mapFight(
    '/add Imp count:3 hp:5',
    '/map place Imp 1 at:H2',
    '/map place Imp 2 at:B6',
    '/map place Imp 3 at:D2',
  );
  table.say('/damage 99 to Imp 3', 'ann: /move closer to imps');
  expect(table.who('Bob').at).toBe('B5');
});

test.each([
  ['f 2', 'F2'],
  ['to F2', 'F2'],
  ['Bob to F2', 'F2'],
  ['me F2', 'F2'],
  ['Bob toward Brute', 'H2'],
  ['next to Brute, dash', 'I2'],
  ['10 ft south', 'B4'],
  ['south-east 2 squares', 'D4'],
  ['right', 'H2'],
  ['away', 'A8'],
])('/move %s', (typed, square) => expect(mapFight(`ann: /move ${typed}`).who('Bob').at).toBe(square));

test('a Crawl and a teleport are finished from the button on their receipts', () => {
  const table = mapFight('/damage 40 to Bob');
  const crawl = table.press('ann', /^Move: Bob/, table.say('ann: /desperate crawl'));
  choose(table, choose(table, crawl, /Column C/), /C3/);
  const step = table.say('/next', '/next', 'cy: /cast misty step');
  expect(table.refused(() => table.press('ann', /^Move: Cleo/, step))).toMatch(/not yours/);
  choose(table, table.press('cy', /^Move: Cleo/, step), /Next to Bob/);
  expect([table.who('Bob'), table.who('Cleo')]).toMatchObject([
    { at: 'C3' },
    { at: expect.stringMatching(/^[BCD]4$/), movement: 30 },
  ]);
});
