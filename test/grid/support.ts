import { TestTable } from '../support/table.ts';

/** Bob (ann's) at B2, a Brute at J2 and Cleo (cy's) at B8, in that order, on 20×15 squares. It is Bob's turn. Dice show 2. */
export function mapFight(...lines: string[]): TestTable {
  const table = new TestTable({ fallback: () => 2, srd: true });
  table.say(
    '/combat start',
    '/combat settings track:false tokens:false',
    'ann: /join name:Bob hp:40 ac:12 initiative:20 attacks:Longsword +5 9 slashing',
    '/add name:Brute hp:60 ac:13 initiative:15 attacks:Club +4 6 bludgeoning',
    'cy: /join name:Cleo class:wizard 5 abilities:8 14 14 18 12 10 ac:14 initiative:10',
    '/map new 20x15',
    '/map place Bob at:B2',
    '/map place Brute at:J2',
    '/map place Cleo at:B8',
    '/next',
    ...lines,
  );
  return table;
}

/** As a player's `/status` has it. */
export const shownAt = (table: TestTable, name: string) =>
  table.view('ann').combatants.find((one) => one.name === name)?.at;
