import { expect, test } from 'vitest';
import { TestTable } from '../support/table.ts';

/** In order: Bob, Cleo, Orc, Imp, Eve, Rat. */
function skirmish(order: string, ...lines: string[]) {
  const table = new TestTable();
  table.say(
    '/combat start',
    `/combat settings order:${order}`,
    'ann: /join Bob hp:20 initiative:20',
    'cy: /join Cleo hp:30 initiative:18',
    'eve: /join Eve hp:9 initiative:8',
  );
  table.say('/add Orc hp:60 initiative:15', '/add Imp hp:9 initiative:12', '/add Rat hp:2 initiative:3', ...lines);
  return table;
}

const turns = (table: TestTable, count: number) => Array.from({ length: count }, () => table.next() && table.turn);

test.each([
  ['blocks', [], ['1 Bob, Cleo', '1 Orc, Imp', '1 Eve', '1 Rat', '2 Bob, Cleo']],
  ['blocks', ['/damage 99 to Orc, Imp'], ['1 Bob, Cleo, Eve', '1 Rat', '2 Bob, Cleo, Eve']],
  ['blocks', ['/edit Orc side:party'], ['1 Bob, Cleo, Orc', '1 Imp']],
  ['sides', [], ['1 Bob, Cleo, Eve', '1 Orc, Imp, Rat', '2 Bob, Cleo, Eve']],
  ['sides', ['/damage 99 to Bob, Cleo'], ['1 Eve', '1 Orc, Imp, Rat', '2 Eve']],
  ['sides', ['/edit Imp side:cult'], ['1 Bob, Cleo, Eve', '1 Orc, Rat', '1 Imp']],
])('order:%s after %j', (order, lines, wanted) => {
  expect(turns(skirmish(order, ...lines), wanted.length)).toEqual(wanted);
});

test('a block starts for all at once, each ends their own part in any order, and the next is pinged once', () => {
  const table = skirmish('blocks', '/apply poisoned 2 on Bob, Cleo', '/apply hobbled on Bob, Cleo');
  expect(table.next().posted?.pings).toEqual(['ann', 'cy']);
  expect([table.who('Bob').hp, table.who('Cleo').hp]).toEqual([18, 28]);
  const { card } = table;
  expect(table.press('cy', /End turn/, card).posted).toMatchObject({ content: '**Bob** is up.', pings: [] });
  expect(table.refused(() => table.press('cy', /End turn/, card))).toMatch(/not your turn/);
  expect([table.who('Bob').hobbled, table.who('Cleo').hobbled]).toEqual([1, 0]);
  expect(table.press('ann', /End turn/, card).posted?.pings).toEqual(['dm']);
});

test('a change of order leaves the open turn alone, and nobody acts twice', () => {
  const table = skirmish('individual', '/next', '/combat settings order:sides');
  expect([table.turn, ...turns(table, 3)]).toEqual(['1 Bob', '1 Cleo, Eve', '1 Orc, Imp, Rat', '2 Bob, Cleo, Eve']);
});

test("a newcomer waits if its side's turn has gone by, and otherwise shares it", () => {
  const table = skirmish('sides', '/next', '/add Dog hp:3 side:party initiative:1', '/add Bat hp:1 initiative:30');
  expect(turns(table, 2)).toEqual(['1 Bat, Orc, Imp, Rat', '2 Bat, Orc, Imp, Rat']);
});
