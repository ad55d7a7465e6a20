import { expect, test } from 'vitest';
import { plainFight, type TestTable } from '../support/table.ts';

const at = (table: TestTable, channel: string) => Object.assign(table, { channel });
const elsewhere = ({ answer }) =>
  answer.elsewhere.map(({ channelId, message }) => [channelId, JSON.stringify(message)]);

test.each(['ann: /leave', '/remove Bob', 'ann: /character recall'])('%s turns wounds into exhaustion', (line) => {
  const table = plainFight('/apply wounded 5 on Bob', line, '/endcombat', '/combat start', 'ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ wounded: 1, fatigue: 2, strife: 2 });
});

test('coming back to the same fight reverses that, rounds later and however often', () => {
  const table = plainFight('/apply wounded 5 on Bob', '/apply fatigue on Bob', '/damage 3 to Bob');
  for (const _ of [1, 2]) {
    table.say('ann: /leave');
    table.next(5);
    expect(table.say('ann: /join Bob').text).toMatch(/2 levels of exhaustion turn back into wounds. Wounded 1 → 5/);
    expect(table.who('Bob')).toMatchObject({ wounded: 5, fatigue: 1, strife: 0 });
  }
  expect(table.say('/endcombat').text).toMatch(/Bob 17\/20 HP · took 3 damage/);
  expect(table.who('Bob')).toMatchObject({ wounded: 1, fatigue: 3, strife: 2 });
});

test('a visit to another fight removes no wounds, and only a level that was rested off stays away', () => {
  const table = plainFight('/apply wounded 4 on Bob', 'ann: /leave');
  at(table, 'cave').say('/combat start', 'ann: /join Bob', '/endcombat', '/rest long');
  at(table, 'table').say('ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ wounded: 2, fatigue: 0, strife: 0 });
});

test('leaving on its own turn takes the damage of the end of that turn', () => {
  const table = plainFight('admin: /condition define Hexed damage:3 timing:turn-end', '/apply hexed on Bob');
  table.say('ann: /leave', 'ann: /join Bob');
  expect([table.turn, table.who('Bob').hp]).toEqual(['1 Orc', 17]);
});

test("a duration still counts on its source's turn", () => {
  const table = plainFight('/next', '/apply blinded on Bob for 1', 'ann: /leave', 'ann: /join Bob initiative:20');
  table.next(2);
  expect([table.turn, table.who('Bob').blinded]).toEqual(['2 Bob', 1]);
  table.next();
  expect(table.who('Bob').blinded).toBe(0);
});

test("a spell resumes, unless its caster's concentration has ended meanwhile", () => {
  const table = plainFight('/apply blinded on Bob source:Orc concentration:true', 'ann: /leave');
  expect(table.say('ann: /join Bob').text).toMatch(/Still Blinded/);
  expect(table.who('Bob').blinded).toBe(1);
  table.say('/clear blinded from Bob');
  expect(table.who('Orc').concentratingOn).toBeUndefined();
  table.say('/undo', 'ann: /leave', '/clear concentration from Orc', 'ann: /join Bob');
  expect(table.who('Bob').blinded).toBe(0);
});

test('a recall is a /leave there: announced there, with its death save, and undone by that DM', () => {
  const table = plainFight('/damage 20 to Bob');
  table.next(3);
  const before = table.stored();
  const said = at(table, 'cave').say('ann: /character recall');
  expect(said.kind).toBe('private');
  expect(elsewhere(said)).toEqual([['table', expect.stringMatching(/death save.*leaves/is)]]);
  expect(table.refused('ann: /character recall')).toMatch(/at no table/);
  expect(at(table, 'table').turn).toBe('2 Orc');
  expect(table.say('/undo').text).toMatch(/\/leave/);
  expect(table.stored()).toBe(before);
});

test('each answer that finds it in another fight has a button, which from /join joins too', () => {
  const table = at(plainFight('/damage 3 to Bob'), 'cave');
  table.say('/combat start');
  const [joining, ...others] = ['/join Bob', '/join Bob ac:3', '/character edit', '/character delete Bob'].map((line) =>
    table.try(`ann: ${line}`),
  );
  expect(table.refused(() => table.press('cy', /Recall/, joining))).toMatch(/no character of yours/);
  const joined = table.press('ann', /^Recall and join$/, joining);
  expect([joined.publicText, elsewhere(joined).length]).toEqual([expect.stringMatching(/Bob is back/), 1]);
  expect(table.who('Bob').hp).toBe(17);
  for (const old of others)
    expect(table.refused(() => table.press('ann', /^Recall$/, old))).toMatch(/has moved to #cave/);
});

test('a join that is refused takes the recall back with it', () => {
  const table = at(plainFight(), 'cave');
  table.say('/combat start', '/add Bob hp:5');
  const blocked = table.try('ann: /join Bob');
  expect(table.refused(() => table.press('ann', /Recall/, blocked))).toMatch(/already a Bob/);
  expect(at(table, 'table').turn).toBe('1 Bob');
});

test('a fight whose next turn is too heavy to open cannot hold a character', () => {
  const table = plainFight('/add Imp count:50 hp:99999 initiative:19');
  for (const name of ['Elf', 'Rat', 'Ape']) table.say(`/add ${name} count:50 hp:99999 group:Imp`);
  for (const letter of 'abcdefghijklmnop')
    table.say(`admin: /condition define Hex${letter} damage:1`, `/apply Hex${letter} on enemies`);
  table.say('/apply wounded 2 on Bob');
  expect(table.refused('ann: /leave')).toMatch(/more work/);
  expect(elsewhere(at(table, 'cave').say('ann: /character recall'))).toEqual([
    ['table', expect.stringMatching(/leaves/)],
  ]);
  expect(table.say('ann: /character show').text).toMatch(/Fatigue/);
  at(table, 'table').say('/remove enemies', '/next');
  expect(table.turn).toBe('1 Cleo');
});

test('those who come and go cannot grow a fight without limit', () => {
  const table = plainFight();
  for (let visit = 0; visit < 30; visit++) {
    table.say('eve: /join Al hp:9');
    for (const condition of ['wet', 'blinded', 'deafened', 'prone', 'rattled', 'slowed'])
      for (let dc = 1; dc < 4; dc++) table.say(`eve: /apply ${condition} on Al for 9 save will ${dc}`);
    table.say('eve: /leave');
    table.press('eve', /Yes/, table.say('eve: /character delete name:Al'));
  }
  expect(table.stored().length).toBeLessThan(60_000);
});

test('a spell does not resume on a character that has died meanwhile', () => {
  const table = plainFight('/apply blinded on Bob source:Orc concentration:true', 'ann: /leave');
  at(table, 'cave').say('/combat start', 'ann: /join Bob', '/damage 99 to Bob', '/endcombat');
  at(table, 'table').say('ann: /join Bob');
  expect(table.who('Bob')).toMatchObject({ life: 'dead', blinded: 0 });
});
