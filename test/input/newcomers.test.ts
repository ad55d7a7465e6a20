import { expect, test } from 'vitest';
import { fight, menuOf } from '../support/table.ts';

const start = () => fight({ srd: true, fallback: () => 2 });
const added = (table) => table.order.filter((name) => !['Bob', 'Orc', 'Cleo'].includes(name));

test.each([
  [
    ['Goblin 1', 'Goblin 2'],
    ['2 goblins', 'two Goblins', 'goblin x2', '2x goblin', '1d4 goblins', 'goblins count:2', '2 goblins count:2'],
  ],
  [['Wolf 1', 'Wolf 2'], ['2 wolves']],
  [['Ogre'], ['an ogre', '1 ogre']],
  [['Raider 1', 'Raider 2'], ['2 Raiders hp:5']],
  [['One Eye'], ['One Eye hp:5']],
  [['Goblins'], ['Goblins hp:30']],
  [['Smoke and Shadow'], ['Smoke and Shadow']],
])('%j is added', (names, lines) => {
  for (const line of lines) {
    const table = start();
    table.say(`/add ${line}`);
    expect(added(table), line).toEqual(names);
  }
});

test.each(['2 ogres and 3 orcs', 'ogre, orc', 'goblin x2, orc x3', 'two ogres and Grik'])(
  '/add %s is refused',
  (line) => {
    expect(start().refused(`/add ${line}`)).toMatch(/one \/add for each/);
  },
);

test('a number that is missing or in doubt is asked for', () => {
  const table = start();
  table.pick(table.say('/add goblins'), '3 goblins');
  expect(table.who('Goblin 3').hp).toBe(7);
  const asked = table.say('/add Three Fingers hp:9');
  expect(menuOf(asked).choices.map(({ label }) => label)).toEqual(['3 Fingers', 'One, called Three Fingers']);
  table.pick(asked, 'One, called Three Fingers');
  expect(table.who('Three Fingers').hp).toBe(9);
});

test("a marker and a missing AC are told of, and a monster's to the DM alone", () => {
  const table = start();
  expect(table.say('/add Goblin Boss').text).toMatch(/no stat block of that name.*marker/);
  const bare = table.say('/add Grik hp:9');
  expect(bare.text).toMatch(/No AC is set/);
  expect(bare.publicText + table.say('/add Ogre').text).not.toMatch(/No AC/);
  expect(table.say('eve: /join Eve hp:9').text).toMatch(/No AC is set/);
});

test.each(['/check perception', '/save dex 14'])('%s by:party rolls for all that the caller plays', (line) => {
  const table = start();
  expect(table.say(`${line} by:party`).publicText).toMatch(/Bob.*\n.*Cleo/);
  expect(table.say(`ann: ${line} by:party`).text).not.toMatch(/Cleo/);
  expect(table.refused(`ann: ${line} by:Bob, Cleo`)).toMatch(/Cleo/);
  expect(table.refused(`${line} by:party roll:5`)).toMatch(/one command for each/);
});
